import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { printable } from '../game/input-error.js';
import type { Rules } from '../game/rules.js';
import { describeGame } from '../report/goal-words.js';
import type { Verdict } from '../solver/outcome.js';
import { EXIT } from './exit.js';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
// Left to itself, picocolors also colours a pipe whenever CI is set.
const useColor =
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb');
export const colors = picocolors.createColors(useColor);

const VERDICT_COLORS = { winnable: colors.green, unwinnable: colors.red, unknown: colors.yellow };
export const paintVerdict = (verdict: Verdict, text: string = verdict): string =>
  colors.bold(VERDICT_COLORS[verdict](text));

/** What heads an answer about one deal. */
export const dealHeading = (name: string, rules: Rules, more = '', goal?: string): string =>
  `${colors.bold(`Deal ${printable(name)}${more}`)}: ${describeGame(rules, { goal })}`;

let eraseProgress: (() => void) | undefined;

/** Names what wipes a progress bar off the terminal, so that other text never lands on its line. */
export function beforeNextOutput(erase: () => void): void {
  eraseProgress = erase;
}

function write(stream: NodeJS.WriteStream, line: string): void {
  eraseProgress?.();
  eraseProgress = undefined;
  stream.write(`${line}\n`);
}

function endOnOutputError(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE') process.exit(EXIT.answered);
  complain(`cannot write the output: ${error.message}`);
  process.exit(EXIT.failed);
}

/** Makes a closed pipe end the process quietly, and a slow reader slow us down rather than fill the memory. */
export function watchOutput(): void {
  const { _handle: pipe } = process.stdout as { _handle?: { setBlocking?(blocking: boolean): void } };
  pipe?.setBlocking?.(true);
  process.stdout.on('error', endOnOutputError);
  process.stderr.on('error', () => {});
}

/** Any control character but a line break and, where we use colours, the start of one. */
const STRAY_CONTROL = new RegExp(`(?!\\n${useColor ? '|\\x1b\\[\\d+m' : ''})\\p{Cc}`, 'gu');

/** Lines of the answer, on standard output. A user's text in them needs `printable`, or it could break a line. */
export function print(line = ''): void {
  write(process.stdout, line.replace(STRAY_CONTROL, printable));
  // A loop that never yields would not see the error event.
  if (process.stdout.errored) endOnOutputError(process.stdout.errored);
}

/** `JSON.stringify` leaves the control characters from U+007F up as they are. */
export const printJson = (value: unknown): void =>
  print(JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`));

/** A remark that is no part of the answer, on standard error. */
export const note = (line: string): void => write(process.stderr, printable(line));

/** A fault, on standard error: one line, whatever text of the user's it quotes, and never a queue's password. */
export function complain(message: string): void {
  const line = stripVTControlCharacters(message)
    .replace(/\p{Cc}+/gu, ' ')
    .replace(/(rediss?:\/+)(\S*@|[^\s"']*…)/gi, '$1…');
  note(`klondike: ${line.trim()}`);
}

/** Double quotes mean the same to cmd.exe, PowerShell and sh, unless the word holds a sign that one of them expands. */
function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  if (process.platform === 'win32' || !/["$`\\!]/.test(word)) return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command as a reader could type it: by default, the one that is running. */
export const commandLine = (args = process.argv.slice(2)): string =>
  ['klondike', ...args].map(shellWord).join(' ');
