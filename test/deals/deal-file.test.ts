import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDealFile } from '../../src/deals/deal-file.js';
import { eachDeal } from '../../src/deals/deal-source.js';
import { formatText } from '../../src/deals/formats/text.js';
import { FORMAT_NAMES, formatPosition } from '../../src/deals/formats/write.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { playedGame } from '../support/random-play.js';
import { faultOf, read } from './read.js';
import { DEAL_2, DEAL_2_AS, MID_GAME } from './samples.js';

const SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };
const RETYPINGS = {
  'as written': (text) => text,
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
  tens: (text) => text.replace(/\bT(?=[CDHS]\b)/g, '10'),
  symbols: (text) => text.replace(/(?<=\b[2-9ATJQK])[CDHS]\b/g, (suit) => `${SYMBOLS[suit]}\ufe0f`),
  commas: (text) => text.replaceAll(' ', ', '),
  'bare commas': (text) => text.replaceAll(' ', ','),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'a title and a footer': (text) => `My game, as of 3 May\nDeal: 17\n${text}Saved at 10 to 6\n`,
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  indented: (text) => text.replace(/^/gm, '  '),
  'no last newline': (text) => text.trimEnd(),
};

describe.each(Object.entries(RETYPINGS))('a file with %s', (how, retype) => {
  const formats = Object.entries(DEAL_2_AS).filter(
    ([name]) => name !== 'solvitaire' || !/case|commas|tabs/.test(how),
  );
  it.each(formats)('reads as %s', (_, text) =>
    expect(read(retype(text))).toMatchObject({ faults: [], texts: [DEAL_2] }),
  );
  it('reads mid-game', () => expect(read(retype(MID_GAME))).toMatchObject({ faults: [], texts: [MID_GAME] }));
});

describe('formats', () => {
  it('reads back whatever it writes', () => {
    const written = new Set();
    fc.assert(
      fc.property(playedGame(), ({ game, start, position }) => {
        for (const layout of [start, position]) {
          for (const format of FORMAT_NAMES) {
            let text: string;
            try {
              text = formatPosition(layout, format, game);
            } catch (error) {
              expect(error.message).toMatch(/^the (?!text)\w+ format cannot hold/);
              continue;
            }
            written.add(format);
            expect(read(text, { game })).toMatchObject({ faults: [], texts: [formatText(layout)] });
          }
        }
      }),
      { seed: 2, numRuns: 150 },
    );
    expect(written.size).toBe(FORMAT_NAMES.length);
  });

  it("follows Solvitaire's conventions: case for covered cards, and the stock drawn from its end", () => {
    const json = JSON.parse(DEAL_2_AS.solvitaire);
    expect(json['tableau piles'][2]).toEqual(['10c', 'Jc', '10S']);
    expect(json.stock.at(-1)).toBe('8D');
    expect(faultOf(DEAL_2_AS.solvitaire.toLowerCase())).toContain('column 1 has 1 card covered');
  });

  it("reads lonelybot's four foundations, pretty-printed in a list", () => {
    const [{ position }] = eachDeal(parseDealFile(MID_GAME).source);
    const { foundations, ...json } = JSON.parse(formatPosition(position, 'solvitaire'));
    json.foundation = [[], ['AD'], foundations.slice(0, 4), ['AS']];
    expect(read(JSON.stringify([json, json], null, 2)).texts).toEqual([MID_GAME, MID_GAME]);
  });

  it('reads a fresh deal with no marks, a wrapped stock and other labels', () => {
    for (const text of [
      DEAL_2.replace(/[<>]/g, ''),
      DEAL_2.replace('3C 2S', '3C\n  2S'),
      DEAL_2.replace(/^(\d):/gm, 'Column $1:'),
      DEAL_2.replace(/^(\d):/gm, '$1.'),
      DEAL_2.replaceAll(':', ''),
      `${DEAL_2}waste: (empty)\nfoundations: -\npass 1`,
    ]) {
      expect(read(text)).toMatchObject({ faults: [], texts: [DEAL_2] });
    }
  });

  it('reads unseen cards only for a job that can use them', () => {
    const text = DEAL_2.replace(/<..>/g, '?');
    expect(read(text, { allowUnseen: true }).texts).toEqual([DEAL_2.replace(/<..>/g, '<?>')]);
    expect(faultOf(text)).toContain('unseen');
  });

  it('asks for the order of a bare list, and follows it', () => {
    const byColumn = DEAL_2.replace(/\w+:|[<>]/g, '');
    expect(faultOf(byColumn)).toContain('set order to columns or columns-stock-reversed');
    expect(read(byColumn, { order: 'columns' }).texts).toEqual([DEAL_2]);
    const [{ position }] = eachDeal(
      parseDealFile(byColumn.replaceAll('\n', ' '), { order: 'rows-stock-reversed' }).source,
    );
    expect(formatText(position)).toMatch(/^1: 5H\n2: <9S> TD\n.*stock: 6S 3H/s);
  });
});

describe('a file of many deals', () => {
  it('mixes formats, numbers and comments', () => {
    const text = `# a list\nGame: 37547\n${Object.values(DEAL_2_AS).join('')}4-5\n{"deal":"kpat:1"}\n`;
    const { names, texts, faults } = read(text, { name: 'f' });
    expect(faults).toEqual([]);
    expect(names).toEqual(['ks:37547', 'f#2', 'f#3', 'f#4', 'f#5', 'f#6', 'f#7', 'f#8', '4', '5', 'kpat:1']);
    expect(texts.slice(1, 8)).toEqual(Array(7).fill(DEAL_2));
  });

  it('gives a pass to the position that it stands with', () => {
    expect(read(`${DEAL_2}\npass: 2\n${MID_GAME}`).texts).toEqual([DEAL_2, `${MID_GAME}pass: 2\n`]);
    expect(read(`${MID_GAME}pass: 2\n\n${DEAL_2}`).texts).toEqual([`${MID_GAME}pass: 2\n`, DEAL_2]);
  });

  it.each(Object.entries(DEAL_2_AS))('keeps the good deals round one cut short, as %s', (_, text) => {
    const { faults, names } = read(`${text}${text.slice(0, -19)}\n${text}`);
    expect(names).toEqual(['deal#1', 'deal#3']);
    expect(faults).toEqual([expect.stringMatching(/^(the deal that starts on )?line \d+: /)]);
  });

  it('names a line that is no number in a list of numbers', () => {
    const { names, faults } = read('Hard deals\n1\n2x\nthree\n4, 5\n');
    expect(names).toEqual(['1', '4', '5']);
    expect(faults.map((fault) => fault.slice(0, 7))).toEqual(['line 3:', 'line 4:']);
  });

  it('does not take a number that touches a layout for a deal', () => {
    expect(read(`17\n${DEAL_2}`)).toMatchObject({
      texts: [DEAL_2],
      faults: [expect.stringContaining('put # before a title')],
    });
    expect(read(`17\n\n${DEAL_2}`).names).toEqual(['17', 'deal#2']);
  });

  it('reads a long row of numbers', () => {
    const numbers = Array.from({ length: 1000 }, (_, i) => String(2 * i));
    for (const joint of [' ', ', ']) expect(read(numbers.join(joint)).names).toEqual(numbers);
  });

  it('reads one entry alone', () => {
    expect(read('7\nbad:1\n9', { only: 3 })).toMatchObject({
      faults: [],
      texts: [formatText(numberedDeal(9))],
    });
    expect(() => read('7', { only: 2 })).toThrow('no deal #2');
  });
});

describe('a bad position', () => {
  it.each([
    [DEAL_2.replace('8S', '5H'), 'line 2: duplicate card 5H, in column 1 and column 2; 8S is missing'],
    [DEAL_2.replace(' 6S', ''), 'line 1: 51 cards given: 6S is missing'],
    [DEAL_2.replace('9H', '9X'), 'line 4: unknown card "9X"'],
    [DEAL_2.replace('<JC> TS', 'JC TS'), 'line 3: column 3 is out of order: TS cannot lie on the face-up JC'],
    [DEAL_2.replace('<TC>', 'TC'), 'line 3: the face-up TC lies under a covered card'],
    [DEAL_2.replace('1: 5H', '1: <6S> 5H').replace(' 6S\n', '\n'), 'line 1: column 1 has 1 card covered'],
    [DEAL_2.replace('1: 5H', '1:').replace(' 6S', ' 6S 5H'), 'line 8: the stock and waste hold 25 cards'],
    [DEAL_2.replace('stock', 'stok'), 'line 8: "stok: 8D'],
    [DEAL_2.replace('4:', '3:'), 'line 4: a second line for column 3'],
    [`${DEAL_2}pas: 2`, 'line 9: "pas: 2" names no pile'],
    [`${DEAL_2}pass: 0`, 'line 9: the pass must be'],
    [MID_GAME.replace('4C AD', '5C AD'), 'line 8: duplicate card 5C, in the foundations and the stock'],
    [MID_GAME.replace(/[<>]/g, ''), 'line 3: column 3 is not one run, and no card is marked as covered'],
    [formatText(numberedDeal(1, 'easthaven')), 'the layout fits Easthaven: set game to easthaven'],
    [DEAL_2_AS.digits.slice(0, 93), 'line 1: a deal in digits has 156 of them, not 93'],
    [DEAL_2_AS.digits.replace('053', '055'), 'card 1 is 055'],
    ['{"tableau piles": 3}', '"tableau piles" must hold a list'],
    [`{"tableau piles":${'['.repeat(1e5)}}`, 'nested more than'],
    ['{"deal":"1","rules":{"game":"double"}}', 'for the game "double"'],
  ])('case %#', (text, message) =>
    expect(read(text)).toMatchObject({ texts: [], faults: [expect.stringContaining(message)] }),
  );

  it('is past the limit on passes', () => {
    expect(faultOf(`${MID_GAME}pass: 4`, { passes: 3 })).toContain('in pass 4, but the rules allow 3');
  });
});
