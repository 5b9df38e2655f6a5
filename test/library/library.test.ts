import { availableParallelism } from 'node:os';
import * as node from 'klondike-ceiling';
import { describe, expect, it } from 'vitest';
import { DEAL_2, DEAL_2_AS } from '../deals/samples.js';

const { formatDeal, hint, InputError, legalMoves, play, readDeal, readDeals, review, solve, verify } = node;
const RULES = { draw: 3 };

describe('one deal', () => {
  it('is taken in any form, and left unchanged', () => {
    const position = readDeal(2);
    const { moves } = solve(2, RULES);
    for (const deal of ['2', DEAL_2, DEAL_2_AS.solvitaire, position, { name: 'mine', position }]) {
      expect(solve(deal, RULES).moves).toEqual(moves);
    }
    expect(formatDeal(position)).toBe(DEAL_2);
  });

  it('gives plain data, with moves as strings', () => {
    const result = hint(2, { ...RULES, all: true });
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    expect(result.choices.map(({ move }) => move)).toEqual(legalMoves(2, RULES));
  });

  it('reviews a game, on this thread or another', async () => {
    const { moves } = play(2, { ...RULES, player: 'plain' });
    const { losingMove, move, better } = review(2, moves, RULES);
    const verdictAfter = (count) => solve(verify(2, moves.slice(0, count), RULES).position, RULES).verdict;
    expect([verdictAfter(losingMove - 1), move, verdictAfter(losingMove)]).toEqual([
      'winnable',
      moves[losingMove - 1],
      'unwinnable',
    ]);
    expect(await node.reviewAsync(2, moves.join(' '), RULES)).toMatchObject({ losingMove, better });
  });

  it('reports progress, gives up when told to, and starts no search inside another', () => {
    const deal = DEAL_2.replace(/<..>/g, '?');
    const options = { ...RULES, samples: 100_000, maxNodes: 5e6 };
    const seen = [];
    const { nodes } = hint(deal, { ...options, onProgress: (nodes) => seen.push(nodes) > 0 });
    expect(seen).toEqual([expect.any(Number)]);
    expect(nodes).toBeLessThan(1e6);
    expect(() => hint(deal, { ...options, onProgress: () => solve(2, RULES) })).toThrow('another search');
    expect(solve(2, RULES).verdict).toBe('winnable');
  });

  it.each([
    [() => solve(2), 'set draw to 1 or 3'],
    [() => solve(2, 3), 'must be an object'],
    [() => solve(2, { draw: '3' }), 'draw must be a whole number from 1 to 7, not "3"'],
    [() => solve(2, { draw: 3, worryback: true }), 'no option "worryback"'],
    [() => solve(2, { draw: 3, worryBack: 'no' }), 'must be true or false'],
    [() => solve(2, { draw: 3, signal: AbortSignal.timeout(1) }), 'Async'],
    [() => solve(2, { game: 'westcliff', draw: 3 }), 'leave out draw'],
    [() => solve(2.5, RULES), 'not a deal number'],
    [() => solve(undefined, RULES), 'not undefined'],
    [() => solve({ columns: [null] }, RULES), 'a deal is a number'],
    [() => solve({ ...readDeal(2), stock: [] }, RULES), 'missing'],
    [() => solve(readDeal(2), { game: 'double', draw: 3 }), 'has 9 columns'],
    [() => solve('1-2', RULES), '2 deals are given'],
    [() => play(DEAL_2.replace('<9S>', '?'), RULES), 'unseen'],
    [() => review(2, 'draw redeal', RULES), 'move 2, "redeal", is illegal'],
    [() => verify(2, [7], RULES), 'must be a list of moves'],
    [() => play(2, { ...RULES, player: 'nobody' }), 'nobody'],
    [() => readDeals([]), 'empty'],
  ])('refuses bad call %#', (call, message) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });
});

describe('many deals', () => {
  const options = { draw: 1, maxNodes: 5000 };

  it('gives the same results on any number of threads', async () => {
    const deals = ['1-20', 5, DEAL_2];
    const [alone, together] = [1, 3].map((jobs) => ({ ...options, jobs }));
    const estimate = await node.estimate(deals, alone);
    expect(estimate.deals).toBe(21);
    expect(await node.estimate(deals, together)).toEqual(estimate);
    expect(await node.compare(deals, together)).toEqual(await node.compare(deals, alone));
    const wanted = { count: 3, difficulty: 'medium' };
    expect(await node.generate({ ...together, ...wanted })).toEqual(
      await node.generate({ ...alone, ...wanted }),
    );
  });

  it('rejects when aborted from outside', async () => {
    const stop = new AbortController();
    const onProgress = (done) => done === 1 && setTimeout(() => stop.abort('enough'));
    await expect(node.estimate('1-2000000000', { ...options, signal: stop.signal, onProgress })).rejects.toBe(
      'enough',
    );
  });
});

it('calls that wait behind endless ones are answered once those are aborted', async () => {
  const stop = new AbortController();
  const endless = { ...RULES, shortest: true, timeoutSeconds: 1e6, signal: stop.signal };
  const blockers = Array.from({ length: availableParallelism() }, () =>
    node.solveAsync(2, endless).catch(String),
  );
  const hints = Array.from({ length: 10 }, () => node.hintAsync(2, RULES));
  setTimeout(() => stop.abort('enough'), 300);
  expect(new Set(await Promise.all(blockers))).toEqual(new Set(['enough']));
  for (const { move } of await Promise.all(hints)) expect(move).toBe(hint(2, RULES).move);
});

describe('for an app', () => {
  it('a seed gives its own deal, which never changes', async () => {
    const dealOf = async (seed) => (await node.generate({ ...RULES, seed }))[0].deal;
    const days = Array.from({ length: 28 }, (_, day) => `2027-02-${day + 1}`);
    expect(new Set(await Promise.all(days.map(dealOf))).size).toBe(28);
    expect(await dealOf('2027-01-01')).toMatchInlineSnapshot(`"85744673"`);
    await expect(dealOf('')).rejects.toThrow('empty');
    await expect(node.generate({ ...RULES, seed: 'a', deals: 1 })).rejects.toThrow('leave out seed');
  });

  it('a move is given in parts and in words', () => {
    expect(['8S:2-4', '7h:w-f', 'draw'].map(node.parseMove)).toEqual([
      { kind: 'card', card: node.parseCard('8S'), from: 1, to: 3 },
      { kind: 'card', card: node.parseCard('7H'), from: 'waste', to: 'foundation' },
      { kind: 'draw' },
    ]);
    expect(node.describeMove(2, '8S:2-4', RULES)).toBe(
      'Move 8♠ from column 2 onto 9♥ in column 4, turning up 9♠',
    );
    expect(() => node.describeMove(2, 'redeal', RULES)).toThrow(
      expect.objectContaining({ code: 'illegal-move' }),
    );
    expect(() => node.parseMove(7)).toThrow(expect.objectContaining({ code: 'bad-move' }));
  });
});
