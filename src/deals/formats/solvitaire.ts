import { type Card, formatCard, RANK_LETTERS, UNSEEN } from '../../game/cards.js';
import { quote } from '../../game/input-error.js';
import { parseCard, tryParseCard } from '../../game/notation.js';
import { cardsUp, type Position } from '../../game/position.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { badDeal } from './lines.js';
import { foundationsFromCards, settleLayout, toColumn } from './piles.js';

export const TABLEAU_KEY = 'tableau piles';

/** Solvitaire prints a covered card as `##`, and reads ranks as numbers too: `1S` to `13S`. */
function readCard(name: string): Card {
  if (name === '##') return UNSEEN;
  return (
    tryParseCard(name) ??
    parseCard(name.replace(/^1[1-3]?(?=[CDHS]$)/i, (rank) => RANK_LETTERS[Number(rank) - 1]))
  );
}

/** Solvitaire prints an empty list as an empty string. */
function listAt(value: unknown, key: string): unknown[] {
  if (value === '') return [];
  if (Array.isArray(value)) return value;
  throw badDeal(`"${key}" must hold a list`);
}

function cardNames(value: unknown, key: string): string[] {
  return listAt(value ?? [], key).map((name) => {
    if (typeof name === 'string') return name.trim();
    throw badDeal(`"${key}" holds ${quote(JSON.stringify(name))} where a card such as "10S" belongs`);
  });
}

/** Reads a parsed JSON object. Solvitaire lists the cards that are up; lonelybot gives a list for each suit. */
export function readSolvitaire(json: Record<string, unknown>, game: GameName, line: number): Position {
  const cardsIn = (key: string, value = json[key]): Card[] => cardNames(value, key).map(readCard);
  const upKey = 'foundation' in json ? 'foundation' : 'foundations';
  const markedCard = (name: string) => ({ card: readCard(name), covered: /[cdhs]/.test(name) });
  const columns = listAt(json[TABLEAU_KEY], TABLEAU_KEY).map((pile) =>
    toColumn(cardNames(pile, TABLEAU_KEY).map(markedCard)),
  );
  const [stock, waste] = [cardsIn('stock').reverse(), cardsIn('waste')];
  const piles = listAt(json[upKey] ?? [], upKey).filter((pile) => pile !== '');
  const foundations = foundationsFromCards(cardsIn(upKey, piles.flat()), GAMES[game]);
  const position = { columns, stock, waste, foundations, pass: 1 };
  return settleLayout(position, game, { start: line });
}

const faceUp = (card: Card): string => formatCard(card).replace('T', '10');
const faceDown = (card: Card): string => faceUp(card).replace(/.$/, (suit) => suit.toLowerCase());

export function formatSolvitaire(position: Position): string {
  const { columns, stock, waste } = position;
  const up = cardsUp(position);
  const json = {
    [TABLEAU_KEY]: columns.map(({ cards, covered }) =>
      cards.map((card, i) => (i < covered ? faceDown(card) : faceUp(card))),
    ),
    stock: stock.map(faceUp).reverse(),
    ...(waste.length > 0 && { waste: waste.map(faceUp) }),
    ...(up.length > 0 && { foundations: up.map(faceUp) }),
  };
  return `${JSON.stringify(json)}\n`;
}
