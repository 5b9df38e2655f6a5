import { formatText, parseText } from '../deals/formats/text.js';
import { type Card, formatCard, UNSEEN } from '../game/cards.js';
import type { Move } from '../game/moves.js';
import { formatMove, parseCard, parseMove } from '../game/notation.js';
import type { Position } from '../game/position.js';
import { type Rules, sameRules } from '../game/rules.js';
import { scoreLine } from '../game/scoring.js';
import { sampleUnseen } from '../game/unseen.js';
import { hasUnseen } from '../game/validate.js';
import { Budget, type Cost, type WatchedLimits } from '../solver/budget.js';
import { withFreeStock } from '../solver/certify/cases.js';
import { shortenWin, trimPayingLine } from '../solver/shorten/shorten.js';
import { type Decision, Solver, type SolverOptions } from '../solver/solver.js';
import { type Explanation, explainLoss } from './loss/explain.js';
import { describeLock, inSentences } from './loss/words.js';

export interface SolveParams extends SolverOptions {
  /** Go on shortening a winning line until it is proved shortest or the budget runs out. */
  shortest?: boolean;
  /** Leave the line as the search found it, and give no reason for a loss. */
  quick?: boolean;
  /** With `shortest`: hears the solution each time that its line gets shorter. */
  onDraft?: (draft: Solution) => void;
}

/** Here `score` is that of the line, under either scoring. */
export interface Solution extends Decision, Cost {
  /** With `shortest`: no winning line is shorter. */
  provedShortest?: boolean;
  /** Where the verdict is for any order of an unseen stock: the order that the line is for. See `inAssumedOrder`. */
  assumed?: Card[];
  /** Why the deal is unwinnable, or why one with unseen cards has its verdict, in words. */
  reason?: string;
  /** The same for a loss at Klondike, card by card. */
  explanation?: Explanation;
}

type Why = Pick<Solution, 'reason' | 'locked' | 'explanation'>;

const told = (explanation: Explanation): Why => ({
  reason: inSentences(explanation),
  locked: explanation.locked,
  explanation,
});

/** The explanation has limits of its own, so that it takes nothing from the verdict's. */
function whyLost(position: Position, rules: Rules, limits: WatchedLimits, { locked = [] }: Decision): Why {
  const found = explainLoss(position, rules, limits);
  if (found === 'winnable') throw new Error('one search found the position lost, and another found a win');
  if (found !== 'unknown') return told(found);
  return { reason: locked.length > 0 ? describeLock(locked) : 'every line of play loses' };
}

const UNSEEN_REASONS = {
  winnable: 'it can be won if the unseen cards lie well',
  unknown: 'no proof was found that it is lost however the unseen cards lie',
};

/** Never winnable, as no one line is sure to win. */
function solveUnseen(position: Position, rules: Rules, limits: WatchedLimits): Solution {
  const budget = new Budget({ ...limits, maxNodes: undefined });
  const found = explainLoss(position, rules, limits, budget);
  if (typeof found === 'string') return { verdict: 'unknown', reason: UNSEEN_REASONS[found], ...budget.cost };
  return { verdict: 'unwinnable', ...told(found), ...budget.cost };
}

/** Only the stock and waste hold unseen cards, and each of theirs can be had at any time, so their order cannot matter. */
export const isOrderIdle = (position: Position, rules: Rules): boolean =>
  sameRules(rules, withFreeStock(rules)) && !position.columns.some(({ cards }) => cards.includes(UNSEEN));

const ANY_ORDER =
  "at draw 1 with unlimited passes the stock's order cannot matter. The line is for one order: in yours, make the same card moves, and draw until each stock card shows";

/** The verdict on a valid position, with a line that a person would follow or the reason why there is none. */
export function solvePosition(given: Position, rules: Rules, options: SolveParams = {}): Solution {
  if (hasUnseen(given) && !isOrderIdle(given, rules)) return solveUnseen(given, rules, options);
  const position = hasUnseen(given) ? sampleUnseen(given, rules, 1).next().value : given;
  const solver = new Solver(options);
  const decision = solver.attempt(position, rules);
  const { verdict, moves } = decision;
  const why = verdict === 'unwinnable' && !options.quick ? whyLost(given, rules, options, decision) : {};
  const withLine = (line: Move[], provedShortest?: boolean): Solution => ({
    ...decision,
    ...(position !== given && { assumed: [...position.waste, ...position.stock], reason: ANY_ORDER }),
    ...why,
    moves: line,
    ...(options.shortest && verdict === 'winnable' && { provedShortest }),
    score: scoreLine(position, line, rules, options.scoring),
    ...solver.budget.cost,
  });
  if (!moves) return { ...decision, ...why, ...solver.budget.cost };
  if (options.quick) return withLine(moves);
  if (verdict !== 'winnable') return withLine(trimPayingLine(position, moves, rules));
  const onShorter = options.shortest ? (line: Move[]) => options.onDraft?.(withLine(line, false)) : undefined;
  const shortened = shortenWin(position, moves, rules, options.shortest ? solver : undefined, onShorter);
  return withLine(shortened.moves, shortened.proved);
}

/** The position that a solution's line can be played from. */
export const inAssumedOrder = (position: Position, { assumed }: Solution): Position =>
  assumed
    ? {
        ...position,
        waste: assumed.slice(0, position.waste.length),
        stock: assumed.slice(position.waste.length),
      }
    : position;

type CardLists<Value> = Record<'stuck' | 'outOfReach' | 'matters', Value[]> & {
  notes: { card: Value; text: string; because: Value[] }[];
};

/** A solution as it is printed and stored, with its moves and cards spelled out. */
export interface Solved extends Omit<Solution, 'moves' | 'assumed' | 'locked' | 'explanation'> {
  moves?: string[];
  assumed?: string[];
  locked?: string[];
  /** The position in the text format, with `?` for each covered or stock card that the loss does not rest on. */
  core?: string;
  explanation?: Pick<Explanation, 'kind' | 'summary'> & CardLists<string>;
}

const mapCards = <From, To>(lists: CardLists<From>, map: (card: From) => To): CardLists<To> => ({
  stuck: lists.stuck.map(map),
  outOfReach: lists.outOfReach.map(map),
  matters: lists.matters.map(map),
  notes: lists.notes.map(({ card, text, because }) => ({ card: map(card), text, because: because.map(map) })),
});

const spellSolution = ({ verdict, moves, assumed, locked, explanation, ...rest }: Solution): Solved => ({
  verdict,
  ...(moves && { moves: moves.map(formatMove) }),
  ...(assumed && { assumed: assumed.map(formatCard) }),
  ...(locked?.length && { locked: locked.map(formatCard) }),
  ...rest,
  ...(explanation && {
    core: formatText(explanation.core),
    explanation: {
      kind: explanation.kind,
      summary: explanation.summary,
      ...mapCards(explanation, formatCard),
    },
  }),
});

export function readSolved({ moves, assumed, locked: names, core, explanation, ...rest }: Solved): Solution {
  const locked = names?.map(parseCard);
  const solution = {
    ...rest,
    moves: moves?.map((move) => parseMove(move)),
    locked,
    assumed: assumed?.map(parseCard),
  };
  if (!explanation || !core) return solution;
  const cards = mapCards(explanation, parseCard);
  return {
    ...solution,
    explanation: { ...explanation, ...cards, locked: locked ?? [], core: parseText(core) },
  };
}

export function solveAndSpell(
  position: Position,
  rules: Rules,
  { onDraft, ...options }: Omit<SolveParams, 'onDraft'> & { onDraft?: (draft: Solved) => void },
): Solved {
  const spellDraft = onDraft && ((draft: Solution) => onDraft(spellSolution(draft)));
  return spellSolution(solvePosition(position, rules, { ...options, onDraft: spellDraft }));
}
