import { DECK_SIZE, UNSEEN } from '../../game/cards.js';
import { LineWriter } from '../../game/line-writer.js';
import { applyMove, DRAW, FOUNDATION, type Move, stockMove } from '../../game/moves.js';
import { clonePosition, countCovered, type Position } from '../../game/position.js';
import type { Rules, ScoringName } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { cardsTurnedUp, sampleUnseen } from '../../game/unseen.js';
import { lowestBit } from '../../solver/bits.js';
import { cardAt, hasSlot, slotOf, withTwins } from '../../solver/klondike/card-sets.js';
import { type PlayedGame, refereeGame } from '../referee.js';
import { DEFAULT_LEVEL, LEVELS } from './levels.js';
import { trainedNetwork } from './network.js';
import { type NetworkName, networkFor } from './networks.js';
import { StepNode } from './node.js';
import { Planner } from './planner.js';
import { type CardStep, DRAW_UNSEEN, RAISE, SeenState, Setting } from './seen-state.js';

/** How many orders of the unseen stock cards an estimate averages over. */
const SAMPLES = 80;

/**
 * The strongest player that does not peek. Each answer depends only on the position that it is given, in which
 * any card may be `UNSEEN`. It never reads a covered card, but it does use every stock card that is named.
 *
 * An estimate is its chance of winning from there, or under Vegas scoring its mean net return in dollars.
 */
export class Expert {
  private readonly planner: Planner;
  /** Values the samples of an unseen stock. They are many, so it lists few choices in each. */
  private readonly glancer: Planner;
  private readonly setting: Setting;
  private readonly state = new SeenState();

  /** The weights for the rules must have been loaded. */
  constructor(
    private readonly rules: Rules,
    private readonly scoring: ScoringName = 'standard',
    private readonly level = DEFAULT_LEVEL,
  ) {
    this.setting = new Setting(rules, scoring);
    this.planner = new Planner(trainedNetwork(rules), this.setting, LEVELS[level]);
    this.glancer = new Planner(this.planner.network, this.setting, LEVELS[0]);
  }

  /** Its next moves, up to the first that shows an unseen card. There are none if no move can do any good. */
  plan(seen: Position): Move[] {
    const { rules, planner, state } = this;
    // With no limit on passes, looking through the stock is free.
    if (rules.passes === null && this.hidesOrder(seen)) return [stockMove(seen, rules) as Move];
    const position = this.hidesOrder(seen) ? sampleUnseen(seen, rules, 0).next().value : seen;
    this.load(position, seen);
    return spellPlan(steadyPlan(planner, state), seen, position, rules);
  }

  estimate(seen: Position): number {
    return this.publish(
      this.hidesOrder(seen) ? this.meanOfSamples(seen) : this.planner.value(this.load(seen)),
      seen,
    );
  }

  /** The estimate once a legal move is made, before any card that it turns up is known. */
  estimateAfter(seen: Position, move: Move): number {
    const { rules, planner, setting } = this;
    if (this.hidesOrder(seen)) return this.publish(this.meanOfSamples(seen, move), seen);
    const showsCard = move.kind === 'card' && move.from >= 0 && cardsTurnedUp(seen, move, rules).length > 0;
    if (!showsCard && !(move.kind === 'draw' && seen.stock.includes(UNSEEN))) {
      const after = clonePosition(seen);
      applyMove(after, move, rules);
      return this.estimate(after);
    }
    const afterstate = this.load(seen);
    afterstate.play(stepOf(move), setting);
    return this.publish(planner.valueOfAfterstate(afterstate), seen);
  }

  /** Whether some stock or waste card is unseen, beyond those that a limited first pass treats as chance. */
  private hidesOrder({ stock, waste }: Position): boolean {
    return waste.includes(UNSEEN) || (this.rules.passes === null && stock.includes(UNSEEN));
  }

  /** `position` may have cards filled in that are unseen in `seen`. Under a pass limit, those of the stock are ignored. */
  private load(position: Position, seen = position): SeenState {
    const { rules, setting, state } = this;
    const undrawn = rules.passes !== null && seen.stock.includes(UNSEEN) ? position.stock.length : 0;
    state.load(position, undrawn, rules, setting);
    return state;
  }

  private meanOfSamples(seen: Position, move?: Move): number {
    const { rules, glancer } = this;
    const samples = sampleUnseen(seen, rules, 0);
    let sum = 0;
    for (let i = 0; i < SAMPLES; i++) {
      const sample = samples.next().value;
      if (move) applyMove(sample, move, rules);
      // The free look through the stock ends with every card in the waste.
      if (rules.passes === null) sample.waste.push(...sample.stock.splice(0));
      sum += glancer.value(
        this.load(sample, move?.kind === 'redeal' ? { ...seen, stock: seen.waste } : seen),
        0,
      );
    }
    return sum / SAMPLES;
  }

  private publish(value: number, seen: Position): number {
    const { rules, scoring, level } = this;
    const calibrated = calibrate(value, seen, rules, scoring, level);
    return scoring === 'vegas' ? vegasReturn(calibrated * DECK_SIZE, rules) : calibrated;
  }
}

const stepOf = (move: Move): CardStep =>
  move.kind === 'card' ? slotOf(move.card) | (move.to === FOUNDATION ? RAISE : 0) : DRAW_UNSEEN;

export function playExpert(start: Position, rules: Rules, scoring: ScoringName, level: number): PlayedGame {
  const expert = new Expert(rules, scoring, level);
  let planned: Move[] = [];
  return refereeGame(start, rules, scoring, ({ position }) => {
    if (planned.length === 0) planned = expert.plan(position);
    return planned.shift() ?? null;
  });
}

/** What looking one card ahead adds to the logarithm of the odds, for each card still covered. */
const GAINS: Readonly<Record<NetworkName, Record<ScoringName, number>>> = {
  'draw-1': { standard: 0.005, vegas: 0.005 },
  'draw-3': { standard: 0.0075, vegas: 0.0075 },
  'one-pass': { standard: 0.006, vegas: 0.002 },
  'few-passes': { standard: 0.014, vegas: 0.0075 },
};

/** The networks learn from games without look-ahead, so they underrate a level that has it. */
function calibrate(value: number, seen: Position, rules: Rules, scoring: ScoringName, level: number): number {
  const factor = Math.exp(GAINS[networkFor(rules)][scoring] * LEVELS[level].gain * countCovered(seen));
  return (value * factor) / (1 - value + value * factor);
}

/**
 * The planner's steps, made safe to follow one at a time with a fresh plan after each. Only worrying back could
 * circle, by a plan that sends up the card that the last one brought down. So in a state that another plan
 * reaches by bringing a card down, that plan goes on, and it next puts a card on that one for good.
 */
function steadyPlan(planner: Planner, state: SeenState): CardStep[] {
  const { setting } = planner;
  const steps = planner.plan(state);
  if (!setting.worryBack || steps.length === 0 || !canBeUndone(steps[0], state)) return steps;
  const node = new StepNode();
  node.copy(state);
  node.findSteps(setting);
  const carriers = [
    node.raise0 & node.loose0 & (withTwins(node.lay0) << 2),
    node.raise1 & node.loose1 & (withTwins(node.lay1) << 2),
  ];
  for (const [family, cards] of carriers.entries()) {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const slot = 32 * family + lowestBit(rest);
      const before = new StepNode();
      before.follow(node, RAISE | slot, setting);
      const [first, ...others] = steadyPlan(planner, before);
      if (first === slot) return others;
    }
  }
  return steps;
}

const canBeUndone = (step: CardStep, { loose0, loose1, up0, up1 }: SeenState): boolean =>
  step & RAISE ? hasSlot(loose0, loose1, step ^ RAISE) : step < RAISE && hasSlot(up0, up1, step);

/**
 * The plain moves of a plan, as far as the first that shows an unseen card. The plan was made for `guess`,
 * which is `seen`, perhaps with unseen cards filled in.
 */
function spellPlan(steps: readonly CardStep[], seen: Position, guess: Position, rules: Rules): Move[] {
  const writer = new LineWriter(guess, rules);
  for (const step of steps) {
    if (step === DRAW_UNSEEN) writer.play(DRAW);
    else if (step & RAISE) writer.sendUp(cardAt(step ^ RAISE));
    else writer.sendToTableau(cardAt(step));
  }
  if (guess === seen) return writer.moves;
  const position = clonePosition(seen);
  const last = writer.moves.findIndex((move) => {
    if (cardsTurnedUp(position, move, rules).includes(UNSEEN)) return true;
    applyMove(position, move, rules);
    return false;
  });
  return last < 0 ? writer.moves : writer.moves.slice(0, last + 1);
}
