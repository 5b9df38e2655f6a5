import { mersenneFromState } from 'pure-rand/generator/mersenne';
import { type Card, DECK_SIZE } from '../game/cards.js';
import { InputError } from '../game/input-error.js';
import type { Position } from '../game/position.js';
import { GAMES, type Game } from '../game/rules.js';
import { dealInOrder, deckByRank, deckBySuit, rowDeal, shuffleDown, swapCards } from './deck.js';
import { seedWord } from './numbered-deal.js';

/** Another program's way of numbering Klondike deals. */
interface Scheme {
  readonly program: string;
  readonly lowest: bigint;
  readonly highest: bigint;
  deal(number: bigint, game: Game): Position;
}

const INT32_MAX = 2n ** 31n - 1n;
const PYSOL_FIRST_TWISTED = 32000n;
const GREEN_FELT_DECK = deckBySuit('CDHS');
const FREECELL_DECK = deckByRank('CDHS');
const PYSOL_DECK = deckBySuit('CSHD');
const MICROSOFT_DECK = deckBySuit('SHCD');
const KLONDIKE_SOLVER_DECK = deckBySuit('CDSH');

function greenFeltDeck(seed: number): Card[] {
  const deck = GREEN_FELT_DECK.slice();
  for (let step = 0, state = seed; step < 7 * DECK_SIZE; step++) {
    state = (16807 * state) % 2147483647;
    swapCards(deck, step % DECK_SIZE, state % DECK_SIZE);
  }
  return deck.reverse();
}

/** The shuffle of Microsoft's FreeCell, which PySolFC and KPatience both took over. */
function freeCellDeck(seed: number): Card[] {
  let state = seed;
  return shuffleDown(FREECELL_DECK.slice(), (choices) => {
    state = (Math.imul(214013, state) + 2531011) | 0;
    return ((state >> 16) & 0x7fff) % choices;
  }).reverse();
}

/** Python's `random.Random(seed).random`: MT19937 seeded by the array of the seed's 32-bit words. */
function pythonRandom(seed: bigint): () => number {
  const key: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(BigInt.asUintN(32, rest)));
  const state = [19650218];
  while (state.length < 624) state.push(seedWord(state[state.length - 1], state.length));
  let i = 1;
  const stir = (factor: number, addend: number): void => {
    state[i] = ((state[i] ^ Math.imul(state[i - 1] ^ (state[i - 1] >>> 30), factor)) + addend) | 0;
    if (++i === state.length) [state[0], i] = [state[i - 1], 1];
  };
  for (let k = 0; k < state.length; k++) stir(1664525, key[k % key.length] + (k % key.length));
  for (let k = 1; k < state.length; k++) stir(1566083941, -i);
  state[0] = 1 << 31;
  // pure-rand twists each word after it is read, so the first round only does the twist that Python starts with.
  const twister = mersenneFromState([0, ...state]);
  for (const _ of state) twister.next();
  return () => ((twister.next() >>> 5) * 2 ** 26 + (twister.next() >>> 6)) / 2 ** 53;
}

function pysolDeck(seed: bigint): Card[] {
  if (seed < PYSOL_FIRST_TWISTED) return freeCellDeck(Number(seed));
  const random = pythonRandom(seed);
  return shuffleDown(PYSOL_DECK.slice(), (choices) => Math.floor(random() * choices)).reverse();
}

/** The covered cards in rows from the right, then the row of face-up cards. */
const PYSOL_ORDER = [1, 2, 3, 4, 5, 6, 0].flatMap((last) => [6, 5, 4, 3, 2, 1, 0].slice(0, 7 - last));

function microsoftDeck(seed: bigint): Card[] {
  let rest = seed;
  return shuffleDown(MICROSOFT_DECK.slice(), (choices) => {
    const pick = Number(rest % BigInt(choices));
    rest /= BigInt(choices);
    return pick;
  }).reverse();
}

function klondikeSolverDeck(seed: number): Card[] {
  let [a, b, c] = [seed, 51651237, 895213268];
  const next = (): number => {
    const d = (c - b) ^ a ^ b ^ c;
    b ^= c ^ a;
    a ^= c - b;
    c ^= a ^ d;
    a ^= (c << 7) ^ (b >> 16) ^ (d << 8);
    return a & 0x7fffffff;
  };
  for (let i = 0; i < 50; i++) next();
  a = 0x9417b3af ^ seed ^ (seed >> 15);
  for (let i = 0; i < 950; i++) next();
  const deck = KLONDIKE_SOLVER_DECK.slice();
  for (let i = 0; i < 269; i++) swapCards(deck, next() % DECK_SIZE, next() % DECK_SIZE);
  return deck;
}

const factorial = (n: bigint): bigint => (n === 0n ? 1n : n * factorial(n - 1n));

const rowDealt =
  (deckFor: (seed: number) => Card[]): Scheme['deal'] =>
  (number, game) =>
    rowDeal(deckFor(Number(number)), game);

export const SCHEMES = {
  greenfelt: { program: 'Green Felt', lowest: 0n, highest: 2n ** 32n - 1n, deal: rowDealt(greenFeltDeck) },
  pysol: {
    program: 'PySolFC',
    lowest: 1n,
    highest: 10n ** 20n,
    deal: (number, game) => dealInOrder(pysolDeck(number), PYSOL_ORDER, game),
  },
  kpat: { program: 'KPatience', lowest: 1n, highest: INT32_MAX, deal: rowDealt(freeCellDeck) },
  microsoft: {
    program: 'Microsoft Solitaire Collection',
    lowest: 0n,
    highest: factorial(BigInt(DECK_SIZE)) - 1n,
    deal: (number, game) => rowDeal(microsoftDeck(number), game),
  },
  ks: { program: 'Klondike-Solver', lowest: 0n, highest: INT32_MAX, deal: rowDealt(klondikeSolverDeck) },
} as const satisfies Record<string, Scheme>;

export type SchemeName = keyof typeof SCHEMES;

/** Other programs' numbers and digit strings stand for the Klondike layout only. */
export const hasKlondikeLayout = (game: Game): boolean =>
  game.columnSizes.join() === GAMES.klondike.columnSizes.join();

/** No other scheme has numbers so large. */
export const isMicrosoftNumber = (text: string): boolean =>
  /^[1-9]\d{0,67}$/.test(text) &&
  BigInt(text) > SCHEMES.pysol.highest &&
  BigInt(text) <= SCHEMES.microsoft.highest;

export const needsMicrosoftPrefix = (text: string): InputError =>
  new InputError(
    'bad-deal',
    `another program's deal number needs its prefix: if it is Microsoft's, write microsoft:${text}`,
  );
