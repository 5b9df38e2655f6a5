// `npm run train`: trains the expert's networks by self-play. See docs/expert.md.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { InvalidArgumentError, program } from 'commander';
import { Piscina } from 'piscina';
import { DECK_SIZE } from '../game/cards.js';
import { vegasReturn } from '../game/scoring.js';
import { decodeWeights, type NetworkWeights } from '../players/expert/network.js';
import type { NetworkName } from '../players/expert/networks.js';
import { freshMemory, Learner, memoryOf, ROUND_GAMES, runLap, withoutIdleWeights } from './learner.js';
import { LAP_GAMES, LAST_STAGES, practiceOf, RECIPE, type Stage } from './recipe.js';
import playGames, { type Games, type Lesson } from './self-play.js';

/** A file is replaced whole or not at all, so training may be stopped at any moment. */
function replaceFile(folder: string, name: string, content: string | Buffer): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.part`), content);
  renameSync(join(folder, `${name}.part`), join(folder, name));
}

function readCheckpoint(
  folder: string,
  stage: string,
): { lapsDone: number; memory: Float32Array } | undefined {
  const path = join(folder, stage);
  return existsSync(path) ? deserialize(readFileSync(path)) : undefined;
}

/** As `decodeWeights` reads them, without the zeros at their end. */
function writeWeights(folder: string, network: NetworkName, { dense, sparse }: NetworkWeights): void {
  const text = Buffer.concat([Buffer.from(dense.buffer), Buffer.from(sparse.buffer)]).toString('base64');
  const source = `// Written by \`npm run train\`.\nexport default '${text.replace(/(AAAA)+$/, '')}';\n`;
  replaceFile(folder, `${network}.js`, source);
}

/** Each seed has its own stretch of shuffles, and a shuffle's seed has 32 bits. */
const SHUFFLES_PER_SEED = 100e6;
const MAX_SEED = 40;

const upTo =
  (most: number) =>
  (text: string): number => {
    if (!/^[1-9]\d*$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`It must be from 1 to ${most}.`);
    return Number(text);
  };

const options = program
  .name('npm run train --')
  .description('Trains the expert. Run it again to go on from the last whole lap.')
  .option('--seed <number>', 'chooses the first weights and the shuffles', upTo(MAX_SEED), 1)
  .option(
    '--jobs <number>',
    'threads, which change nothing but the time',
    upTo(ROUND_GAMES),
    Math.min(availableParallelism(), ROUND_GAMES),
  )
  .option('--checkpoints <folder>', 'where progress is kept', '.training')
  .option('--weights <folder>', 'where the weights are written', 'data/weights')
  .option('--from <folder>', 'run only the last stages, going on from the weights in this folder')
  .parse()
  .opts<{ seed: number; jobs: number; checkpoints: string; weights: string; from?: string }>();

const { jobs } = options;
const checkpoints = join(options.checkpoints, `seed-${options.seed}`);
const filename = new URL('self-play.js', import.meta.url).href;
const threads = jobs > 1 ? new Piscina({ filename, minThreads: jobs, maxThreads: jobs }) : undefined;

async function play(games: Games): Promise<Lesson[]> {
  if (!threads) return playGames(games);
  const boundary = (job: number): number => games.from + Math.floor(((games.to - games.from) * job) / jobs);
  const shares = Array.from({ length: jobs }, (_, job) =>
    threads.run({ ...games, from: boundary(job), to: boundary(job + 1) }),
  );
  return (await Promise.all(shares)).flat();
}

function describeLap(stage: Stage, lessons: readonly Lesson[]): string {
  const wins = lessons.filter(({ cardsUp }) => cardsUp === DECK_SIZE).length;
  const cardsUp = lessons.reduce((sum, lesson) => sum + lesson.cardsUp, 0);
  const { rules } = practiceOf(stage, 0);
  const payout = vegasReturn(cardsUp / lessons.length, rules);
  return `${((100 * wins) / lessons.length).toFixed(1)}% won, ${payout.toFixed(2)} dollars a game at Vegas stakes`;
}

async function startOf({ from, network }: Stage, seed: number): Promise<Float32Array> {
  if (!from) return freshMemory(seed);
  const saved = readCheckpoint(checkpoints, from);
  if (saved) return withoutIdleWeights(saved.memory);
  const file = pathToFileURL(join(options.from ?? '', `${network}.js`));
  return memoryOf(decodeWeights((await import(file.href)).default));
}

for (const stage of options.from ? LAST_STAGES : RECIPE) {
  const { name, network, laps } = stage;
  const seed = stage.firstShuffle + (options.seed - 1) * SHUFFLES_PER_SEED;
  const saved = readCheckpoint(checkpoints, name);
  const learner = new Learner(saved?.memory ?? (await startOf(stage, seed)));
  for (let index = saved?.lapsDone ?? 0; index < laps; index++) {
    const lessons = await runLap(learner, { stage, index, games: LAP_GAMES, seed }, play);
    replaceFile(checkpoints, name, serialize({ lapsDone: index + 1, memory: learner.memory }));
    console.log(`${name}: lap ${index + 1} of ${laps}, ${describeLap(stage, lessons)}`);
  }
  if (stage === RECIPE.findLast((other) => other.network === network))
    writeWeights(options.weights, network, learner.weights);
}
await threads?.destroy();
