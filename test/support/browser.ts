import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { BIN } from './cli.js';

/** Empty where none of them is installed. */
const firstOnPath = (...programs: string[]) =>
  spawnSync('which', programs, { encoding: 'utf8' }).stdout?.split('\n')[0];

export const CHROMIUM = firstOnPath(
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
);
export const FIREFOX = firstOnPath('firefox-esr', 'firefox');

/** Playwright itself turns off background networking, sync and updates. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--process-per-site'],
  });

/** Starts `klondike web` on a free port. */
export async function startServer(...flags: string[]) {
  const child = spawn(process.execPath, [BIN, 'web', '--port', '0', '--json', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(child.stdout, 'data');
  return { url: JSON.parse(line).url, stop: () => void child.kill() };
}
