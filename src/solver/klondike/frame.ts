import { DECK_SIZE } from '../../game/cards.js';
import { bit0, bit1, type CardSlot } from './card-sets.js';
import { Draft, FACT_WORDS, writeFacts } from './dead-ends.js';
import { Openings } from './openings.js';
import { origin } from './origin.js';
import { State } from './state.js';
import { upToNextCard } from './stock.js';

/** What a frame played last, when that was not a move on the stack. */
export const AUTO_MOVES = -1;

/** The rung below the ladder of looser games. */
export const FREE_SWEEP = -1;

/** One state on the search's path, and what its lost moves have shown so far. */
export class Frame {
  readonly state = new State();
  readonly openings = new Openings();
  readonly facts = new Int32Array(FACT_WORDS);
  readonly draft = new Draft(this.state, this.facts);
  /** Where on the move stack its untried moves begin, and which it is trying. */
  firstMove = 0;
  played = 0;
  /** The next looser game to try from here, as an index into the schedule's ladder, or `FREE_SWEEP`. */
  rung = 0;
  /** Besides those of the named cards, the moves that could break the draft: lifts of these cards, and the redeal. */
  wanted0 = 0;
  wanted1 = 0;
  /** Any card that has a move on the stack is among these. */
  listed0 = 0;
  listed1 = 0;
  /** The places of the stock cards that have somewhere to go, and of those that are needed: see order.ts. */
  playablePlaces = 0;
  neededPlaces = 0;
  /** Cards whose every move is accounted for. */
  settled0 = 0;
  settled1 = 0;
  /** For an aim short of the win. Drafts only grow and aims only rise, so once this is false it stays so. */
  needsBlocker = false;

  constructor(readonly depth: number) {}

  /** Call it once the state is set. */
  ready(): Frame {
    this.rung = FREE_SWEEP;
    writeFacts(this.state, this.facts);
    return this;
  }

  open(firstMove: number): void {
    this.firstMove = firstMove;
    this.openings.look(this.state);
    this.draft.clear();
    this.needsBlocker = origin.cardsNeeded < DECK_SIZE;
    this.wanted0 = this.wanted1 = this.settled0 = this.settled1 = 0;
  }

  /** Drafts every fact that the earlier frame's dead end, which is not yet known, could need. */
  supposeLostWith(earlier: Frame): void {
    const { draft, state } = this;
    draft.clear();
    draft.nameAll(state.unmoved0, state.unmoved1);
    draft.outOfReach = upToNextCard(state.ordered & ~state.inReach, state.ordered);
    draft.redeals = state.redeals;
    draft.fixed0 = earlier.state.loose0 & earlier.openings.unblocked0;
    draft.fixed1 = earlier.state.loose1 & earlier.openings.unblocked1;
  }

  settle(slot: CardSlot): void {
    this.settled0 |= bit0(slot);
    this.settled1 |= bit1(slot);
  }
}
