import {
  type Card,
  cardOf,
  displayCard,
  displayCards,
  formatCard,
  isRed,
  KING,
  rankOf,
  suitOf,
  twinOf,
  UNSEEN,
} from '../../game/cards.js';
import { legalMoves } from '../../game/moves.js';
import { RANK_WORDS } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { cardsInReach, playableInReach } from '../../game/stock-reach.js';
import { rankBit } from '../../proof/facts.js';
import type { Start } from '../../proof/start.js';
import type { Reading } from './culprits.js';

/** Why a card that another needs is of no use to it. */
type Obstacle = { card: Card } & (
  | { is: 'covered' | 'taken'; by: Card }
  | { is: 'unseen' | 'gone' | 'stuck' | 'stocked' | 'never-on-top' | 'placeless' | 'never-free' }
);

function parentsOf(card: Card): Card[] {
  if (rankOf(card) === KING) return [];
  const parent = cardOf(rankOf(card) + 1, isRed(card) ? 0 : 1);
  return [parent, twinOf(parent)];
}

/** What keeps a card from moving, as far as the layout of the cards shows it. */
class Obstacles {
  /** The `pinned` cards are taken never to move. */
  constructor(
    private readonly start: Start,
    private readonly pinned: readonly Card[],
    private readonly neverOnTop: readonly Card[],
  ) {}

  /** One for each of the card's parents. */
  toColumn(card: Card): Obstacle[] {
    const found = parentsOf(card).map((parent) => this.asParent(parent));
    const twin = twinOf(card);
    // A twin that lies above the card moves first. If it cannot go up, it keeps the only parent.
    const twinStays =
      found.some(Boolean) && this.liesUnder(card, twin) && this.toFoundation(twin) !== undefined;
    return parentsOf(card).map(
      (parent, index) =>
        found[index] ??
        (twinStays ? { card: parent, is: 'taken', by: twin } : { card: parent, is: 'never-free' }),
    );
  }

  /** A lower card of its suit that never goes up. One that the card itself covers makes the shortest story. */
  toFoundation(card: Card): Obstacle | undefined {
    const lower = this.pinned
      .filter((other) => suitOf(other) === suitOf(card) && other < card)
      .sort((a, b) => b - a);
    const blocker = lower.find((other) => this.liesUnder(other, card)) ?? lower.at(0);
    return blocker === undefined ? undefined : (this.hiding(blocker) ?? { card: blocker, is: 'stuck' });
  }

  private liesUnder(card: Card, other: Card): boolean {
    return this.start.columns.some(
      (cards) => cards.includes(card) && cards.indexOf(other) > cards.indexOf(card),
    );
  }

  private hiding(card: Card): Obstacle | undefined {
    if (!this.pinned.includes(card)) return undefined;
    const isStocked = this.start.places.includes(card);
    if (this.neverOnTop.includes(card)) return { card, is: isStocked ? 'never-on-top' : 'unseen' };
    if (isStocked) return { card, is: 'stocked' };
    const column = this.start.columns.find((cards) => cards.includes(card));
    const top = column?.findLast((other) => this.pinned.includes(other));
    return top === undefined || top === card ? undefined : { card, is: 'covered', by: top };
  }

  private asParent(card: Card): Obstacle | undefined {
    const { facts, worryBack, places } = this.start;
    if (!worryBack && facts.suits[suitOf(card)].up & rankBit(card)) return { card, is: 'gone' };
    const parents = parentsOf(card);
    const isPlaceless =
      places.includes(card) && parents.length > 0 && parents.every((parent) => this.asParent(parent));
    return this.hiding(card) ?? (isPlaceless ? { card, is: 'placeless' } : undefined);
  }
}

/** A sentence about one card, and the other cards that it names. */
export interface CardNote {
  card: string;
  text: string;
  because: string[];
}

const noteOn = (card: Card, text: string, named: Card[]): CardNote => ({
  card: formatCard(card),
  text: text[0].toUpperCase() + text.slice(1),
  because: [...new Set(named)].filter((other) => other !== card).map(formatCard),
});

/** Sentences, without their full stops. */
export interface Wording {
  summary: string;
  notes: CardNote[];
}

const twinName = (card: Card): string => `${isRed(card) ? 'red' : 'black'} ${RANK_WORDS[rankOf(card) - 1]}`;

/** What to say of one card, and of neither twin. */
const PREDICATES = {
  unseen: ['is never uncovered', 'is ever uncovered'],
  gone: ['has gone up', 'is left in play'],
  stuck: ['never moves', 'ever moves'],
  stocked: ['never leaves the stock', 'ever leaves the stock'],
  'never-on-top': ['never comes to the top of the waste', 'ever comes to the top of the waste'],
  placeless: ['cannot leave the stock for a column', 'can leave the stock for a column'],
  'never-free': ['is never free in time', 'is ever free in time'],
};

function clause(obstacle: Obstacle): string {
  const card = displayCard(obstacle.card);
  if (!('by' in obstacle)) return `${card} ${PREDICATES[obstacle.is][0]}`;
  const by = displayCard(obstacle.by);
  return obstacle.is === 'covered' ? `${by} covers ${card}` : `${by} must move first and stay on ${card}`;
}

/** Where the card's twin has the same obstacle. */
function twinClause(obstacle: Obstacle): string {
  const twin = twinName(obstacle.card);
  if ('by' in obstacle)
    return `${displayCard(obstacle.by)} covers both ${twin}${twin.endsWith('x') ? 'es' : 's'}`;
  return `neither ${twin} ${PREDICATES[obstacle.is][1]}`;
}

const agentOf = (obstacle: Obstacle): Card[] => ('by' in obstacle ? [obstacle.by] : []);
const namedIn = (obstacles: Obstacle[]): Card[] => obstacles.flatMap((one) => [one.card, ...agentOf(one)]);

function whyNoPlace(card: Card, [first, second]: Obstacle[]): string {
  const name = displayCard(card);
  if (!first) return `no column is ever empty in time for ${name}`;
  const alike = first.is === second.is && agentOf(first)[0] === agentOf(second)[0];
  // What keeps the only parent away is told last, once the other has been ruled out.
  const inOrder = first.is === 'taken' || first.is === 'never-free' ? [second, first] : [first, second];
  const cause = alike ? twinClause(first) : inOrder.map(clause).join(', and ');
  return `${cause}, so ${alike && agentOf(first)[0] === card ? 'it' : name} has no place in a column`;
}

function whyNotUp(card: Card, obstacle: Obstacle | undefined): string {
  if (!obstacle) return 'its foundation is never ready when it is free to go';
  const cause = agentOf(obstacle)[0] === card ? `it covers ${displayCard(obstacle.card)}` : clause(obstacle);
  return `${cause}, so ${cause.startsWith('it') ? 'it' : displayCard(card)} cannot go up`;
}

/** Why each stuck card does not move, and then why each stock card that might have carried it cannot. */
function stuckNotes(start: Start, { stuck, pinned, neverOnTop, pinnedWith }: Reading): CardNote[] {
  const told = new Set(stuck);
  return stuck.flatMap((first) => {
    const others = stuck.filter((other) => other !== first);
    const given = pinned.includes(first)
      ? ''
      : `In a game where ${displayCards(others)} move${others.length > 1 ? '' : 's'}, `;
    const obstacles = new Obstacles(start, pinnedWith(first), neverOnTop);
    const toTell = new Set([first]);
    // The set grows as it is walked.
    return Array.from(toTell, (card) => {
      const parents = obstacles.toColumn(card);
      for (const parent of parents) {
        if (parent.is === 'placeless' && !told.has(parent.card)) toTell.add(parent.card);
      }
      told.add(card);
      const lower = card === first ? obstacles.toFoundation(card) : undefined;
      const up = card === first ? `, and ${whyNotUp(card, lower)}` : '';
      return noteOn(
        card,
        given + whyNoPlace(card, parents) + up,
        namedIn(lower ? [...parents, lower] : parents),
      );
    });
  });
}

function stockNote(card: Card, { stuck, neverOnTop }: Reading, inReach: Card[]): CardNote {
  const children = stuck.filter((other) => parentsOf(other).includes(card));
  const higher = stuck.filter((other) => suitOf(other) === suitOf(card) && other > card);
  const because = children.length > 0 ? children : higher;
  const use =
    children.length > 0
      ? `would carry ${displayCards(children, 'or')}`
      : `must go up before ${displayCards(higher)}`;
  let trouble = 'the draws do not reach it until another stock card is played';
  if (inReach.includes(card)) trouble = 'it cannot be played yet, and the draws may miss it once it can';
  if (neverOnTop.includes(card)) trouble = 'no draw ever leaves it on top of the waste';
  return noteOn(
    card,
    `${displayCard(card)} ${because.length > 0 ? use : 'is needed'}, but ${trouble}`,
    because,
  );
}

const describeLock = (cards: Card[]): string =>
  cards.length === 1
    ? `${displayCards(cards)} can never move`
    : `${displayCards(cards)} lock each other: none of them can ever move`;

function summarise(position: Position, rules: Rules, reading: Reading): string {
  const { kind, stuck, pinned, outOfReach, neverOnTop } = reading;
  const oneOf = `however you play, one of ${displayCards(stuck)} never moves`;
  if (kind !== 'stock-order') return kind === 'lock' ? describeLock(stuck) : oneOf;
  if (
    playableInReach(position, rules).length === 0 &&
    !cardsInReach(position, rules).includes(UNSEEN) &&
    legalMoves(position, rules).every(({ kind }) => kind !== 'card')
  )
    return 'no card in the columns can move, and none that the draws reach can be played';
  const unreached = outOfReach.filter((card) => neverOnTop.includes(card));
  const reach = unreached.length > 0 ? `${displayCards(unreached)} can never be reached; ` : '';
  return `the order of the stock is to blame: ${reach}${pinned.includes(stuck[0]) ? `${displayCards(stuck)} can never move` : oneOf}`;
}

export const inSentences = ({ summary, notes }: Wording): string =>
  [summary, ...notes.map(({ text }) => text)].join('. ');

/** `start` is the part of the position that the proof is about. Each card that is blamed gets one note. */
export function wordLoss(position: Position, rules: Rules, start: Start, reading: Reading): Wording {
  const notes = stuckNotes(start, reading);
  const inStock = reading.outOfReach
    .filter((card) => !notes.some((note) => note.card === formatCard(card)))
    .map((card) => stockNote(card, reading, cardsInReach(position, rules)));
  return { summary: summarise(position, rules, reading), notes: [...inStock, ...notes] };
}
