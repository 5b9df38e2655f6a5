import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../game/input-error.js';
import { isModuleName } from '../players/own-player.js';
import { PLAYER_NAMES, parsePlayer } from '../players/player.js';
import type { PlayerModules } from '../runs/tasks.js';

export const PLAYERS_HELP = [
  '\nPlayers:',
  ...PLAYER_NAMES.map((name) => `  ${name.padEnd(14)}${parsePlayer(name).description}`),
  'Mix tips with +, as in tallest+hold-back. yan and rollout:N know every card.',
  'A path, such as ./mine.js, names a player of your own: see docs/own-player.md.',
].join('\n');

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** The modules among the players that are named. */
export function modulesOf(names: readonly string[]): PlayerModules | undefined {
  const paths = names.filter(isModuleName);
  if (paths.length === 0) return undefined;
  const missing = paths.find((path) => !isFile(path));
  if (missing) throw new InputError('bad-player', `${missing}: there is no such file`);
  return Object.fromEntries(paths.map((path) => [path, pathToFileURL(path).href]));
}

/** The file's contents, then those of each file that it names by a relative path in quotes, and so on. */
function codeOf(path: string): string {
  const files = new Set([realpathSync(path)]);
  let code = '';
  for (const file of files) {
    const text = readFileSync(file, 'latin1');
    code += text;
    for (const [, named] of text.matchAll(/['"](\.\.?\/[\w ./-]+\.(?:[cm]?[jt]s|json))['"]/g)) {
      const other = resolve(dirname(file), named);
      if (isFile(other)) files.add(realpathSync(other));
    }
  }
  return code;
}

/** For a result file's settings, so that the games of an edited player are never mixed with those it played before. */
export async function fingerprintsOf(modules: PlayerModules): Promise<Record<string, string>> {
  const paths = Object.keys(modules);
  const { h64ToString } = await (await import('xxhash-wasm')).default();
  return Object.fromEntries(paths.map((path) => [`${path} fingerprint`, h64ToString(codeOf(path))]));
}
