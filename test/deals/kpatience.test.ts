import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDealName } from '../../src/deals/deal-name.js';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { cardOf, rankOf, SUIT_LETTERS, suitOf } from '../../src/game/cards.js';
import { legalMoves } from '../../src/game/moves.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { faultOf, read } from './read.js';

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RULES = chooseRules({ draw: 3, worryBack: true });

/** Each card's pile, height and face. KPatience's foundations take any suit, so they are given in reverse. */
function placesOf({ columns, stock, waste, foundations }) {
  const pile = (name, cards, covered) =>
    cards.map((card, height) => [card, { name, height, down: height < covered }]);
  const upTo = (top, suit) => Array.from({ length: top }, (_, below) => cardOf(below + 1, suit));
  return new Map([
    ...pile('talon', stock.toReversed(), Infinity),
    ...pile('pile', waste, 0),
    ...columns.flatMap(({ cards, covered }, index) => pile(`play${index}`, cards, covered)),
    ...foundations.flatMap((top, suit) => pile(`target${3 - suit}`, upTo(top, suit), 0)),
  ]);
}

function save(positions, current = positions.length - 1) {
  const states = positions.map((position, index) => {
    const before = index > 0 ? placesOf(positions[index - 1]) : new Map();
    const moves = [...placesOf(position)]
      .filter(([card, place]) => JSON.stringify(place) !== JSON.stringify(before.get(card)))
      .map(([card, { name, height, down }]) => {
        const turn = down === before.get(card)?.down ? '' : ` turn="face-${down ? 'down' : 'up'}"`;
        const face = `suit="${SUITS[SUIT_LETTERS[suitOf(card)]]}" rank="${RANKS[rankOf(card) - 1]}"`;
        return `<move pile="${name}" position="${height}"><card ${face}${turn}/></move>\n`;
      });
    return `<state${index === current ? ' current="true"' : ''}>\n${moves.join('')}</state>\n`;
  });
  return `<?xml version="1.0"?>\n<kpat-game game-type="klondike">\n${states.join('')}</kpat-game>\n`;
}

const FRESH = save([numberedDeal(2)]);

test('a saved game is read as the position that was on the screen, whatever was undone', () => {
  const game = fc.array(fc.nat(), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(fc.nat(1000), game, fc.nat(5), (deal, choices, undone) => {
      const positions = [numberedDeal(deal)];
      for (const choice of choices) {
        const moves = legalMoves(positions.at(-1), RULES);
        positions.push(replay(positions.at(-1), [moves[choice % moves.length]], RULES).position);
      }
      const current = Math.max(positions.length - 1 - undone, 0);
      const { faults, texts } = read(save(positions, current));
      expect({ faults, texts }).toEqual({
        faults: [],
        texts: [formatText({ ...positions[current], pass: 1 })],
      });
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('blank lines before it and CRLF change nothing', () => {
  expect(read(`\n \n${FRESH.replaceAll('\n', '\r\n')}`)).toEqual(read(FRESH));
});

test.each([
  [FRESH.replace('klondike', 'spider'), 'line 2: this saved game is "spider", not Klondike'],
  [`\n${FRESH.replace('rank="six"', 'rank="sex"')}`, 'line 5: unknown card "sex of spades"'],
  [FRESH.replace('talon', 'stock'), 'line 4: Klondike has no pile "stock"'],
  [FRESH.replace('position="0"', 'position="1"'), 'do not agree on where 6S lies'],
  [FRESH.replace(' current="true"', ''), 'no state is marked as current'],
  [FRESH.slice(0, 400), 'the XML is broken'],
  [`${FRESH}7\n`, 'line 58: the XML is broken'],
  [`<kpat-game>${'<a>'.repeat(100_000)}`, 'nested too deeply'],
  ['<?xml version="1.0"?><html/>', 'the only XML that we read'],
])('a bad save is refused with its cause: %#', (text, fault) => expect(faultOf(text)).toContain(fault));

test("OpenSpiel's state and a bare Microsoft number are refused with the real cause", () => {
  expect(() => read('WASTE       : J♦ 3♥\nFOUNDATIONS : ♠ ♥ ♣ ♦\nTABLEAUS    : \n2♣')).toThrow(
    /OpenSpiel.*another game/,
  );
  for (const number of ['3'.repeat(68), '7'.repeat(40)]) {
    expect(faultOf(number)).toContain(`write microsoft:${number}`);
    expect(() => parseDealName(number)).toThrow(`write microsoft:${number}`);
  }
});
