import { type Card, cardOf, formatCard, rankOf, suitOf, UNSEEN } from '../../game/cards.js';
import { CARD_PATTERN, parseCard, shortenCardWords } from '../../game/notation.js';
import type { Column, Position } from '../../game/position.js';
import type { Game } from '../../game/rules.js';
import { emptyFoundations, freshPosition } from '../deck.js';
import { badDeal } from './lines.js';

const LONGEST_PILE_TEXT = 10_000;

/** A card as a file gives it, before its column is known to make sense. */
export interface MarkedCard {
  card: Card;
  covered: boolean;
}

const MARK_OR_WORD = /[<>]|[^\s,;|"<>]+/g;
const ANY_CARD = new RegExp(CARD_PATTERN, 'gi');

/** Puts cards in words as cards, and `21 cards` as that many unseen ones. */
export const spellOut = (text: string): string =>
  shortenCardWords(text).replace(/\b(\d{1,3}) (?:(?:unseen )?cards?|unseen)\b/gi, (_, count) =>
    ' ?'.repeat(Number(count)),
  );

/** The cards of a word such as `6♦J♣4♠`. Any other word stays whole. */
export const partCards = (word: string): string[] =>
  (word.length > 3 && word.replace(ANY_CARD, '') === '' && word.match(ANY_CARD)) || [word];

/** Reads `<9S> <4C> 8S`, where one pair of brackets may also hold several cards. */
export function parseMarkedCards(text: string): MarkedCard[] {
  if (text.length > LONGEST_PILE_TEXT) throw badDeal('the line is too long to be a pile of cards');
  if (/<[\s,;|"]*>/.test(text)) throw badDeal('a <> holds no card: write <?> if it is unseen');
  const cards: MarkedCard[] = [];
  let covered = false;
  for (const word of spellOut(text).match(MARK_OR_WORD) ?? []) {
    if (word === '<' || word === '>') {
      if (covered === (word === '<')) throw badDeal(`a stray ${word} among the covered marks`);
      covered = !covered;
    } else for (const name of partCards(word)) cards.push({ card: parseCard(name), covered });
  }
  if (covered) throw badDeal('a < is never closed');
  return cards;
}

export const parseCards = (text: string): Card[] => parseMarkedCards(text).map(({ card }) => card);

/** From the most buried card. An unseen card is covered, marked or not. */
export function toColumn(marked: MarkedCard[]): Column {
  const isCovered = ({ card, covered }: MarkedCard): boolean => covered || card === UNSEEN;
  const covered = marked.findLastIndex(isCovered) + 1;
  const faceUp = marked.slice(0, covered).find((card) => !isCovered(card));
  if (faceUp) throw badDeal(`the face-up ${formatCard(faceUp.card)} lies under a covered card`);
  return { cards: marked.map(({ card }) => card), covered };
}

export const formatColumn = ({ cards, covered }: Column): string[] =>
  cards.map((card, index) => (index < covered ? `<${formatCard(card)}>` : formatCard(card)));

export const emptyPosition = (game: Game): Position => freshPosition([], [], game);

/** Puts each card on the foundation of its suit that stands at `rankBeneath(card)`. */
function buildFoundations(
  cards: Card[],
  game: Game,
  rankBeneath: (card: Card) => number,
  fault: string,
): number[] {
  const foundations = emptyFoundations(game);
  for (const card of cards) {
    if (card === UNSEEN) throw badDeal('a foundation is in view, so it cannot be ?');
    const pile = foundations.findIndex((top, i) => top === rankBeneath(card) && suitOf(i) === suitOf(card));
    if (pile < 0) throw badDeal(`${formatCard(card)} ${fault}`);
    foundations[pile] = rankOf(card);
  }
  return foundations;
}

/** From every card that is up, in any order. */
export const foundationsFromCards = (cards: Card[], game: Game): number[] =>
  buildFoundations(
    cards.toSorted((a, b) => a - b),
    game,
    (card) => rankOf(card) - 1,
    'is on the foundations with no card for it to lie on',
  );

/** Reads each foundation's top card: `4C AD`, or as PySolFC has them, `C-4 D-A H-0`. */
export function parseFoundations(text: string, game: Game): number[] {
  const tops = parseCards(text.replace(/[CDHS♠-♧]-0/gi, '').replace(/(?<=[CDHS♠-♧])-/gi, ''));
  return buildFoundations(tops, game, () => 0, 'has no foundation left: give only the top card of each');
}

export const foundationTops = (foundations: number[]): Card[] =>
  foundations.flatMap((top, pile) => (top > 0 ? [cardOf(top, suitOf(pile))] : []));
