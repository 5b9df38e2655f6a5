// Sets the expert's estimates beside what then happened, for docs/expert.md. It reads the games of `play --json`:
// `klondike play 1-1000 --draw 3 --player expert --json | npx tsx --conditions=source bench/calibration.ts`.
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { numberedDeal } from '../src/deals/numbered-deal.js';
import { UNSEEN } from '../src/game/cards.js';
import { chooseGoal } from '../src/game/goal.js';
import type { Move } from '../src/game/moves.js';
import { parseMove } from '../src/game/notation.js';
import { clonePosition, countCovered, type Position } from '../src/game/position.js';
import { applySeenMove, cardsTurnedUp, hideUnseen } from '../src/game/unseen.js';
import { Expert } from '../src/players/expert/expert.js';
import { loadWeights } from '../src/runs/tasks.js';

const { every, openings, scoring, fit } = new Command()
  .option('--every <moves>', 'rate one position in this many', Number, 100)
  .option('--openings <count>', 'rate the openings of this many games', Number, 500)
  .option('--scoring <name>', 'as the games were played', 'standard')
  .option(
    '--fit',
    'take the luck out of each result, which steadies it, and say what to add to the gain in calibration.ts',
  )
  .parse()
  .opts();

const goal = chooseGoal({ scoring });
const shareOf = (value: number): number => (scoring === 'vegas' ? (value + 52) / 260 : value);
const random = mersenne(1);
const newRow = () => ({ count: 0, said: 0, happened: 0 });
const tenths = Array.from({ length: 10 }, newRow);
const opening = newRow();

function add(row: typeof opening, said: number, happened: number): void {
  row.count++;
  row.said += said;
  row.happened += happened;
}

/** What the cards added to a game's result, as the quickest level values them. It averages nothing. */
function luckIn(judge: Expert, views: Position[], moves: Move[]): number {
  const looked = views.findIndex((seen) => !judge.hidesOrder(seen));
  let luck = looked > 0 ? judge.rate(views[looked]).value - judge.rate(views[0]).value : 0;
  for (let made = looked; made < moves.length; made++) {
    if (cardsTurnedUp(views[made], moves[made], judge.rules).includes(UNSEEN))
      luck += judge.luckOf(views[made], moves[made], views[made + 1]);
  }
  return luck;
}

for await (const line of createInterface({ input: process.stdin })) {
  const { deal, rules, won, score, moves: spelled } = JSON.parse(line);
  await loadWeights([rules]);
  const expert = new Expert(rules, goal);
  const position = numberedDeal(Number(deal), 'klondike');
  const moves = spelled.map((move: string) => parseMove(move));
  const views = [hideUnseen(position)];
  for (const move of moves) {
    views.push(clonePosition(views[views.length - 1]));
    applySeenMove(position, views[views.length - 1], move, rules);
  }
  const result = scoring === 'vegas' ? score : Number(won);
  const luck = fit ? luckIn(new Expert(rules, goal, undefined, 0), views, moves) : 0;
  if (opening.count < openings) add(opening, expert.rate(views[0]).value, result - luck);
  // Every position has the same odds of being taken. One from each game would favour short games, which are lost.
  for (const seen of views.slice(0, -1)) {
    if (countCovered(seen) === 0 || uniformInt(random, 1, every) > 1) continue;
    const { value } = expert.rate(seen);
    add(tenths[Math.min(Math.floor(10 * shareOf(value)), 9)], value, result);
  }
}

const means = ({ count, said, happened }: typeof opening) => ({
  count,
  said: Number((said / count).toFixed(3)),
  happened: Number((happened / count).toFixed(3)),
});
console.table({ ...tenths.map(means), opening: means(opening) });
if (fit) {
  const logOdds = (sum: number): number => -Math.log(1 / shareOf(sum / opening.count) - 1);
  const covered = countCovered(numberedDeal(1, 'klondike'));
  console.log(
    `Add ${((logOdds(opening.happened) - logOdds(opening.said)) / covered).toFixed(4)} to the gain.`,
  );
}
