// Users' players may be async, and may never answer, so their games are played before a task begins.
import { startPlayerThread } from '#pool';
import type { GoalChoices } from '../game/goal.js';
import { InputError } from '../game/input-error.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { awaitOwn, type OwnGame, type OwnPlayer, type OwnPlayers } from '../players/own-player.js';
import type { Batch } from './work.js';

type Game = Parameters<typeof awaitOwn>[2];

export interface PlayerJob {
  name: string;
  url: string;
  /** Without one, the module is only loaded. */
  game?: Game;
}

/** An error loses its class between threads, so a fault travels as its words. */
export type PlayerReply = OwnGame | { problem: string } | undefined;

/** A timeout that is meant for the solver must not end a sound player's game. */
const LEAST_SECONDS = 1;
/** Starting a thread and loading a module may take this much longer than a game. */
const LOADING_SECONDS = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Aborts the work when the time is up, and does not wait for it. */
function within<Result>(seconds: number, work: (signal: AbortSignal) => Promise<Result>) {
  const controller = new AbortController();
  return new Promise<Result | 'out of time'>((resolve, reject) => {
    const giveUp = (): void => {
      resolve('out of time');
      controller.abort();
    };
    const timer = seconds * 1000 < LONGEST_TIMER_MS ? setTimeout(giveUp, seconds * 1000) : undefined;
    work(controller.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

function playFunction(name: string, player: OwnPlayer, game: Game, seconds: number): Promise<OwnGame> {
  // No timer fires between replies that come at once.
  const deadline = performance.now() + seconds * 1000;
  return within(seconds, () => awaitOwn(name, player, game, () => performance.now() > deadline));
}

/** Each module has a thread to itself, which can be ended in any loop, and keeps no process alive. */
const threads = new Map<string, ReturnType<typeof startPlayerThread>>();

async function playModule(name: string, url: string, game: Game, seconds: number): Promise<OwnGame> {
  const thread = threads.get(url) ?? startPlayerThread();
  threads.set(url, thread);
  const send = (job: PlayerJob, allowed: number): Promise<PlayerReply | OwnGame> =>
    within(allowed, (signal) => thread.run(job, { signal })).catch((error) => ({
      problem: `${name} stopped: ${error}`,
    }));
  const loaded = await send({ name, url }, seconds + LOADING_SECONDS);
  const reply = loaded ?? (await send({ name, url, game }, seconds));
  if (typeof reply === 'object' && 'problem' in reply) throw new InputError('bad-player', reply.problem);
  return reply as OwnGame;
}

/** The games of the batch's modules and functions on one deal, by their names. */
export async function playOwnGames(batch: Batch, start: Position, rules: Rules): Promise<OwnPlayers> {
  const { modules = {}, params, limits } = batch;
  const { own = {}, scoring = 'standard' }: GoalChoices & { own?: Record<string, OwnPlayer> } =
    params as object;
  const seconds = Math.max(limits.timeoutSeconds ?? Infinity, LEAST_SECONDS);
  const game: Game = [start, rules, scoring];
  const games: Record<string, OwnGame> = {};
  for (const [name, url] of Object.entries(modules)) games[name] = await playModule(name, url, game, seconds);
  for (const [name, player] of Object.entries(own))
    games[name] = await playFunction(name, player, game, seconds);
  return games;
}
