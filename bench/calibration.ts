// The tables of docs/expert.md. It plays the expert's games, and sets its estimates beside what then happened:
// `npx tsx --conditions=source bench/calibration.ts 9000001 1000 --draw 3 --worry-back`.
import { Command } from 'commander';
import { numberedDeal } from '../src/deals/numbered-deal.js';
import { chooseGoal, worthAt } from '../src/game/goal.js';
import { clonePosition, countCovered, isWon } from '../src/game/position.js';
import { chooseRules } from '../src/game/rules.js';
import { Expert } from '../src/players/expert/expert.js';
import { showsUnseen } from '../src/players/expert/spelling.js';
import { Referee } from '../src/players/referee.js';
import { loadWeights } from '../src/runs/tasks.js';
import { Moments } from '../src/stats/interval.js';

const command = new Command()
  .argument('<first>', 'deal', Number)
  .argument('<count>', 'of deals', Number)
  .option('--draw <cards>', 'at a time', Number, 1)
  .option('--passes <count>', 'by default no limit', Number)
  .option('--worry-back')
  .option('--scoring <name>', 'or vegas', 'standard')
  .option('--level <number>', 'of the expert', Number, 1)
  .parse();
const [first, count] = command.processedArgs;
const { scoring, level, ...choices } = command.opts();
const [rules, goal] = [chooseRules(choices), chooseGoal({ scoring })];
await loadWeights([rules]);

/** `happened` is the game's result, less the luck of all the cards that were yet to show. That luck averages nothing. */
type Estimate = Record<'said' | 'happened' | 'covered', number>;

/** The estimates are those of the opening, and of each choice once the stock has been looked through. */
function playGame(deal: number) {
  const [expert, judge] = [level, 0].map((level) => new Expert(rules, goal, undefined, level));
  const referee = new Referee(numberedDeal(deal, 'klondike'), rules);
  const { seen } = referee;
  const estimates: Estimate[] = [];
  for (let way = expert.plan(seen); way.length > 0; way = expert.plan(seen)) {
    const isJudged = !expert.hidesOrder(seen);
    if (isJudged || estimates.length === 0)
      estimates.push({ said: expert.rate(seen).value, happened: 0, covered: countCovered(seen) });
    for (const move of way) {
      const before = isJudged && showsUnseen(seen, move, rules) && clonePosition(seen);
      referee.play(move);
      const luck = before ? judge.luckOf(before, move, seen) : 0;
      for (const estimate of estimates) estimate.happened -= luck;
    }
  }
  const result = worthAt(goal, seen, rules);
  for (const estimate of estimates) estimate.happened += result;
  return { won: isWon(seen), result, estimates };
}

const games = Array.from({ length: count }, (_, index) => playGame(first + index));
const scale = scoring === 'vegas' ? 1 : 100;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const rounded = (value: number): number => Number((scale * value).toFixed(2));

/** The estimates of one game share its errors, so the interval is worked out by games. */
function rowOf(isTaken: (estimate: Estimate, index: number) => boolean) {
  const byGame = games.map(({ estimates }) => estimates.filter(isTaken));
  const taken = byGame.flat();
  const errors = new Moments();
  for (const estimates of byGame) errors.add(sum(estimates.map(({ said, happened }) => happened - said)));
  const { mean, interval } = errors.mean(taken.length / count);
  const meanOf = (key: keyof Estimate) => rounded(sum(taken.map((estimate) => estimate[key])) / taken.length);
  return {
    count: taken.length,
    said: meanOf('said'),
    happened: meanOf('happened'),
    '±': rounded((interval?.[1] ?? NaN) - mean),
  };
}

const results = new Moments();
for (const { result } of games) results.add(result);
const { mean, interval } = results.mean();
console.log(
  `${games.filter(({ won }) => won).length} wins. Mean result ${rounded(mean)}, from ${interval?.map(rounded).join(' to ')}`,
);
const tenths = Array.from({ length: scoring === 'vegas' ? 0 : 10 }, (_, tenth) =>
  rowOf(({ said, covered }) => covered > 0 && Math.min(Math.floor(10 * said), 9) === tenth),
);
console.table({ ...tenths, opening: rowOf((_, index) => index === 0) });
