import { type Goal, WIN } from '../../game/goal.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import type { Budget } from '../budget.js';
import { type DeadEnd, NO_DEAD_END, PROVISIONAL } from '../dead-end-index.js';
import { StateTable } from '../table.js';
import type { Switches } from '../techniques.js';
import { reachesAim } from './aim.js';
import { nextAutoMove, playAutoMoves } from './auto-moves.js';
import { NO_SLOT, SLOTS } from './card-sets.js';
import { holdsByDrawing, inherit, nextMove, settleLaterCards } from './closure.js';
import { deadEnds, type Recorder } from './dead-ends.js';
import { AUTO_MOVES, FREE_SWEEP, Frame } from './frame.js';
import { listMoves, moves, PACKED_REDEAL, type PackedMove } from './moves.js';
import { order } from './order.js';
import { origin } from './origin.js';
import { KEY_WORDS, type State, UNLIMITED } from './state.js';
import { sweep } from './sweep.js';
import {
  isWorthTrying,
  memoryForRound,
  RESTARTS,
  type Schedule,
  TABLE,
  type Tuning,
  tuningFor,
} from './tuning.js';

export const WON = -1;
/** The search reached its node limit. What it proved on the way stays proved. */
const CUT = -2;
type Result = DeadEnd | typeof WON | typeof CUT;

export interface Extras {
  /** The win, unless it is given. */
  goal?: Goal;
  tuning?: Tuning;
  /** Set when a proof is wanted. */
  recorder?: Recorder;
  /** Hears of each line that reaches the aim, and raises the aim. The search then goes on from where it is. */
  onAim?: () => void;
}

/** Depth-first search that turns each loss into a dead end, and jumps back over every move that it does not involve. */
class DepthFirstSearch {
  /** After a win, the frames before this depth hold the line. */
  wonAt = 0;
  readonly frames = [new Frame(0)];
  /** For each move, the dead end that it last led to. */
  private readonly lastAfter = new Int32Array(2 * SLOTS);
  /** The dead ends of costly states, which outlast their credit here. */
  private readonly table = new StateTable(KEY_WORDS, 0);
  private budget!: Budget;
  private uses!: Switches;
  private schedule!: Schedule;
  private recorder?: Recorder;
  private onAim?: () => void;
  /** How many looser games the path has entered. */
  private loosened = 0;
  /** The depth of the state that the provisional dead end depends on. */
  private dependsOn = 0;

  /** Forgets the last search, and gets ready to decide this position. */
  load(
    position: Position,
    rules: Rules,
    budget: Budget,
    { goal = WIN, tuning = tuningFor(rules), recorder, onAim }: Extras = {},
  ): void {
    this.budget = budget;
    this.uses = budget.switches;
    this.schedule = tuning.schedule;
    this.recorder = recorder;
    this.onAim = onAim;
    this.loosened = 0;
    origin.load(position, rules, goal);
    deadEnds.reset();
    this.table.clear();
    this.lastAfter.fill(NO_DEAD_END);
    order.reset(this.uses['move-order'] ? tuning.weights : undefined);
    const { state } = this.frames[0];
    state.load(position, rules);
    if (this.uses.reserve && rules.draw === 1 && rules.passes === null) state.keepOrderOf(0);
  }

  decide(): DeadEnd | typeof WON {
    try {
      return this.playRounds();
    } finally {
      // It may hold a gigabyte.
      this.recorder = undefined;
    }
  }

  /** One early mistake can hide a win behind a vast lost subtree, so each round is cut short and the next is longer. */
  private playRounds(): DeadEnd | typeof WON {
    const [root] = this.frames;
    const { budget } = this;
    let nodes = this.uses.restarts ? this.schedule.firstRound : Infinity;
    for (let rung = 0; ; nodes = Math.ceil(nodes * RESTARTS.growth)) {
      const memoryMb = Math.min(memoryForRound(nodes), budget.memoryMb);
      this.table.allow(memoryMb * TABLE.share);
      // A proof may need any dead end, so none is dropped while one is being recorded.
      deadEnds.allow(this.recorder ? Infinity : memoryMb * (1 - TABLE.share));
      moves.size = 0;
      const result = this.enter(root.ready(), budget.nodes + nodes, this.uses.sweep);
      if (result !== CUT) return result;
      order.shake();
      root.rung = rung;
      const refuted = this.refute(root, nodes);
      if (refuted !== NO_DEAD_END) return refuted;
      rung = root.rung;
    }
  }

  /** Searches from a frame that is ready, until the budget's node count reaches `limit`. */
  private enter(frame: Frame, limit: number, sweeps: boolean): Result {
    const { state } = frame;
    if (this.uses['safe-moves'] && !state.forgetful && nextAutoMove(state) !== NO_SLOT) {
      const next = this.branch(frame, AUTO_MOVES);
      playAutoMoves(next.state);
      const result = this.enter(next.ready(), limit, sweeps);
      frame.rung = next.rung;
      // The loss must hold without them too, so that no proof rests on their being safe.
      if (result < 0 || deadEnds.holds(result, frame.facts)) return result;
    }
    this.budget.countNode();
    if (state.isWon) return this.wins(frame);
    let known = this.uses['dead-ends'] ? deadEnds.find(frame.facts) : NO_DEAD_END;
    if (known === NO_DEAD_END && !this.table.isEmpty) known = this.lookUp(frame);
    if (known !== NO_DEAD_END) this.budget.tableHits++;
    else if (origin.worryBack) known = this.closeCircle(frame);
    if (known === NO_DEAD_END && sweeps && state.redeals === 0 && !state.forgetful)
      known = sweep.refute(frame, this.recorder);
    return known === NO_DEAD_END ? this.tryMoves(frame, limit) : known;
  }

  /** The facts are checked again, since the dead end's row may have gone to another. */
  private lookUp({ state, facts }: Frame): DeadEnd {
    state.writeKey(this.table.key);
    const stored = this.table.get();
    return stored !== NO_DEAD_END && deadEnds.holds(stored, facts) ? stored : NO_DEAD_END;
  }

  private store({ state }: Frame, deadEnd: DeadEnd): void {
    if (!this.uses.table || deadEnd === PROVISIONAL) return;
    state.writeKey(this.table.key);
    this.table.set(deadEnd);
  }

  private wins({ depth }: Frame): typeof WON {
    this.wonAt = depth;
    return WON;
  }

  /** With worrying back, lifts can go round in a circle. A state no better than one on the path is lost if that is. */
  private closeCircle(frame: Frame): DeadEnd {
    for (let on = frame.depth - 1; on >= 0 && this.frames[on].state.differsOnlyInLifts(frame.state); on--) {
      const earlier = this.frames[on];
      if (earlier.played === AUTO_MOVES || frame.state.hasLifted(earlier.state)) continue;
      frame.supposeLostWith(earlier);
      this.dependsOn = on;
      this.recorder?.circledTo(on);
      return deadEnds.suppose(frame.draft);
    }
    return NO_DEAD_END;
  }

  private tryMoves(frame: Frame, limit: number): Result {
    const { budget } = this;
    const { depth, draft } = frame;
    this.open(frame);
    if (origin.stopsAtAim && reachesAim(frame)) return this.wins(frame);
    const start = budget.nodes;
    let { patience } = this.schedule;
    let dependsOn = depth;
    for (let at = nextMove(frame); at >= 0; at = nextMove(frame)) {
      const spent = budget.nodes - start;
      if (budget.nodes >= limit) return CUT;
      if (frame.rung === FREE_SWEEP && spent >= this.schedule.beforeFreeSweep) {
        const swept = this.sweepFreely(frame);
        if (swept !== NO_DEAD_END) return swept;
      }
      if (spent >= patience) {
        const refuted = this.refute(frame, spent);
        if (refuted !== NO_DEAD_END) return refuted;
        patience = 2 * (budget.nodes - start);
      }
      const result = this.tryMove(frame, at, limit);
      if (result < 0) return result;
      if (result === PROVISIONAL) dependsOn = Math.min(dependsOn, this.dependsOn);
      else if (this.uses.backjumping && deadEnds.holds(result, frame.facts)) return result;
      this.learn(frame, result, moves.move(at));
      moves.size = at;
    }
    // An aim short of the win is looked at last, so that the line goes on for as long as it can.
    if (reachesAim(frame)) {
      this.wonAt = depth;
      if (this.loosened > 0 || !this.onAim) return WON;
      // The draft keeps every other card down, so it is a dead end for the higher aim.
      this.onAim();
    }
    this.dependsOn = dependsOn;
    const deadEnd = dependsOn < depth ? deadEnds.suppose(draft) : deadEnds.keep(draft, budget.nodes - start);
    this.recorder?.proved(depth, deadEnd);
    if (budget.nodes - start >= TABLE.fewestNodes || !this.uses['dead-ends']) this.store(frame, deadEnd);
    return deadEnd;
  }

  private open(frame: Frame): void {
    frame.open(moves.size);
    this.recorder?.opened(frame.depth);
    listMoves(frame);
    order.score(frame, frame.firstMove);
    if (!this.uses.relevance) frame.draft.nameAll(frame.state.unmoved0, frame.state.unmoved1);
  }

  /** Most moves have nothing to do with each other, so a move often loses just as it did the last time. */
  private tryMove(frame: Frame, at: number, limit: number): Result {
    const move = moves.move(at);
    const next = this.branch(frame, at);
    moves.play(at, next.state);
    next.ready();
    const last = this.lastAfter[move];
    if (last !== NO_DEAD_END && deadEnds.holds(last, next.facts)) {
      this.budget.countNode();
      this.budget.tableHits++;
      return last;
    }
    const result = this.enter(next, limit, this.uses.sweep && isWorthSweeping(frame.state, move, next.state));
    if (result > PROVISIONAL && this.uses['last-loss']) this.lastAfter[move] = result;
    // A looser game that was won after the move would be won from here too.
    frame.rung = Math.max(frame.rung, next.rung);
    return result;
  }

  /** Takes the dead end after a move into the frame's draft. */
  private learn(frame: Frame, deadEnd: DeadEnd, move: PackedMove): void {
    this.recorder?.restsOn(frame.depth, deadEnd);
    inherit(frame, deadEnd, move);
    if (!this.uses.backjumping || !holdsByDrawing(frame, deadEnd, move)) return;
    this.recorder?.drawsTo(frame.depth, deadEnd);
    settleLaterCards(frame, deadEnd, move);
  }

  /** Sweeps with the whole stock as a reserve, which finds the cards that block each other in any order of play. */
  private sweepFreely(frame: Frame): DeadEnd {
    frame.rung = 0;
    if (!this.uses['free-sweep'] || frame.state.redeals !== UNLIMITED || frame.state.forgetful)
      return NO_DEAD_END;
    const next = this.branch(frame, 0);
    next.state.keepOrderOf(0);
    return sweep.refute(next.ready(), this.recorder);
  }

  /** Climbs the ladder of looser games from where the frame left off. A win on one rung leads to the next. */
  private refute(frame: Frame, spent: number): DeadEnd {
    const limit = this.budget.nodes + Math.ceil(spent * this.schedule.share);
    frame.rung = Math.max(frame.rung, 0);
    for (const { ladder } = this.schedule; frame.rung < ladder.length; frame.rung++) {
      const game = ladder[frame.rung];
      const isOn = game.forgetful ? this.uses.forgetting : this.uses['loose-stock'];
      if (!isOn || !isWorthTrying(game, frame.state, spent)) continue;
      const next = this.branch(frame, 0);
      next.state.keepOrderOf(game.ordered);
      next.state.forgetful = game.forgetful;
      const result = this.tryLooser(next.ready(), limit);
      if (result === CUT) break;
      if (result !== WON) return result;
    }
    return NO_DEAD_END;
  }

  private tryLooser(frame: Frame, limit: number): Result {
    const { size } = moves;
    this.loosened++;
    const result = this.enter(frame, limit, this.uses.sweep);
    this.loosened--;
    if (result === WON) order.follow(this.frames, frame.depth, this.wonAt);
    moves.size = size;
    return result;
  }

  /** The next frame, with a copy of this one's state. */
  private branch(frame: Frame, played: number): Frame {
    const { frames } = this;
    if (frame.depth + 1 === frames.length) frames.push(new Frame(frames.length));
    frame.played = played;
    const next = frames[frame.depth + 1];
    next.state.copy(frame.state);
    return next;
  }
}

/** Where the state before a move won the sweep of the last pass, it is seldom lost unless the move passed over a card. */
const isWorthSweeping = (before: State, move: PackedMove, { ordered, inReach }: State): boolean =>
  move === PACKED_REDEAL || (before.inReach & ordered & ~inReach) !== 0;

/** One serves every deal, since most take less time than making it would. So no search may begin inside another. */
export const search = /* @__PURE__ */ new DepthFirstSearch();
