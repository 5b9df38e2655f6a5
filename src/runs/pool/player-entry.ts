// The thread of a user's module.
import { writeSync } from 'node:fs';
import { InputError } from '../../game/input-error.js';
import { awaitOwn } from '../../players/own-player.js';
import type { PlayerJob, PlayerReply } from '../own-players.js';

/** A thread's own streams hold text back, and would lose the last words of a player that is stopped. */
function writeToStandardError(text: string | Uint8Array, ...rest: unknown[]): boolean {
  for (let left = Buffer.from(text); left.length > 0; ) {
    try {
      left = left.subarray(writeSync(2, left));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
    }
  }
  rest.find((callback) => typeof callback === 'function')?.();
  return true;
}

// Standard output is for the answer alone.
process.stdout.write = writeToStandardError;
process.stderr.write = writeToStandardError;

export default async function answer({ name, url, game }: PlayerJob): Promise<PlayerReply> {
  try {
    const { default: player } = await import(url).catch((error) => {
      throw new InputError('bad-player', `${name} cannot be loaded: ${error}`);
    });
    if (typeof player !== 'function')
      return { problem: `${name} must have a function as its default export` };
    return game && (await awaitOwn(name, player, game));
  } catch (error) {
    if (error instanceof InputError) return { problem: error.problem };
    throw error;
  }
}
