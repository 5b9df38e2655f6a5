// KPatience saves a game as XML: a `state` for the deal and for each turn, which lists the cards that changed place or face.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { type Card, formatCard } from '../../game/cards.js';
import { InputError, quote } from '../../game/input-error.js';
import { shortenCardWords, tryParseCard } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { badDeal, LineError } from './lines.js';
import { foundationsFromCards, type MarkedCard, settleLayout, toColumn } from './piles.js';

const [STOCK, WASTE] = ['talon', 'pile'];
const COLUMNS = GAMES.klondike.columnSizes.map((_, index) => `play${index}`);
const FOUNDATIONS = ['target0', 'target1', 'target2', 'target3'];
const PILES = [STOCK, WASTE, ...COLUMNS, ...FOUNDATIONS];

interface PlacedCard extends MarkedCard {
  pile: string;
  /** From the pile's bottom card. */
  height: number;
}

type Refuse = (element: XmlElement, problem: string) => never;

export const looksLikeXml = (text: string): boolean => /<(?:\?xml|kpat-game|!DOCTYPE kpat)\b/.test(text);

/** XML allows nothing before its declaration, but a paste often has a blank line there. So offsets count from after it. */
const lineAt = (text: string, offset: number): number =>
  text.slice(0, text.search(/\S/) + offset).split('\n').length;

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text.trimStart(), { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    if (error instanceof RangeError)
      throw new InputError('too-large', 'the XML is nested too deeply to be a saved game');
    if (!(error instanceof XmlError)) throw error;
    throw new LineError(lineAt(text, error.pos), `the XML is broken: ${error.message.split(' (line ')[0]}`);
  }
}

function childrenOf(parent: XmlElement, name: string, refuse: Refuse): XmlElement[] {
  const children = parent.children.filter((child) => child instanceof XmlElement);
  const stray = children.find((child) => child.name !== name);
  return stray ? refuse(stray, `${quote(stray.name)} stands where a ${name} belongs`) : children;
}

/** Where each card lies in the state marked `current`. Any states after it are moves that were undone. */
function placeCards(root: XmlElement, refuse: Refuse): PlacedCard[] {
  const placed = new Map<Card, PlacedCard>();
  for (const state of childrenOf(root, 'state', refuse)) {
    for (const move of childrenOf(state, 'move', refuse)) {
      const { pile = '', position = '' } = move.attributes;
      if (!PILES.includes(pile)) refuse(move, `Klondike has no pile ${quote(pile)}`);
      if (!/^\d\d?$/.test(position)) refuse(move, `${quote(position)} is no position in a pile`);
      for (const [offset, element] of childrenOf(move, 'card', refuse).entries()) {
        if (element.children.some((child) => child instanceof XmlElement))
          refuse(element, 'a card holds nothing');
        const { rank, suit, turn } = element.attributes;
        const name = `${rank} of ${suit}`;
        const card = tryParseCard(shortenCardWords(name)) ?? refuse(element, `unknown card ${quote(name)}`);
        const covered = turn ? turn === 'face-down' : (placed.get(card)?.covered ?? false);
        placed.set(card, { card, covered, pile, height: Number(position) + offset });
      }
    }
    if (state.attributes.current === 'true') return [...placed.values()];
  }
  return refuse(root, 'no state is marked as current, so part of the saved game is missing');
}

function cardsOfPile(placed: PlacedCard[], name: string): PlacedCard[] {
  const cards = placed.filter(({ pile }) => pile === name).sort((a, b) => a.height - b.height);
  const misplaced = cards.find(({ height }, index) => height !== index);
  if (misplaced) throw badDeal(`the saved moves do not agree on where ${formatCard(misplaced.card)} lies`);
  return cards;
}

/** KPatience has no limit on passes and does not count them, so the pass is given as the first. */
export function readKPatience(text: string, game: GameName): Position {
  const root = rootOf(text);
  const refuse: Refuse = ({ start }, problem) => {
    throw new LineError(lineAt(text, start), problem);
  };
  const { 'game-type': type = '' } = root.attributes;
  if (root.name === 'dealer')
    refuse(root, "this is KPatience's legacy format: save the game in its current one");
  if (root.name !== 'kpat-game') refuse(root, 'the only XML that we read is a game saved by KPatience');
  if (type !== 'klondike') refuse(root, `this saved game is ${quote(type)}, not Klondike`);

  const placed = placeCards(root, refuse);
  const cardsIn = (name: string): Card[] => cardsOfPile(placed, name).map(({ card }) => card);
  const position = {
    columns: COLUMNS.map((name) => toColumn(cardsOfPile(placed, name))),
    stock: cardsIn(STOCK).reverse(),
    waste: cardsIn(WASTE),
    foundations: foundationsFromCards(FOUNDATIONS.flatMap(cardsIn), GAMES[game]),
    pass: 1,
  };
  return settleLayout(position, game, { start: 1 });
}
