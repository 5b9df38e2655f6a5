import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Option } from 'commander';
import { RELEASE } from '../runs/release.js';
import { note } from './output.js';

export const queueOption = (purpose: string): Option =>
  new Option('--queue <url>', `${purpose}: redis://HOST:PORT, or rediss:// for TLS`);

/** The queue's libraries are most of an install's size, and few users need them, so they are left for those who do. */
function checkInstalled(): void {
  const libraries = Object.entries(RELEASE.peerDependencies);
  try {
    for (const [name] of libraries) createRequire(import.meta.url).resolve(name);
  } catch {
    const names = libraries.map(([name, range]) => `${name}@${Number.parseInt(range.slice(1), 10)}`);
    // npx keeps klondike in a folder of its own, where it would not find what npm installs.
    const remedy = /[\\/]_npx[\\/]/.test(fileURLToPath(import.meta.url))
      ? `run it as npx -p PACKAGE -p ${names.join(' -p ')} klondike, where PACKAGE is what you gave npx`
      : `run npm install ${names.join(' ')} (with -g if klondike was installed so)`;
    throw new Error(`--queue needs two more packages: ${remedy}`);
  }
}

export async function connectToQueue(url: string) {
  checkInstalled();
  return (await import('../runs/queue/protocol.js')).connect(url, note);
}
