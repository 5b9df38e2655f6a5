import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { UNSEEN } from '../../src/game/cards.js';
import { applyMove, FOUNDATION, legalMoves, runStart } from '../../src/game/moves.js';
import { clonePosition } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { describeRules } from '../../src/game/rules.js';
import { movableRuns, moveWholeRun, playOut } from '../../src/players/play-out.js';
import { parsePlayer } from '../../src/players/player.js';
import { PlainStrategy, TIP_NAMES } from '../../src/players/tips.js';
import { YAN } from '../../src/players/yan.js';
import { seededRandom } from '../support/small-positions.js';
import { DRAW_1, DRAW_3, EVERY_GAME, shuffleUnseen } from './table.js';

const BLIND = ['plain', 'careful', ...TIP_NAMES, TIP_NAMES.join('+')].map(parsePlayer);
const deals = (count, { game }) => Array.from({ length: count }, (_, index) => numberedDeal(index + 1, game));

describe.each(EVERY_GAME.map((rules) => [describeRules(rules), rules]))('%s', (_, rules) => {
  test('every game ends, and replays to where it says', () => {
    for (const [index, start] of deals(25, rules).entries()) {
      const untouched = clonePosition(start);
      for (const player of [...BLIND, parsePlayer('yan'), ...(index < 5 ? [parsePlayer('rollout:1')] : [])]) {
        const { won, moves, position } = player.play(start, rules);
        expect(replay(start, moves, rules)).toEqual({ won, position });
      }
      expect(start).toEqual(untouched);
    }
  });

  test("shuffling the unseen cards leaves each blind player's next move the same", () => {
    const pick = seededRandom(1);
    let changed = 0;
    for (const start of deals(25, rules)) {
      for (const player of BLIND) {
        const { moves } = player.play(start, rules);
        const { position } = replay(start, moves.slice(0, pick(moves.length)), rules);
        const nextMove = (from) => player.play(from, rules).moves[0];
        const shuffled = shuffleUnseen(position, pick);
        expect(nextMove(shuffled)).toEqual(nextMove(position));
        if (JSON.stringify(shuffled) !== JSON.stringify(position)) changed++;
      }
    }
    expect(changed).toBeGreaterThan(150);
  });

  test('the view shows the cards that have been face up, and no others', () => {
    for (const start of deals(3, rules)) {
      const position = clonePosition(start);
      playOut(start, rules, new PlainStrategy([]), (view, _, move) => {
        const columns = position.columns.map(({ cards, covered }) => ({
          cards: cards.map((card, index) => (index < covered ? UNSEEN : card)),
          covered,
        }));
        const stock = position.stock.map((card) => (position.pass === 1 ? UNSEEN : card));
        expect(view).toEqual({ ...position, columns, stock });
        applyMove(position, move, rules);
      });
    }
  });

  test('the short cuts change no choice', () => {
    const random = seededRandom(2);
    for (const start of deals(40, rules)) {
      for (const strategy of [new PlainStrategy(TIP_NAMES.filter(() => random(2) === 0)), YAN]) {
        const choose = (view, _, moment) => {
          const movable = view.columns.reduce(
            (bits, _, from) => bits | (moveWholeRun(view, from, rules) ? 1 << from : 0),
            0,
          );
          if (movableRuns(view, rules) !== movable) expect.fail('the movable runs differ');
          return strategy.choose(view, rules, moment === 'drew' ? 'moved' : moment);
        };
        expect(playOut(start, rules, { ...strategy, choose })).toEqual(playOut(start, rules, strategy));
      }
    }
  });
});

test.each([
  ['plain', DRAW_1, 0.261],
  ['careful', DRAW_1, 0.394],
  ['plain', DRAW_3, 0.064],
  ['careful', DRAW_3, 0.121],
])("%s comes near the article's rate (%#)", (name, rules, published) => {
  const player = parsePlayer(name);
  const wins = deals(5000, rules).filter((start) => player.play(start, rules).won).length;
  expect(Math.abs(wins / 5000 - published)).toBeLessThan(0.015);
});

describe('rollouts', () => {
  const rules = { ...DRAW_3, worryBack: true };
  const yan = (position) => playOut(position, rules, YAN);

  /** The definition, with nothing remembered. */
  function wins(start, level) {
    const own = yan(start);
    if (own.won || level === 0) return own.won;
    const position = clonePosition(start);
    return [...own.moves, undefined].some((ownMove) => {
      const found = legalMoves(position, rules).some((move) => {
        const source = position.columns[move.from];
        const splitsRun = source && move.to !== FOUNDATION && source.cards[runStart(source)] !== move.card;
        const changesGap = source?.cards[0] === move.card && position.columns[move.to]?.cards.length === 0;
        return !splitsRun && !changesGap && wins(replay(position, [move], rules).position, level - 1);
      });
      if (ownMove) applyMove(position, ownMove, rules);
      return found;
    });
  }

  test.each([
    [1, 100],
    [2, 12],
  ])('level %i wins the deals that its definition does', (level, count) => {
    const starts = deals(count, rules);
    const won = starts.map((start) => parsePlayer(`rollout:${level}`).play(start, rules).won);
    expect(won).toEqual(starts.map((start) => wins(start, level)));
    expect(won.filter(Boolean).length).toBeGreaterThan(starts.filter((start) => yan(start).won).length);
  });
});
