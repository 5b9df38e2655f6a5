// The figures of docs/analysis.md and docs/real-games.md, on the built library: `npx tsx bench/analysis.ts PART`.
import { readFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { generate, hint, play, readDeal, review, type SolveOptions, solve, verify } from 'klondike-ceiling';
import { runCommand } from './drive-command.js';

type Rules = { draw: number };

const LONGEST_GAME = 2000;

const mean = (values: (number | boolean)[]): number =>
  values.reduce((sum: number, value) => sum + Number(value), 0) / values.length;
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const lengthOf = (moves: string[]): number => moves.filter((move) => move !== 'redeal').length;

function report(label: string, figures: object): void {
  const rounded = (_: string, value: unknown) => (typeof value === 'number' ? +value.toFixed(3) : value);
  console.log(label, JSON.stringify(figures, rounded));
}

function winnableDeals(rules: Rules, count: number, keep = (_deal: number) => true): number[] {
  const deals: number[] = [];
  for (let deal = 1; deals.length < count; deal++)
    if (keep(deal) && solve(deal, rules).verdict === 'winnable') deals.push(deal);
  return deals;
}

function besideShortest(options: Pick<SolveOptions, 'shortest' | 'timeoutSeconds'>): void {
  const file = new URL('../test/fixtures/shortest-lengths.json', import.meta.url);
  const deals: Record<'deal' | 'draw' | 'passes' | 'shortest', number>[] = JSON.parse(
    readFileSync(file, 'utf8'),
  ).deals;
  const rows = deals.flatMap(({ deal, draw, passes, shortest }) => {
    const { moves, provedShortest } = solve(deal, { ...options, draw, passes, worryBack: true });
    return moves ? { ratio: lengthOf(moves) / shortest, provedShortest } : [];
  });
  const ratios = rows.map(({ ratio }) => ratio);
  report(`${rows.length} of ${deals.length} deals won`, {
    meanExcess: mean(ratios) - 1,
    worstExcess: Math.max(...ratios) - 1,
    equal: ratios.filter((ratio) => ratio === 1).length,
    shorter: ratios.filter((ratio) => ratio < 1).length,
    proved: rows.filter(({ provedShortest }) => provedShortest).length,
  });
}

const wins = (rules: Rules) => ({
  medianMs: median(winnableDeals(rules, 500).map((deal) => solve(deal, rules).ms)),
});

function reviews(rules: Rules) {
  const plain = (deal: number) => play(deal, { ...rules, player: 'plain' });
  const rows = winnableDeals(rules, 200, (deal) => !plain(deal).won).map((deal) => {
    const { moves } = plain(deal);
    const { losingMove, ms } = review(deal, moves, rules);
    const after = (count: number) =>
      solve(verify(deal, moves.slice(0, count), rules).position, rules).verdict;
    const confirmed = losingMove
      ? after(losingMove - 1) === 'winnable' && after(losingMove) === 'unwinnable'
      : after(moves.length) === 'winnable';
    return { losingMove, confirmed, ms };
  });
  return {
    lostByAMove: rows.filter(({ losingMove }) => losingMove).length,
    confirmed: rows.filter(({ confirmed }) => confirmed).length,
    medianMs: median(rows.map(({ ms }) => ms)),
  };
}

function followHints(deal: number, rules: Rules): { won: boolean; times: number[] } {
  let game = { position: readDeal(deal), won: false };
  const times: number[] = [];
  while (times.length < LONGEST_GAME) {
    const { move, ms } = hint(game.position, rules);
    if (!move) break;
    times.push(ms);
    game = verify(game.position, [move], rules);
  }
  return { won: game.won, times };
}

function hints(rules: Rules) {
  const games = winnableDeals(rules, 1000).map((deal) => followHints(deal, rules));
  return {
    won: games.filter(({ won }) => won).length,
    medianMs: median(games.flatMap(({ times }) => times)),
    medianFirstMs: median(games.map(({ times }) => times[0])),
  };
}

/** Checks the grades against a player that has no part in them. */
async function difficulties(rules: Rules) {
  const count = 2000;
  const graded = await generate({ ...rules, count, deals: `1-${count}` });
  const rows = ['easy', 'medium', 'hard'].map((wanted) => {
    const chosen = graded.filter(({ difficulty }) => difficulty === wanted);
    const rollout = mean(chosen.map(({ deal }) => play(deal, { ...rules, player: 'rollout:1' }).won));
    return [wanted, { share: chosen.length / count, rollout }];
  });
  return Object.fromEntries(rows);
}

const firstDeals = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** A game of each player in turn, and the moves up to some point of it, so that every stage is timed. */
function gamesToJudge(rules: Rules, count: number) {
  return firstDeals(count).map((deal) => {
    const { moves } = play(deal, { ...rules, player: ['plain', 'careful', 'expert'][deal % 3] });
    return { deal, moves, begun: moves.slice(0, (moves.length * (deal % 10)) / 10) };
  });
}

function fair(rules: Rules) {
  const games = gamesToJudge(rules, 30);
  const options = { ...rules, fair: true } as const;
  return {
    hintMs: median(games.map(({ deal, begun }) => hint(verify(deal, begun, rules).position, options).ms)),
    firstHintMs: median(games.map(({ deal }) => hint(deal, options).ms)),
    reviewMs: median(games.map(({ deal, moves }) => review(deal, moves, options).ms)),
  };
}

/** Each question in a process of its own, so that no code has been optimised yet. */
function fairCold(rules: Rules) {
  const games = gamesToJudge(rules, 21);
  const time = (command: string, deal: number, moves: string[]): number =>
    runCommand(`${command} ${deal} --draw ${rules.draw} --fair --moves -`, JSON.stringify(moves)).ms;
  return {
    hintMs: median(games.map(({ deal, begun }) => time('hint', deal, begun))),
    reviewMs: median(games.map(({ deal, moves }) => time('review', deal, moves))),
  };
}

const atBothDraws = (measure: (rules: Rules) => object) => async () => {
  for (const draw of [1, 3]) report(`draw ${draw}`, await measure({ draw }));
};

const PARTS: Record<string, () => Promise<void> | void> = {
  lines: () => besideShortest({}),
  shortest: () => besideShortest({ shortest: true, timeoutSeconds: 2 }),
  wins: atBothDraws(wins),
  reviews: atBothDraws(reviews),
  hints: atBothDraws(hints),
  fair: atBothDraws(fair),
  'fair-cold': atBothDraws(fairCold),
  difficulties: atBothDraws(difficulties),
};

await new Command('npx tsx bench/analysis.ts')
  .addArgument(new Argument('<part>').choices(Object.keys(PARTS)))
  .action((part) => PARTS[part]())
  .parseAsync();
