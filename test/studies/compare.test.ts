import { describe, expect, test, vi } from 'vitest';
import { dealRange, eachDeal } from '../../src/deals/deal-source.js';
import { lineLength } from '../../src/game/moves.js';
import { countCovered } from '../../src/game/position.js';
import { scoreLine } from '../../src/game/scoring.js';
import { compare } from '../../src/index.js';
import { parsePlayer } from '../../src/players/player.js';
import { decide } from '../../src/solver/solver.js';
import { Standings } from '../../src/studies/compare/comparison.js';
import { chooseContest } from '../../src/studies/compare/contest.js';
import { playContest } from '../../src/studies/compare/deal-games.js';
import { DRAW_1, DRAW_3, EVERY_GAME } from '../players/table.js';

vi.mock('../../src/solver/solver.js', { spy: true });

const BUDGET = { maxNodes: 5000, memoryMb: 4 };
const VEGAS = { ...DRAW_1, passes: 1 };
function compared(last, rules, choices, limits = BUDGET) {
  const contest = chooseContest(choices);
  const standings = new Standings(rules, contest);
  for (const { name, position } of eachDeal(dealRange(1, last, rules.game)))
    standings.add(name, playContest(position, rules, { ...contest, ...limits }));
  return standings.summary();
}
const positions = (last) => [...eachDeal(dealRange(1, last))].map(({ position }) => position);
const gamesOf = (name, last, rules) => positions(last).map((start) => parsePlayer(name).play(start, rules));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('the totals are those of the games, against plain even where it is not listed', () => {
  const [plain, careful] = ['plain', 'careful'].map((name) => gamesOf(name, 100, DRAW_1));
  const wins = careful.filter(({ won }) => won);
  const { players, ceiling } = compared(100, DRAW_1, { players: ['careful'] });
  expect(players).toMatchObject([
    {
      name: 'careful',
      wins: wins.length,
      rate: wins.length / 100,
      shareOfCeiling: wins.length / ceiling.winnable,
      gained: careful.filter(({ won }, deal) => won && !plain[deal].won).length,
      lost: careful.filter(({ won }, deal) => !won && plain[deal].won).length,
      meanMovesInWin: mean(wins.map(({ moves }) => lineLength(moves))),
      meanCoveredInLoss: mean(
        careful.filter(({ won }) => !won).map(({ position }) => countCovered(position)),
      ),
      published: { rate: 0.394 },
    },
  ]);
});

test('no figure is set beside rules that it was not published for', () => {
  const published = (rules) =>
    compared(1, rules, { players: ['plain', 'yan'], ceiling: false }).players.map(
      ({ published }) => published?.rate,
    );
  expect(published(DRAW_3)).toEqual([0.064, undefined]);
  expect(published({ ...DRAW_3, worryBack: true })).toEqual([0.064, 0.1305]);
  expect(published({ ...DRAW_3, passes: 3 })).toEqual([undefined, undefined]);
});

test('each winnable deal that a player loses has one mistake', () => {
  const { ceiling, players } = compared(20, DRAW_3, { players: ['careful'], mistakes: true });
  const [{ wins, mistakes }] = players;
  expect(Object.values(mistakes).reduce((sum, count) => sum + count)).toBe(ceiling.winnable - wins);
  expect(Object.keys(mistakes)).toContain('waste to column');
});

test('under Vegas scoring, the mean return is that of the scores, and below the best', () => {
  const { ceiling, players } = compared(20, VEGAS, { players: ['plain'], scoring: 'vegas' });
  const scores = gamesOf('plain', 20, VEGAS).map(({ moves }, deal) =>
    scoreLine(positions(20)[deal], moves, VEGAS, 'vegas'),
  );
  const { mean: paid, interval } = players[0].meanReturn;
  expect(paid).toBe(mean(scores));
  expect(interval[0]).toBeLessThan(paid);
  expect(ceiling.meanReturn.mean).toBeGreaterThan(paid);
});

test.each(EVERY_GAME.filter(({ game }) => game === 'klondike'))(
  'no player beats the solver in $game (%#)',
  (rules) => {
    const { ceiling, players } = compared(10, rules, { players: ['plain', 'careful', 'yan'] });
    for (const { wins } of players) expect(wins).toBeLessThanOrEqual(ceiling.winnable);
  },
);

describe("a player's game as evidence", () => {
  test('settles a deal that the budget left open', () => {
    const { ceiling, players } = compared(30, DRAW_1, { players: ['plain'] }, { maxNodes: 1 });
    expect(ceiling.winnable).toBeGreaterThanOrEqual(players[0].wins);
    expect(players[0].wins).toBeGreaterThan(0);
    expect(ceiling.unknown).toBeGreaterThan(0);
  });

  test('stops the run if it wins an unwinnable deal', () => {
    vi.mocked(decide).mockReturnValue({ verdict: 'unwinnable' });
    expect(() => compared(30, DRAW_1, {})).toThrow(/^\S+ won a deal that the solver calls unwinnable$/);
    vi.mocked(decide).mockReset();
  });

  test('stops the run if it is paid more than the best', () => {
    vi.mocked(decide).mockReturnValueOnce({ verdict: 'unwinnable', score: -52, optimal: true });
    expect(() => compared(1, VEGAS, { scoring: 'vegas' })).toThrow(/was paid more/);
  });
});

describe('on threads', () => {
  test('gives the same result, with progress', async () => {
    const onProgress = vi.fn();
    const result = await compare('1-40', { draw: 3, ...BUDGET, memoryMb: 8, jobs: 2, onProgress });
    expect(result).toEqual(compared(40, DRAW_3, {}));
    expect(onProgress).toHaveBeenLastCalledWith(40, 40);
  });
});
