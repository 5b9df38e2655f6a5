import { type Card, fitsOn, isRed, KING, type Rank, rankOf } from '../game/cards.js';
import {
  type CardMove,
  canGoUp,
  cardMove,
  columnTakes,
  FOUNDATION,
  isAsGoodAsWon,
  type Move,
  type Place,
  runStart,
  sameMove,
  stockMove,
  WASTE,
} from '../game/moves.js';
import { EMPTY_COLUMN, type Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { type Moment, movableRuns, moveToColumn, moveWholeRun, playOut, type Strategy } from './play-out.js';

/** Each is one change to the plain player. */
export const TIPS = {
  'reveal-first': 'turns a card over before it plays from the waste',
  tallest: 'turns a card over in the column with the most covered cards',
  'hold-back': 'keeps a card off its foundation while a lower card may need it',
  'king-ready': 'empties a column only when a king is ready for it',
  'empty-early': 'empties a column before it plays from the waste',
  hesitate: 'keeps a card of rank 7 or more off its foundation while a lower card may need it',
  'strong-king': 'fills a column with a king from the waste only when a queen for it is in view',
} as const;

export type Tip = keyof typeof TIPS;
export const TIP_NAMES = Object.keys(TIPS) as Tip[];
export const CAREFUL_TIPS: readonly Tip[] = ['reveal-first', 'tallest', 'hold-back', 'king-ready'];

export const isTip = (name: string): name is Tip => Object.hasOwn(TIPS, name);

const HOLD_NOTHING: Rank = KING + 1;

/** Whether a card that could go on this one is still off the foundations. */
function mayBeNeeded({ foundations }: Position, card: Card): boolean {
  for (let pile = isRed(card) ? 0 : 1; pile < foundations.length; pile += 2) {
    if (foundations[pile] < rankOf(card) - 1) return true;
  }
  return false;
}

function sendUpFrom(view: Position, from: Place, lowestHeld: Rank): CardMove | undefined {
  const pile = from === WASTE ? view.waste : view.columns[from].cards;
  if (pile.length === 0) return undefined;
  const card = pile[pile.length - 1];
  const goes = canGoUp(view, card) && (rankOf(card) < lowestHeld || !mayBeNeeded(view, card));
  return goes ? cardMove(card, from, FOUNDATION) : undefined;
}

function sendUp(view: Position, lowestHeld: Rank): CardMove | undefined {
  let move = sendUpFrom(view, WASTE, lowestHeld);
  for (let from = 0; !move && from < view.columns.length; from++) move = sendUpFrom(view, from, lowestHeld);
  return move;
}

const wasteFillsColumn = ({ waste }: Position, rules: Rules): boolean =>
  waste.length > 0 && columnTakes(EMPTY_COLUMN, waste[waste.length - 1], rules);

/** Whether the waste card, or a run with cards under it, could fill an empty column. */
const fillerIsReady = (view: Position, rules: Rules): boolean =>
  wasteFillsColumn(view, rules) ||
  view.columns.some((column) => {
    const start = runStart(column);
    return start > 0 && columnTakes(EMPTY_COLUMN, column.cards[start], rules);
  });

const queenInView = ({ columns }: Position, king: Card): boolean =>
  columns.some(({ cards, covered }) => cards.some((card, i) => i >= covered && fitsOn(card, king)));

/** The plain player, changed by any mix of tips. */
export class PlainStrategy implements Strategy {
  readonly seesAll = false;
  readonly waits: boolean;
  private readonly follows: Partial<Record<Tip, boolean>>;
  private readonly lowestHeld: Rank;

  constructor(tips: readonly Tip[]) {
    this.follows = Object.fromEntries(TIP_NAMES.map((tip) => [tip, tips.includes(tip)]));
    this.lowestHeld = tips.includes('hold-back') ? 3 : tips.includes('hesitate') ? 7 : HOLD_NOTHING;
    this.waits = tips.includes('strong-king') || this.lowestHeld !== HOLD_NOTHING;
  }

  choose(view: Position, rules: Rules, moment: Moment): CardMove | undefined {
    // Most turns follow a draw, and a new waste card changes nothing between columns unless it could fill one.
    if (moment === 'drew' && !(this.follows['king-ready'] && wasteFillsColumn(view, rules)))
      return sendUpFrom(view, WASTE, this.lowestHeld) ?? this.playWaste(view, rules, false);
    const up = sendUp(view, this.lowestHeld);
    if (up) return up;
    const stalled = moment === 'stalled';
    const movable = movableRuns(view, rules);
    return (
      (this.follows['reveal-first'] ? this.reveal(view, rules, movable) : undefined) ??
      (this.follows['empty-early'] ? this.emptyColumn(view, rules, movable) : undefined) ??
      this.playWaste(view, rules, stalled) ??
      (this.follows['reveal-first'] ? undefined : this.reveal(view, rules, movable)) ??
      (this.follows['empty-early'] ? undefined : this.emptyColumn(view, rules, movable)) ??
      (stalled ? sendUp(view, HOLD_NOTHING) : undefined)
    );
  }

  private playWaste(view: Position, rules: Rules, stalled: boolean): CardMove | undefined {
    if (view.waste.length === 0) return undefined;
    const card = view.waste[view.waste.length - 1];
    if (this.follows['strong-king'] && !stalled && rankOf(card) === KING && !queenInView(view, card))
      return undefined;
    return moveToColumn(view, card, WASTE, rules);
  }

  /** Where cards lie face up out of order, as in the open game, those under a run count as covered. */
  private reveal(view: Position, rules: Rules, movable: number): CardMove | undefined {
    let best = 0;
    let mostBuried = 0;
    for (let from = 0; movable >> from !== 0; from++) {
      const buried = movable & (1 << from) ? runStart(view.columns[from]) : 0;
      if (buried <= mostBuried) continue;
      best = from;
      mostBuried = buried;
      if (!this.follows.tallest) break;
    }
    return mostBuried > 0 ? moveWholeRun(view, best, rules) : undefined;
  }

  private emptyColumn(view: Position, rules: Rules, movable: number): CardMove | undefined {
    for (let from = 0; movable >> from !== 0; from++) {
      if (movable & (1 << from) && runStart(view.columns[from]) === 0)
        return !this.follows['king-ready'] || fillerIsReady(view, rules)
          ? moveWholeRun(view, from, rules)
          : undefined;
    }
    return undefined;
  }
}

/** A move that would have been another but for a tip. */
export interface TipChoice {
  /** Into the game's moves. */
  index: number;
  tip: Tip;
  instead: Move;
}

/**
 * The choices that tips decide in the game of a player who follows them. A move that a tip passes over
 * turn after turn, such as a held card's, is listed only the first time.
 */
export function tipChoices(start: Position, rules: Rules, tips: readonly Tip[]): TipChoice[] {
  // Where two tips agree, neither is needed on its own, so they are also dropped one after another.
  const rivals = [
    ...tips.map((tip) => ({ tip, strategy: new PlainStrategy(tips.filter((other) => other !== tip)) })),
    ...tips.map((tip, dropped) => ({ tip, strategy: new PlainStrategy(tips.slice(dropped + 1)) })),
  ];
  const choices: TipChoice[] = [];
  let index = 0;
  playOut(start, rules, new PlainStrategy(tips), (view, moment, move) => {
    if (isAsGoodAsWon(view)) return;
    for (const { tip, strategy } of rivals) {
      const instead =
        strategy.choose(view, rules, moment === 'drew' ? 'moved' : moment) ?? stockMove(view, rules);
      if (!instead || sameMove(instead, move)) continue;
      if (!choices.some((earlier) => earlier.tip === tip && sameMove(earlier.instead, instead)))
        choices.push({ index, tip, instead });
      break;
    }
    index++;
  });
  return choices;
}
