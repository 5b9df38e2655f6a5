import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMoveList } from '../../src/deals/move-list.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { SUIT_LETTERS, suitOf } from '../../src/game/cards.js';
import { FOUNDATION, WASTE } from '../../src/game/moves.js';
import { formatMoves } from '../../src/game/notation.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { describeLine } from '../../src/report/move-words.js';
import { playedGame } from '../support/random-play.js';

const RULES = chooseRules({ draw: 3 });
const read = (text) => parseMoveList(text, numberedDeal(2), RULES);
const LINE = '8S:2-4 9S:2-5 draw 7H:W-4';

function letters({ card, from, to }, waste, foundations, columns) {
  const letter = (place) =>
    place === WASTE ? waste : place === FOUNDATION ? foundations[suitOf(card)] : columns[place];
  return letter(from) + letter(to);
}

describe('a list of moves', () => {
  it('reads any game in each notation', () => {
    fc.assert(
      fc.property(playedGame(['klondike']), ({ start, rules, moves }) => {
        // MinimalKlondike has no way to end on a redeal.
        const line = moves.at(-1)?.kind === 'redeal' ? moves.slice(0, -1) : moves;
        const solver = [];
        replay(start, line, rules, ({ columns }, move) => {
          if (move.kind !== 'card') return solver.push(move.kind === 'draw' ? 'DR1' : 'NEW');
          const cards = columns[move.from]?.cards;
          const count = cards ? cards.length - cards.indexOf(move.card) : 1;
          return solver.push(letters(move, 'W', SUIT_LETTERS, '1234567') + (count > 1 ? `-${count}` : ''));
        });
        expect(parseMoveList(formatMoves(line), start, rules).moves).toEqual(line);
        expect(parseMoveList(solver.join(' '), start, rules).moves).toEqual(line);
        expect(parseMoveList(describeLine(start, line, rules).join('\n'), start, rules).moves).toEqual(line);
        // Its redeals are implied by the next draw, and nothing can move from an empty waste in between.
        const minimal = line.map((move) =>
          move.kind === 'card'
            ? `${letters(move, 'A', 'BCDE', 'FGHIJKL')} `
            : move.kind === 'draw'
              ? '@'
              : '',
        );
        const withoutRedeals = (list) => list.filter(({ kind }) => kind !== 'redeal');
        expect(withoutRedeals(parseMoveList(minimal.join(''), start, rules).moves)).toEqual(
          withoutRedeals(line),
        );
      }),
      { seed: 3 },
    );
  });

  it.each([
    LINE.toLowerCase(),
    'Deal 2, draw 3\r\n\r\n1. 8♠:2-4\r\n2. 9♠:2→5\r\n3. Draw # at last\r\n4. 7♥:W-4',
    `Moves:\n${LINE.replaceAll(' ', ',')}`,
    JSON.stringify(LINE.split(' ')),
    JSON.stringify({ deal: '2', moves: LINE.split(' ') }),
    'Klondike\nMove 8S on 9H, nine of spades onto ten of hearts, draw, 7♥ → 8♠',
    '8S to 4 9S to column 5 draw 7H:W-4',
    '24 F2 25 DR1 W4',
    'gi gj @ai',
  ])('reads %j', (text) => expect(formatMoves(read(text).moves)).toBe(LINE));

  it('numbers moves by the tokens given', () => {
    expect(read('24 F2 DR2 25').numbers).toEqual([1, 3, 3, 4]);
  });

  it.each([
    ['8S:2-4 5H:1-F', 2, '5♥ is not the next card of its foundation'],
    ['DR1 NEW', 2, 'a redeal needs an empty stock'],
    ['9S on TH', 1, '9♠ is not free to move'],
    ['8S on 9D', 1, 'no column ends in 9D'],
    ['8S on TH', 1, '8♠ does not fit on 10♥'],
    ['5H to foundation', 1, '5♥ is not the next card of its foundation'],
    ['W1', 1, 'the waste is empty'],
    ['24 25 21', 3, 'column 2 is empty'],
    ['12-3', 1, 'column 1 has fewer than 3 cards'],
    ['1♥', 1, '5♥ is not the next card of its foundation'],
    ['FB', 1, 'the card there does not belong on the ♣ foundation'],
  ])('stops %s at the illegal move', (text, number, reason) =>
    expect(read(text).illegal).toMatchObject({ number, reason }),
  );

  it.each([
    ['draw\ndraw drew', 'line 2: move 3, "drew"'],
    ['drew\ndraw', 'line 1: move 1, "drew"'],
    ['8X:2-4 9X:2-5 draw\ndraw', 'line 1: move 1'],
    ['8C 6-4\ndraw draw', 'line 1: move 1, "8C", is not a move: is it 8C:6-4?'],
    ['8C;6-4\ndraw draw', 'line 1: move 1'],
    ['first put 8C there\ndraw', 'line 1: move 1'],
    ['then draw twice\ndraw', 'line 1: move 1'],
    ['24 2. DR1', 'line 1: move 2'],
    ['these are not moves', 'line 1: move 1'],
    ['{"moves": 3}', 'must be a list'],
    ['draw '.repeat(100_001), 'more than 100,000'],
  ])('refuses bad list %#', (text, message) => expect(() => read(text)).toThrow(message));
});
