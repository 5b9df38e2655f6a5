// A dead end as text: `clubs diamonds spades hearts stock redeals next…`. docs/proofs.md describes it.

import { KING, SUIT_COUNT } from '../game/cards.js';
import { InputError } from '../game/input-error.js';
import { flaw, MOST_DEAD_ENDS } from './check.js';
import { completeSuit, type DeadEnd, type Proof, type SuitFacts } from './facts.js';
import type { Start } from './start.js';

export const CERTIFICATE_FORMAT = 'klondike-ceiling certificate';
/** One with a single proof is still written as version 1, which every release reads. */
export const CERTIFICATE_VERSIONS = { whole: 1, byCases: 2 } as const;

const DEAD_END = /^(?:[.SMLU]{13} ){4}\[[-ox]{0,24}\] (?:\*|\d\d?)(?: \d{1,7}){0,999}$/;

/** The set of the indexes at which the word has this letter. */
function lettered(word: string, letter: string): number {
  let set = 0;
  for (let index = 0; index < word.length; index++) if (word[index] === letter) set |= 1 << index;
  return set;
}

const parseSuit = (word: string): SuitFacts =>
  completeSuit(lettered(word, 'S'), lettered(word, 'M'), lettered(word, 'L'), lettered(word, 'U'));

export function parseProof(start: Start, lines: unknown): Proof {
  if (!Array.isArray(lines)) throw flaw('the proof is not a list of dead ends');
  if (lines.length > MOST_DEAD_ENDS)
    throw new InputError(
      'too-large',
      `the proof has more than ${MOST_DEAD_ENDS.toLocaleString('en')} dead ends`,
    );
  // Most suits recur, and sharing them halves the memory that a proof takes.
  const known = new Map<string, SuitFacts>();
  return lines.map((line, index) => {
    if (typeof line !== 'string' || !DEAD_END.test(line)) throw flaw(`dead end ${index} is damaged`);
    const words = line.split(' ');
    const suits = words.splice(0, SUIT_COUNT).map((word) => {
      const suit = known.get(word) ?? parseSuit(word);
      known.set(word, suit);
      return suit;
    });
    const places = words[0].slice(1, -1);
    if (places.length !== start.size)
      throw flaw(`dead end ${index} has ${places.length} stock places, but the position has ${start.size}`);
    const redeals = words[1] === '*' ? Infinity : Number(words[1]);
    const held = start.heldPlaces(suits);
    const stock = { held, taken: lettered(places, '-'), redeals, inReach: lettered(places, 'o') };
    return { suits, stock, next: words.slice(2).map(Number) };
  });
}

function spell(length: number, letterOf: (bit: number) => string): string {
  let word = '';
  for (let index = 0; index < length; index++) word += letterOf(1 << index);
  return word;
}

const formatSuit = ({ unmoved, moved, up, notUp }: SuitFacts): string =>
  spell(KING, (card) => {
    if (card & moved) return card & up ? 'U' : card & notUp ? 'L' : 'M';
    return card & unmoved ? 'S' : '.';
  });

function formatDeadEnd(start: Start, { suits, stock, next }: DeadEnd): string {
  const places = spell(start.size, (place) =>
    place & stock.taken ? '-' : place & stock.inReach ? 'o' : 'x',
  );
  const redeals = stock.redeals === Infinity ? '*' : stock.redeals;
  return [...suits.map(formatSuit), `[${places}]`, redeals, ...next].join(' ');
}

export const formatProof = (start: Start, proof: Proof): string[] =>
  proof.map((deadEnd) => formatDeadEnd(start, deadEnd));
