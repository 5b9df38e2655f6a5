import { expect, it } from 'vitest';
import { parseText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { parseCard, parseMoves } from '../../src/game/notation.js';
import { chooseRules } from '../../src/game/rules.js';
import { drawBoard } from '../../src/report/board.js';
import { describeLine } from '../../src/report/move-words.js';
import { MID_GAME } from '../deals/samples.js';

it('draws the board', () => {
  expect(drawBoard(parseText(`${MID_GAME}pass: 2`))).toMatchInlineSnapshot(`
    "  1     2     3     4     5     6     7
      K♣    Q♠   <3♠>  <6♣>  <Q♣>  <6♦> <10♣>
      Q♥    J♦   <2♥>  <6♠>  <2♠>  <Q♦>  <8♣>
      J♠          4♥   <J♣>  <3♥>   4♦   <7♥>
     10♦                9♦    5♦         <6♥>
      9♠                8♠    4♠        <10♠>
      8♥                7♦    3♦          K♠
      7♠

    Stock        9♣ 8♦ 9♥ K♥ 2♦ 5♣ J♥ 7♣ A♥ 5♥ 10♥  (9♣ is drawn first)
    Waste        K♦ 5♠  (5♠ is on top)
    Foundations  4♣ A♦ A♠
    Pass         2"
  `);
});

it('points out cards without moving the others', () => {
  const same = (text) => text;
  const colors = { red: same, dim: same, inverse: (text) => `«${text}»` };
  const picture = drawBoard(numberedDeal(2), { colors, highlight: [parseCard('9S')] });
  expect(picture).toContain('«<9♠>»');
  expect(picture.replace(/[«»]/g, '')).toBe(drawBoard(numberedDeal(2)));
});

it('puts a line in words', () => {
  const moves = parseMoves('8S:2-4 9S:2-5 draw draw KS:W-2 9H:4-3 draw');
  expect(describeLine(numberedDeal(2), moves, chooseRules({ draw: 3 }))).toMatchInlineSnapshot(`
    [
      "      1. 8S:2-4   Move 8♠ from column 2 onto 9♥ in column 4, turning up 9♠",
      "      2. 9S:2-5   Move 9♠ from column 2 onto 10♥ in column 5",
      "    3-4. draw ×2  Draw twice, showing K♠",
      "      5. KS:W-2   Move K♠ from the waste to the empty column 2",
      "      6. 9H:4-3   Move 9♥ and 1 card from column 4 onto 10♠ in column 3, turning up K♦",
      "      7. draw     Draw, showing 2♣",
    ]
  `);
});
