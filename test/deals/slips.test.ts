import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseText } from '../../src/deals/formats/text.js';
import { parseMoveList } from '../../src/deals/move-list.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { InputError } from '../../src/game/input-error.js';
import { formatMoves } from '../../src/game/notation.js';
import { chooseRules } from '../../src/game/rules.js';
import { drawBoard } from '../../src/report/board.js';
import { read } from './read.js';
import { DEAL_2, DEAL_2_AS, MID_GAME, PRINTOUT } from './samples.js';

const RUNS = { seed: 11, numRuns: 600 };
const SECOND_PASS = `${MID_GAME}pass: 2\n`;

/** One changed, dropped or added character, or a doubled line. `#` is left out, since a comment is no slip. */
function withOneSlip(text: string) {
  const lines = text.match(/.*\n/g) ?? [];
  const put = fc.constantFrom('', ...'xlaeKSH0125 .,:;-=/<>?"{\n');
  return fc.oneof(
    {
      weight: 30,
      arbitrary: fc
        .noBias(fc.tuple(fc.nat(text.length - 1), fc.nat(1), put))
        .map(([at, cut, key]) => text.slice(0, at) + key + text.slice(at + cut)),
    },
    fc.nat(lines.length - 1).map((at) => lines.toSpliced(at, 0, lines[at]).join('')),
  );
}

describe('one slip', () => {
  const withoutPass = (text: string) => text.replace(/^pass: \d+\n/m, '');

  it.each(
    Object.entries({
      ...DEAL_2_AS,
      printout: PRINTOUT,
      'a later pass': SECOND_PASS,
      'a pass on top': `pass: 2\n${MID_GAME}`,
      'a board': `${drawBoard(parseText(SECOND_PASS))}\n`,
      'several layouts': SECOND_PASS + DEAL_2 + DEAL_2_AS.pysol + DEAL_2_AS.digits + DEAL_2_AS.solvitaire,
    }),
  )('in %s gives the same cards or a fault', (_, sample) => {
    const clean = read(sample).texts;
    fc.assert(
      fc.property(withOneSlip(sample), (text) => {
        let result: ReturnType<typeof read>;
        try {
          result = read(text, { allowUnseen: true });
        } catch (error) {
          if (error instanceof InputError) return;
          throw error;
        }
        // The text may now plainly give another pass, or leave a card unseen.
        const pass = /^\W*pass\W*?(\d+)\W*$/im.exec(text)?.[1] ?? '2';
        const meant = clean.map((deal) =>
          deal.replace('pass: 2\n', Number(pass) > 1 ? `pass: ${Number(pass)}\n` : ''),
        );
        // Where a new line break costs a fault, a piece of the broken line may be read as a deal's number.
        if (result.faults.length > 0 && text.split('\n').length > sample.split('\n').length) return;
        expect(meant).toEqual(expect.arrayContaining(result.texts));
        if (result.faults.length > 0) return;
        expect([...new Set(result.texts.map(withoutPass))]).toEqual([...new Set(clean.map(withoutPass))]);
        expect(result.texts.length).toBeGreaterThanOrEqual(clean.length);
      }),
      RUNS,
    );
  });

  it('in a layout with no stock line never moves a card into the unseen stock', () => {
    const sample = SECOND_PASS.replace(/<..>/g, '<?>').replace(/stock.*\n/, '');
    const seen = (text: string) => text.match(/\b[2-9ATJQK][CDHS]\b/g)?.length;
    fc.assert(
      fc.property(withOneSlip(sample), (text) => {
        for (const deal of read(text, { allowUnseen: true }).texts) expect(seen(deal)).toBe(seen(sample));
      }),
      RUNS,
    );
  });

  it.each(['12', '31-33', 'greenfelt:815', 'Game: 37', 'kpat:4', '{"deal":"15"}'])(
    'in %s, anywhere in a list, leaves no line unanswered',
    (name) => {
      const around = fc.constantFrom(['', '777'], ['777\n', ''], ['Hard deals\n', DEAL_2_AS.digits]);
      fc.assert(
        fc.property(withOneSlip(`${name}\n`), around, (slipped, [before, after]) => {
          const { names, faults } = read(`${before}${slipped}\n${after}`);
          if (faults.length > 0) return;
          const numbers = (text: string) => text.match(/\d+/g)?.map(Number) ?? [];
          const answered = numbers(names.filter((deal) => !deal.startsWith('deal#')).join(' '));
          expect(answered).toEqual(expect.arrayContaining(numbers(slipped)));
        }),
        RUNS,
      );
    },
  );

  it.each([
    '8S:2-4\n9S:2-5\ndraw\n7H:W-4\n',
    'draw\n8S:2-4 9S:2-5 7H:W-4\n',
    '8S on 9H\ndraw=8D/4D/7H\n7H on 8S\n',
    '1. 8S:2-4=9S\n2. draw\n',
    '24\n25 DR1 W4\n',
    'GI\nGJ @AI\n',
  ])('in the moves %j drops none of them', (sample) => {
    const readMoves = (text: string) => parseMoveList(text, numberedDeal(2), chooseRules({ draw: 3 }));
    const clean = readMoves(sample).moves;
    fc.assert(
      fc.property(withOneSlip(sample), (text) => {
        let list: ReturnType<typeof readMoves>;
        try {
          list = readMoves(text);
        } catch (error) {
          if (error instanceof InputError) return;
          throw error;
        }
        // `@` is a whole move, and `//` opens a comment.
        if (list.illegal || text.includes('//') || sample.includes('@') !== text.includes('@')) return;
        expect(list.moves.length, formatMoves(list.moves)).toBeGreaterThanOrEqual(clean.length);
      }),
      RUNS,
    );
  });
});

describe('a line that could be data', () => {
  it.each([
    'pass 3.',
    '3rd pass',
    'pass - 3',
    'pass2',
    'pass two',
    'passes: 3',
    'now on the last pass',
    'round 2',
  ])('%s refuses the layout above or below it', (line) => {
    for (const [text, number] of [
      [DEAL_2 + line, 9],
      [`${line}\n${DEAL_2}`, 1],
      [DEAL_2_AS.pysol + line, 9],
    ]) {
      expect(read(text)).toMatchObject({
        texts: [],
        faults: [expect.stringMatching(`^line ${number}: .* is it "pass: `)],
      });
    }
  });

  it.each([
    ['waste:', 'waste pile:', 'line 9: "waste pile: KD 5S" names no pile: is it "waste:"?'],
    ['waste:', 'wast:', 'line 9: "wast: KD 5S" names no pile: is it "waste:"?'],
    ['2:', 'colum 2:', 'line 2: "colum 2: QS JD" names no pile: is it "2:"?'],
    ['foundations:', 'fondations:', 'line 10: "fondations: 4C AD AS" names no pile: is it "foundations:"?'],
    ['2:', '1:', 'line 2: a second line for column 1'],
    [
      '1:',
      'l:',
      'line 1: "l: KC QH JS TD 9S 8H 7S" names no pile: use 1:, 2:…, stock:, waste:, foundations: or pass:',
    ],
  ])('is named, with %s typed as %s', (label, slip, fault) =>
    expect(read(MID_GAME.replace(label, slip))).toMatchObject({ texts: [], faults: [fault] }),
  );

  it.each([
    ['Deal 5', 'write 5,'],
    ['6 easy', 'write 6,'],
    ['greenfelt 815', 'write greenfelt:815,'],
    ['l2', 'write 12,'],
    ['1 000', 'write 1000, or 1, 000'],
    ['12 345', 'write 12345, or 12, 345'],
    ['freecell: 5', 'unknown numbering scheme'],
    ['8S:2-4 draw', 'is moves, not a deal'],
  ])('is named, with %s above a list', (line, advice) =>
    expect(read(`${line}\n7`)).toMatchObject({
      names: ['7'],
      faults: [expect.stringMatching(`^line 1: .*${advice}`)],
    }),
  );

  it.each([
    'Hard deals',
    '10 hard deals',
    'Week 3',
    'Klondike, draw 3, 3 passes',
    '2027-01-02',
    '3 May 2027',
    'Waste of time',
  ])('is not the title %s', (title) => {
    for (const data of ['2', DEAL_2, DEAL_2_AS.digits]) {
      expect(read(`${title}\n${data}`)).toMatchObject({ faults: [], texts: [DEAL_2] });
    }
  });

  it('is not a remark between the piles', () =>
    expect(read(`${MID_GAME}so far so good\npass: 2`)).toMatchObject({ faults: [], texts: [SECOND_PASS] }));
});
