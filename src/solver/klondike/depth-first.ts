import { type Goal, WIN } from '../../game/goal.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import type { Budget } from '../budget.js';
import { type DeadEnd, NO_DEAD_END, PROVISIONAL } from '../dead-end-index.js';
import { StateTable } from '../table.js';
import type { Switches } from '../techniques.js';
import { reachesAim } from './aim.js';
import { nextAutoMove, playAutoMoves } from './auto-moves.js';
import { hasSlot, NO_SLOT } from './card-sets.js';
import { holdsByDrawing, inherit, nextMove, settleLaterCards } from './closure.js';
import { deadEnds, type Recorder, writeFacts } from './dead-ends.js';
import { AUTO_MOVES, FREE_SWEEP, Frame } from './frame.js';
import { GOES_UP, listMoves, movedSlot, moves, PACKED_REDEAL, type PackedMove } from './moves.js';
import { order } from './order.js';
import { origin } from './origin.js';
import { KEY_WORDS, type State, UNLIMITED } from './state.js';
import { sweep } from './sweep.js';
import {
  FEWEST_NODES_TABLED,
  isWorthTrying,
  type LooserGame,
  loosen,
  memoryForRound,
  NODES_BEFORE_FREE_SWEEP,
  type Schedule,
  TABLE_SHARE,
  type Tuning,
  tuningFor,
} from './tuning.js';

export const WON = -1;
/** The search reached its node limit. What it proved on the way stays proved. */
const CUT = -2;
type Result = DeadEnd | typeof WON | typeof CUT;

/** In the table, in place of a dead end: a looser game was won from here, so it can refute nothing. */
const LOOSELY_WON = 1;
const ROUND_GROWTH = 1.3;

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
  readonly frames = [new Frame()];
  private readonly table = new StateTable(KEY_WORDS, 0, 1 << 11);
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
    let rung = 0;
    for (
      let nodes = this.uses.restarts ? this.schedule.firstRound : Infinity;
      ;
      nodes = Math.ceil(nodes * ROUND_GROWTH)
    ) {
      this.allow(Math.min(memoryForRound(nodes), this.budget.memoryMb));
      moves.size = 0;
      const result = this.enter(0, this.budget.nodes + nodes, this.uses.sweep);
      if (result !== CUT) return result;
      order.shake();
      root.rung = rung;
      const refuted = this.refute(0, nodes);
      if (refuted !== NO_DEAD_END) return refuted;
      rung = root.rung;
    }
  }

  private allow(memoryMb: number): void {
    this.table.allow(memoryMb * TABLE_SHARE);
    // A proof may need any dead end, so none is dropped while one is being recorded.
    deadEnds.allow(this.recorder ? Infinity : memoryMb * (1 - TABLE_SHARE));
  }

  /** Searches from the frame at `depth`, until the budget's node count reaches `limit`. */
  private enter(depth: number, limit: number, sweeps: boolean): Result {
    const frame = this.frames[depth];
    const { state } = frame;
    frame.rung = FREE_SWEEP;
    writeFacts(state, frame.facts);
    if (this.uses['safe-moves'] && !state.forgetful && nextAutoMove(state) !== NO_SLOT) {
      playAutoMoves(this.branch(depth, AUTO_MOVES));
      const result = this.enter(depth + 1, limit, sweeps);
      frame.rung = this.frames[depth + 1].rung;
      // The loss must hold without them too, so that no proof rests on their being safe.
      if (result < 0 || deadEnds.holds(result, frame.facts)) return result;
    }
    this.budget.countNode();
    const stored = this.isTabled(state) ? this.lookUp(state) : NO_DEAD_END;
    if (state.isWon || (stored === LOOSELY_WON && this.loosened > 0)) return this.wins(depth);
    const known = this.recall(depth, stored);
    if (known !== NO_DEAD_END) return known;
    const start = this.budget.nodes;
    const swept =
      sweeps && state.redeals === 0 && !state.forgetful
        ? sweep.refute(frame, depth, this.recorder)
        : NO_DEAD_END;
    const result = swept === NO_DEAD_END ? this.tryMoves(depth, limit) : swept;
    const isWorthStoring = this.budget.nodes - start >= FEWEST_NODES_TABLED || !this.uses['dead-ends'];
    if (result > PROVISIONAL && isWorthStoring) this.store(state, result);
    return result;
  }

  private wins(depth: number): typeof WON {
    this.wonAt = depth;
    return WON;
  }

  private recall(depth: number, stored: number): DeadEnd {
    const { facts, state } = this.frames[depth];
    let known = stored > PROVISIONAL && deadEnds.holds(stored, facts) ? stored : NO_DEAD_END;
    if (known === NO_DEAD_END && this.uses['dead-ends']) known = deadEnds.find(facts);
    if (known !== NO_DEAD_END) this.budget.tableHits++;
    else if (origin.worryBack) return this.closeCircle(depth);
    return known;
  }

  /** With worrying back, lifts can go round in a circle. A state no better than one on the path is lost if that is. */
  private closeCircle(depth: number): DeadEnd {
    const frame = this.frames[depth];
    for (let on = depth - 1; on >= 0 && this.frames[on].state.differsOnlyInLifts(frame.state); on--) {
      const earlier = this.frames[on];
      if (earlier.played === AUTO_MOVES || frame.state.hasLifted(earlier.state)) continue;
      frame.supposeLostWith(earlier);
      this.dependsOn = on;
      this.recorder?.circledTo(on);
      return deadEnds.suppose(frame.draft);
    }
    return NO_DEAD_END;
  }

  private tryMoves(depth: number, limit: number): Result {
    const { budget } = this;
    const frame = this.frames[depth];
    this.open(depth);
    if (origin.stopsAtAim && reachesAim(frame)) return this.wins(depth);
    const start = budget.nodes;
    let { patience } = this.schedule;
    let dependsOn = depth;
    for (let at = nextMove(frame); at >= 0; at = nextMove(frame)) {
      if (budget.nodes >= limit) return CUT;
      if (frame.rung === FREE_SWEEP && budget.nodes - start >= NODES_BEFORE_FREE_SWEEP) {
        const swept = this.sweepFreely(depth);
        if (swept !== NO_DEAD_END) return swept;
      }
      if (budget.nodes - start >= patience) {
        const refuted = this.refute(depth, budget.nodes - start);
        if (refuted !== NO_DEAD_END) return refuted;
        patience = 2 * (budget.nodes - start);
      }
      moves.play(at, this.branch(depth, at));
      const result = this.enter(depth + 1, limit, this.isWorthSweeping(depth, moves.move(at)));
      if (this.decides(result, frame)) return result;
      // A looser game that was won after the move would be won from here too.
      frame.rung = Math.max(frame.rung, this.frames[depth + 1].rung);
      if (result === PROVISIONAL) dependsOn = Math.min(dependsOn, this.dependsOn);
      this.learn(depth, result, moves.move(at));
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
    const deadEnd =
      dependsOn < depth ? deadEnds.suppose(frame.draft) : deadEnds.keep(frame.draft, budget.nodes - start);
    this.recorder?.proved(depth, deadEnd);
    return deadEnd;
  }

  private open(depth: number): void {
    const { recorder } = this;
    const frame = this.frames[depth];
    const { state } = frame;
    frame.open(moves.size);
    recorder?.opened(depth);
    listMoves(frame);
    order.score(frame, frame.firstMove);
    if (!this.uses.relevance) frame.draft.nameAll(state.unmoved0, state.unmoved1);
  }

  /** Takes the dead end after a move into the draft of the frame at `depth`. */
  private learn(depth: number, deadEnd: DeadEnd, move: PackedMove): void {
    const { recorder } = this;
    const frame = this.frames[depth];
    recorder?.restsOn(depth, deadEnd);
    inherit(frame, deadEnd, move);
    if (this.uses.backjumping && holdsByDrawing(frame, deadEnd, move)) {
      recorder?.drawsTo(depth, deadEnd);
      settleLaterCards(frame, deadEnd, move);
    } else if (hasSlot(frame.state.unmoved0, frame.state.unmoved1, movedSlot(move)))
      frame.draft.name(movedSlot(move));
  }

  /** Whether a move's result is the frame's too: a win, a cut, or a dead end that held before the move. */
  private decides(result: Result, frame: Frame): boolean {
    return (
      result < 0 || (result !== PROVISIONAL && this.uses.backjumping && deadEnds.holds(result, frame.facts))
    );
  }

  /** Whether the move may have lost the sweep of the last pass, where the state before it won. */
  private isWorthSweeping(depth: number, move: PackedMove): boolean {
    const { ordered, inReach, redeals } = this.frames[depth + 1].state;
    if (redeals !== 0 || !this.uses.sweep) return false;
    // A card that goes up takes no place.
    if (origin.draw > 1) return (move & GOES_UP) === 0;
    // At draw 1 a sweep has a stage for every card, and pays only once some are passed over.
    return move === PACKED_REDEAL || (this.frames[depth].state.inReach & ordered & ~inReach) !== 0;
  }

  /** Sweeps with the whole stock as a reserve, which finds the cards that block each other in any order of play. */
  private sweepFreely(depth: number): DeadEnd {
    const frame = this.frames[depth];
    frame.rung = 0;
    if (!this.uses['free-sweep'] || frame.state.redeals !== UNLIMITED || frame.state.forgetful)
      return NO_DEAD_END;
    this.branch(depth, 0).keepOrderOf(0);
    const next = this.frames[depth + 1];
    writeFacts(next.state, next.facts);
    return sweep.refute(next, depth + 1, this.recorder);
  }

  /** Climbs the ladder of looser games from where the frame left off. A win on one rung leads to the next. */
  private refute(depth: number, spent: number): DeadEnd {
    const frame = this.frames[depth];
    const limit = this.budget.nodes + Math.ceil(spent * this.schedule.share);
    frame.rung = Math.max(frame.rung, 0);
    for (const { ladder } = this.schedule; frame.rung < ladder.length; frame.rung++) {
      const game = ladder[frame.rung];
      if (!(game.forgetful ? this.uses.forgetting : this.uses['loose-stock'])) continue;
      const result = isWorthTrying(game, frame.state) ? this.tryLooser(depth, game, limit) : WON;
      if (result === CUT) break;
      if (result !== WON) return result;
    }
    return NO_DEAD_END;
  }

  private tryLooser(depth: number, game: LooserGame, limit: number): Result {
    const { size } = moves;
    loosen(this.branch(depth, 0), game);
    this.loosened++;
    const result = this.enter(depth + 1, limit, this.uses.sweep);
    this.loosened--;
    if (result === WON) {
      order.follow(this.frames, depth + 1, this.wonAt);
      for (let on = depth + 1; on < this.wonAt; on++) this.store(this.frames[on].state, LOOSELY_WON);
    }
    moves.size = size;
    return result;
  }

  /** The next frame's state, as a copy of this one's. */
  private branch(depth: number, played: number): State {
    const { frames } = this;
    if (depth + 1 === frames.length) frames.push(new Frame());
    frames[depth].played = played;
    const { state } = frames[depth + 1];
    state.copy(frames[depth].state);
    return state;
  }

  /** In the last pass a state is seldom met twice, and the index finds those that are. */
  private isTabled(state: State): boolean {
    return this.uses.table && (state.redeals !== 0 || !this.uses['dead-ends']);
  }

  private lookUp(state: State): number {
    state.writeKey(this.table.key);
    return this.table.get();
  }

  private store(state: State, value: number): void {
    if (!this.isTabled(state)) return;
    state.writeKey(this.table.key);
    this.table.set(value);
  }
}

/** One serves every deal, since most take less time than making it would. So no search may begin inside another. */
export const search = /* @__PURE__ */ new DepthFirstSearch();
