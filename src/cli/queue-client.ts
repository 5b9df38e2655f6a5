import { createRequire } from 'node:module';
import { RELEASE } from '../runs/release.js';
import { note } from './output.js';

/** The queue's libraries are most of an install's size, and few users need them, so they are left for those who do. */
function checkInstalled(): void {
  const libraries = Object.entries(RELEASE.peerDependencies);
  try {
    for (const [name] of libraries) createRequire(import.meta.url).resolve(name);
  } catch {
    const names = libraries
      .map(([name, range]) => `${name}@${Number.parseInt(range.slice(1), 10)}`)
      .join(' ');
    throw new Error(
      `--queue needs two more packages: run npm install ${names} (with -g if klondike was installed so)`,
    );
  }
}

export async function connectToQueue(url: string) {
  checkInstalled();
  return (await import('../runs/queue/protocol.js')).connect(url, note);
}
