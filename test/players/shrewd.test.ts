import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { FOUNDATION, WASTE } from '../../src/game/moves.js';
import { formatMove } from '../../src/game/notation.js';
import { clonePosition } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { describeRules } from '../../src/game/rules.js';
import { seenAfter } from '../../src/game/unseen.js';
import { parsePlayer } from '../../src/players/player.js';
import { RULE_CARDS, ruleCardFor, SHREWD_RULE_NAMES, TERMS } from '../../src/players/shrewd/rule-cards.js';
import { klondike } from '../support/cli.js';
import { seededRandom } from '../support/small-positions.js';
import { DRAW_1, DRAW_3, EVERY_GAME, shuffleUnseen } from './table.js';

const MANUAL = readFileSync(new URL('../../docs/how-to-win.md', import.meta.url), 'utf8').replace(
  /\s+/g,
  ' ',
);
const SHREWD = parsePlayer('shrewd');
const THREE_PASSES = { ...DRAW_1, passes: 3 };
const deals = (count, { game }) => Array.from({ length: count }, (_, index) => numberedDeal(index + 1, game));

test.each(Object.values(RULE_CARDS))(
  'the card "$title" is short, and the manual has it word for word',
  (card) => {
    const parts = [card.opening, ...Object.values(card.rules), card.ties];
    expect(Object.keys(card.rules).length).toBeLessThanOrEqual(7);
    expect(parts.join(' ').split(' ').length).toBeLessThanOrEqual(200);
    for (const part of [...parts, TERMS]) expect(MANUAL).toContain(part);
  },
);

describe.each([...EVERY_GAME, THREE_PASSES].map((rules) => [describeRules(rules), rules]))(
  '%s',
  (_, rules) => {
    test('every game ends and replays, with any rule off, and from any point', () => {
      const pick = seededRandom(2);
      for (const dealt of deals(4, rules)) {
        const { moves: opening } = parsePlayer('plain').play(dealt, rules);
        const { position: start } = replay(dealt, opening.slice(0, pick(opening.length)), rules);
        const untouched = clonePosition(start);
        for (const name of ['shrewd', ...SHREWD_RULE_NAMES.map((rule) => `shrewd:no-${rule}`)]) {
          const { won, moves, position } = parsePlayer(name).play(start, rules);
          expect(replay(start, moves, rules)).toEqual({ won, position });
        }
        expect(start).toEqual(untouched);
      }
    });

    test('its game is the same until a card that was shuffled turns up', () => {
      const pick = seededRandom(1);
      for (const start of deals(10, rules)) {
        const shuffled = shuffleUnseen(start, pick);
        const games = [start, shuffled].map((deal) => SHREWD.play(deal, rules).moves);
        const parts = games[0].findIndex(
          (move, at) => !games[1][at] || formatMove(move) !== formatMove(games[1][at]),
        );
        const shared = games[0].slice(0, parts < 0 ? undefined : parts);
        if (parts >= 0)
          expect(seenAfter(start, shared, rules)).not.toEqual(seenAfter(shuffled, shared, rules));
      }
    });
  },
);

test('at draw 3, the order of the stock cards that have not come on top changes no choice', () => {
  let compared = 0;
  for (const start of deals(60, DRAW_3)) {
    const other = clonePosition(start);
    for (let at = 0; at < 24; at += 3)
      [other.stock[at], other.stock[at + 1]] = [start.stock[at + 1], start.stock[at]];
    const [first, second] = [start, other].map((deal) => SHREWD.play(deal, DRAW_3).moves);
    const shown = first.findIndex((move) => move.from === WASTE) + 1;
    expect(second.slice(0, shown)).toEqual(first.slice(0, shown));
    compared += shown;
  }
  expect(compared).toBeGreaterThan(600);
});

test.each([
  [DRAW_1, 0.62],
  [DRAW_3, 0.17],
  [THREE_PASSES, 0.44],
])('it wins far more than careful, and each rule of its card changes a game: %j', (rules, least) => {
  const starts = deals(300, rules);
  expect(starts.filter((start) => SHREWD.play(start, rules).won).length / starts.length).toBeGreaterThan(
    least,
  );
  const gameOf = (player, start) => player.play(start, rules).moves.map(formatMove).join();
  const matters = (rule) =>
    starts
      .slice(0, 30)
      .some((start) => gameOf(parsePlayer(`shrewd:no-${rule}`), start) !== gameOf(SHREWD, start));
  expect(SHREWD_RULE_NAMES.filter(matters)).toEqual(Object.keys(ruleCardFor(rules).rules));
});

test('each move has a reason that fits it', () => {
  for (const rules of [DRAW_1, DRAW_3, THREE_PASSES]) {
    for (const start of deals(10, rules)) {
      const { moves } = SHREWD.play(start, rules);
      const reasons = SHREWD.reasons(start, rules);
      expect(reasons).toHaveLength(moves.length);
      moves.forEach((move, at) => {
        if (move.kind !== 'card') return;
        expect(ruleCardFor(rules).rules).toHaveProperty(reasons[at].split(':')[0]);
        if (reasons[at].startsWith('safe')) expect(move.to).toBe(FOUNDATION);
      });
    }
  }
});

test('a rule is switched off by name', () => {
  expect(parsePlayer('Shrewd:no-twin:no-safe').name).toBe('shrewd:no-safe:no-twin');
  expect(() => parsePlayer('shrewd:no-such')).toThrow('shrewd:no-RULE (safe, plan');
});

test("play names the rule behind each move, as the manual's deal shows", () => {
  const [, deal] = /klondike play (\d+) --draw 1 --player shrewd/.exec(MANUAL);
  const { stdout } = klondike(`play ${deal} --draw 1 --player shrewd`);
  const quoted = MANUAL.match(/\w\w:\w-\w Move [^()]*\([^()]*\)/g);
  expect(quoted.length).toBeGreaterThan(5);
  for (const row of quoted) expect(stdout.replace(/\s+/g, ' ')).toContain(row);
});
