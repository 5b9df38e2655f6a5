import fc from 'fast-check';
import picocolors from 'picocolors';
import { describe, expect, it } from 'vitest';
import { parseDealFile } from '../../src/deals/deal-file.js';
import { formatText, formatTextLine, parseText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { drawBoard } from '../../src/report/board.js';
import { describeLine } from '../../src/report/move-words.js';
import { playedGame } from '../support/random-play.js';
import { faultOf, read } from './read.js';
import {
  COLUMNS,
  DEAL_2,
  DEAL_2_AS,
  EXPOSED_FIRST,
  FRESH_GAME,
  MID_GAME,
  PRINTOUT,
  STOCK,
} from './samples.js';

const BARE = COLUMNS.map((column) => column.replace(/[<>]/g, ''));
const BACKWARDS = STOCK.split(' ').reverse().join(' ');
const ROWS = BARE.map((_, row) => BARE.slice(row).map((column) => column.split(' ')[row]));

const expectDeal = (text: string, deal = DEAL_2, options = {}) =>
  expect(read(text, { allowUnseen: true, ...options })).toMatchObject({ faults: [], texts: [deal] });
const expectRefusal = (text: string, message: string, options = {}) =>
  expect(read(text, { allowUnseen: true, ...options })).toMatchObject({
    texts: [],
    faults: expect.arrayContaining([expect.stringContaining(message)]),
  });

describe('what we print', () => {
  it('reads back: any board, with its title and a line of play, and the text form on one line', () => {
    fc.assert(
      fc.property(playedGame(), ({ game, rules, start, position, moves }) => {
        const line = describeLine(start, moves, rules).join('\n');
        const printed = `Deal 5: Klondike, draw 3, 1 pass\n\n${drawBoard(position)}\n\nHow to win\n${line}\n`;
        for (const text of [printed, drawBoard(position).trim(), formatTextLine(position)]) {
          expectDeal(text, formatText(position), { game });
        }
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  it('reads boards one after another, with a verdict that is mostly cards', () => {
    const verdict = 'unwinnable: 4♣ Q♦ 6♦ J♥ 7♥ J♦ 2♣ 3♣ 5♣ lock each other';
    const text = [1, 2]
      .map((deal) => `Deal ${deal}\n\n${drawBoard(numberedDeal(deal))}\n\n${verdict}\n`)
      .join('');
    expect(read(text)).toMatchObject({ faults: [], texts: [formatText(numberedDeal(1)), DEAL_2] });
  });

  it('reads a won board, and one with unseen cards', () => {
    for (const position of ['foundations: KC KD KS KH', FRESH_GAME].map((text) => parseText(text))) {
      expectDeal(drawBoard(position), formatText(position));
    }
  });

  it('reads a board that kept its colours, or came through a web page', () => {
    const position = parseText(MID_GAME);
    expectDeal(drawBoard(position, { colors: picocolors.createColors(true) }), MID_GAME);
    expectDeal(drawBoard(position).replaceAll(' ', '\u00a0'), MID_GAME);
  });

  it('reads a table that a spreadsheet has rearranged', () =>
    expectDeal('Verdict, Worry Back, Deal\nwinnable, no, 2'));

  it('refuses a board whose columns or stock are in doubt', () => {
    const board = drawBoard(parseText(MID_GAME));
    expectRefusal(board.replace(/ +/g, ' '), 'does not line up');
    expectRefusal(board.replace('(9♣', '(10♥'), "the stock's first card is drawn first, but that is not 10♥");
    expectRefusal(board.replace('3 ', '3,'), 'does not number their columns');
    expectRefusal(board.replace('3 ', '8 '), 'does not number their columns');
  });

  it('still reads a row of numbers as deals', () => expect(read('1 2 3 4 5 6 7').names).toHaveLength(7));

  it.each([',', ';', '\t'])('reads a table of results, parted by %j', (separator) => {
    const line = formatTextLine(parseText(MID_GAME));
    const rows = [
      ['deal', 'game', 'draw', 'reason', 'position'],
      ['2', 'klondike', '3', '"4♣, and ""Q♦"""', ''],
      [line, 'klondike', '3', '', ''],
      ['d.txt#1', 'klondike', '3', '', `"${line.replaceAll(' / ', '; ')}"`],
      ['d.txt#2', 'klondike', '3', '', ''],
      ['2', 'double', '3', '', ''],
    ];
    expect(read(rows.map((row) => row.join(separator)).join('\n'))).toMatchObject({
      texts: [DEAL_2, MID_GAME, MID_GAME],
      faults: [
        expect.stringMatching(/^line 5: .*another file/),
        expect.stringMatching(/^line 6: .*set game to double/),
      ],
    });
    expect(read(['deal', 'd.txt#1', line, '2'].join('\n'))).toMatchObject({
      texts: [MID_GAME, DEAL_2],
      faults: [expect.stringMatching(/^line 2: "d.txt#1"/)],
    });
  });
});

describe("other programs' output", () => {
  it("reads Klondike-Solver's printout, with the lines after it", () => {
    const after =
      'Minimum Moves Needed: 86\n\nMinimal solution in 99 moves. Took 12 ms.\n24 F2 DR1 4C 7S 7H 1D 2H 3S 5C 6D\n';
    expect(read((PRINTOUT + after).repeat(2))).toMatchObject({ faults: [], texts: [DEAL_2, DEAL_2] });
  });

  it('reads a game in progress as it and KSolve print one', () => {
    const piles = [
      ...['5S KD', '7S 8H 9S TD JS QH KC', 'JD QS', '4H -2H-3S', '7D 8S 9D -JC-6S-6C', '3D 4S 5D -3H-2S-QC'],
      ...[
        '4D -QD-6D',
        'KS -TS-6H-7H-8C-TC',
        '9C 8D 9H KH 2D 5C JH 7C AH 5H TH',
        '4C 3C 2C AC',
        'AD',
        'AS',
        '',
      ],
    ];
    const labels = [
      'WASTE',
      ...BARE.map((_, i) => `TABLEAU ${i + 1}`),
      'STOCK',
      'CLUBS',
      'DIAMONDS',
      'SPADES',
      'HEARTS',
    ];
    expectDeal(piles.map((pile, i) => `${i}: ${pile}`).join('\n'), MID_GAME);
    expectDeal(piles.map((pile, i) => `${labels[i].padEnd(9)}: ${pile}`).join('\n'), MID_GAME);
  });

  it("reads MinimalKlondike's, and checks its picture against its digits", () => {
    const picture = ROWS.map((row, i) => `${'   '.repeat(i)}+${row.join(' ')}`).join('\n');
    const text = `Deal: ${DEAL_2_AS.digits}\n  A        B  C  D  E\n\n  F  G  H  I  J  K  L\n${picture}\n\n ${STOCK}\n\nMoves: AH KD @AC JC\n`;
    expectDeal(text);
    expectDeal(`Deal: ${DEAL_2_AS.digits}`);
    expectRefusal(text.replace('8D 4D', '4D 8D'), 'line 6: these cards are not the fresh deal');
  });

  it('reads digits that a mail has wrapped', () => expectDeal(DEAL_2_AS.digits.replace(/.{76}/g, '$&\n')));

  it.each(['R 5', 'Ran: 5'])("names KSolve's %s as unsupported", (line) =>
    expect(read(`${line}\n7`)).toMatchObject({
      names: ['7'],
      faults: [expect.stringContaining("KSolve's own")],
    }),
  );

  it("reads Solvitaire's own printing, and its ranks as numbers", () => {
    const json = { ...JSON.parse(DEAL_2_AS.solvitaire), foundations: ['', '', '', ''], waste: '' };
    const printed = JSON.stringify(json, null, 4);
    expectDeal(
      printed.replace(/"([AJQK])(.)"/g, (_, rank, suit) => `"${{ A: 1, J: 11, Q: 12, K: 13 }[rank]}${suit}"`),
    );
    expectDeal(printed.replace(/"\w\w?[cdhs]"/g, '"##"'), DEAL_2.replace(/<..>/g, '<?>'));
    const up = [...'CDHS'].map((suit) => [...Array(12).keys()].map((below) => below + 1 + suit));
    const last = { 'tableau piles': ['', ['KC'], '', ['KD'], ['KH'], ['KS'], ''], foundations: up };
    expect(read(JSON.stringify(last, null, 4)).texts[0]).toMatch(/^1:\n2: KC\n3:\n4: KD\n/);
  });

  it('reads cards run together, and asks which way a foreign stock runs', () => {
    const lines = BARE.map(
      (column, i) => `Tableau${i + 1}: ${column.replace(/..$/, '|$&').replaceAll(' ', '')}`,
    );
    const text = `Stock: ${BACKWARDS.replaceAll(' ', '')}\n${lines.join('\n')}\nDrawCount: 3`;
    expect(parseDealFile(text).faults).toMatchObject([
      { code: 'missing-option', remedy: { option: 'order', values: ['columns', 'columns-stock-reversed'] } },
    ]);
    expectDeal(text, DEAL_2, { order: 'columns-stock-reversed' });
    expectDeal(MID_GAME.replace(/> (?=\w)/g, '|').replace(/[<>]|(?<=\w) (?=\w)/g, ''), MID_GAME);
    expectDeal(MID_GAME.replaceAll(' ', '|'), MID_GAME);
  });

  it('reads cards in words', () => {
    const ranks = { A: 'Ace', 2: 'Two', 3: 'Three', 8: 'Eight', T: 'Ten', J: 'Jack', Q: 'Queen', K: 'King' };
    const suits = { C: 'Clubs', D: 'Diamonds', H: 'Hearts', S: 'Spades' };
    const inWords = (text, say) =>
      text.replace(/\b(\w)([CDHS])\b/g, (_, r, s) => say(ranks[r] ?? r, suits[s]));
    const list = [...BARE, STOCK].join(' ').replaceAll(' ', '\n');
    expectDeal(
      inWords(list, (rank, suit) => `${suit} ${rank}`),
      DEAL_2,
      { order: 'columns' },
    );
    expectDeal(inWords(DEAL_2, (rank, suit) => `${rank} of ${suit}`.toLowerCase()));
  });
});

describe('lines without labels', () => {
  it('are columns or rows where their lengths say so, wherever the stock stands', () => {
    const rows = [...ROWS.map((row) => row.join(' ')), STOCK].join('\n');
    const columns = [BACKWARDS, ...BARE].join('\n');
    expectDeal(columns, DEAL_2, { order: 'columns-stock-reversed' });
    expectDeal(rows, DEAL_2, { order: 'rows' });
    expectRefusal(columns, 'set order to columns or columns-stock-reversed');
    expectRefusal(columns, 'the lines give columns, not rows', { order: 'rows' });
    expectRefusal(rows, 'the lines give rows, not columns', { order: 'columns' });
  });

  it('are refused where their marks show columns that run the other way', () => {
    const turned = COLUMNS.map((column) => column.split(' ').reverse().join(' '));
    expectRefusal([...turned, STOCK].join('\n'), 'lies under a covered card', { order: 'columns' });
  });

  it('are refused when they are pieces of a screen', () => {
    const grid = `-- Tableau --\n${ROWS.map((row) => row.join('\t')).join('\n')}\n-- Deck --\n${BACKWARDS}`;
    const boxed = [...EXPOSED_FIRST, STOCK].join('\n').replace(/(\w\w) /g, '|•$1•|');
    for (const text of [grid, boxed]) expect(read(text, { order: 'rows' }).texts).toEqual([]);
  });
});

describe('the unseen rest', () => {
  const faceUp = DEAL_2.replace(/<..> |stock.*\n/g, '');

  it.each([
    '5H 8S TS 9H TH 8C 2D',
    faceUp,
    `${faceUp}stock: 24 cards`,
    FRESH_GAME.replace(/stock.*/, ''),
    FRESH_GAME.replace('<?> <?> <?> <?> TH', '4 cards TH'),
  ])('of a fresh game need not be typed: %j', (text) => expectDeal(text, FRESH_GAME));

  it('is what the waste leaves', () => {
    const drawn = FRESH_GAME.replace(' ? ? ?\n', '\nwaste: 8D 4D 7H\n');
    expectDeal(`${faceUp}waste: 8D 4D 7H`, drawn);
    expectDeal(`${faceUp}stock: 21 cards\nwaste: 8D 4D 7H`, drawn);
    const midGame = MID_GAME.replace(/<..>/g, '<?>');
    expectDeal(midGame.replace(/stock.*/, ''), midGame.replace(/stock.*/, `stock:${' ?'.repeat(11)}`));
  });

  it('never stands for a stock that was lost or mistyped', () => {
    expectRefusal(DEAL_2.replace(/stock.*/, 'waste: 2C'), '29 cards given');
    expectRefusal(DEAL_2.replace(/stock.*/, '').replace('<9S>', ''), '27 cards given');
    expectRefusal(`${faceUp}stok: ${STOCK}`, 'is it "stock:"?');
    expectRefusal(`${faceUp}stok: 24 cards`, 'is it "stock:"?');
    expectRefusal(`${faceUp}stock: 21 cards`, 'marked ?');
    expectRefusal(FRESH_GAME.replace('<?>', '<>'), 'line 2: a <> holds no card');
    expectRefusal(faceUp.replace('3: TS\n', ''), '6 cards given');
    expect(read(`7\n\n5H 8S TS 9H TH 8C 2D`, { allowUnseen: true }).names).toEqual(['7']);
    expect(faultOf(faceUp)).toContain('unseen');
  });
});
