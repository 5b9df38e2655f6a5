import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './result-files.js';

export const releaseFolder = (release) =>
  fileURLToPath(new URL(`../fixtures/release-${release}/`, import.meta.url));

/** The oldest, for tests that need any file that klondike wrote. */
export const RELEASE_FOLDER = releaseFolder('0.1.0');

/** A copy of the files that a release wrote, which lasts for the current test. */
export function copyOfRelease(release = '0.1.0') {
  const folder = scratchFolder();
  cpSync(releaseFolder(release), folder, { recursive: true });
  return folder;
}
