// All that the command tells its user: answers, remarks, faults and the exit status.

import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { describeRemedy, hyphenated, type InputError, printable } from '../game/input-error.js';
import type { Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { drawBoard } from '../report/board.js';
import { describeGame } from '../report/goal-words.js';
import { cardsOf } from '../report/move-words.js';
import { type Section, type Table, textBar, textTable } from '../report/table.js';

/** A command sets `process.exitCode` to one of these, or throws: an `InputError` is `badInput`, any other `failed`. */
export const EXIT = { answered: 0, failed: 1, badInput: 2, unknown: 3, interrupted: 130 } as const;

/** `timeout` and `npm run` pass a signal on, so that one can arrive twice. */
const ECHO_MS = 500;

/**
 * For a run that has something to say when it is cut short: Ctrl-C aborts the signal, and a second one ends
 * the process. Without this, it ends the process at once and quietly. Only a command that never searches on
 * the main thread may ask for SIGTERM too, since a search there would keep that signal waiting.
 */
export function interruptSignal(signals: NodeJS.Signals[] = ['SIGINT']): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const interrupt = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MS) process.exit();
    process.exitCode = EXIT.interrupted;
    controller.abort();
  };
  for (const name of signals) process.on(name, interrupt);
  return controller.signal;
}

/** The flags that are not just their option's name with hyphens. */
const FLAGS: Readonly<Record<string, string | undefined>> = {
  timeoutSeconds: '--timeout',
  memoryMb: '--memory',
};

const flagOf = (option: string): string => FLAGS[option] ?? `--${hyphenated(option)}`;

/** The fault, with the flag that puts it right. */
export const inCommandWords = ({ problem, remedy }: InputError): string =>
  remedy ? `${problem}: ${describeRemedy(remedy, flagOf(remedy.option))}` : problem;

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
// Left to itself, picocolors also colours a pipe whenever CI is set.
const useColor =
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb');
export const colors = picocolors.createColors(useColor);

/** What heads an answer about one deal. */
export const dealHeading = (name: string, rules: Rules, more = '', goal?: string): string =>
  `${colors.bold(`Deal ${printable(name)}${more}`)}: ${describeGame(rules, { goal })}`;

/** The board, with the cards of these moves marked. */
export const boardWith = (position: Position, moves: readonly Move[] = []): string =>
  drawBoard(position, { colors, highlight: cardsOf(moves) });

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

/** A blank line, a heading and its lines, if there are any. */
export function printSection(heading: string, lines: readonly string[]): void {
  if (lines.length > 0) print([`\n${colors.bold(heading)}`, ...lines].join('\n'));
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

/** Of the bad entries in a file, whose good ones are still answered. */
export function complainOfAll(faults: readonly InputError[]): void {
  for (const fault of faults) complain(inCommandWords(fault));
  if (faults.length > 0) process.exitCode = EXIT.badInput;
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

/** Keeps the default table within 80 letters. */
const BAR_WIDTH = 14;

/** A terminal draws only the charts of shares, as a column after the names. */
function withBars({ table, chart }: Section): Table {
  if (!chart?.shares) return table;
  const bars = chart.bars.map(({ value }) => textBar(value, chart.limit ?? 1, BAR_WIDTH));
  return {
    head: table.head.toSpliced(1, 0, ''),
    rows: table.rows.map((row, index) => row.toSpliced(1, 0, bars[index])),
  };
}

export function printReport(heading: string, sections: readonly Section[]): void {
  print(colors.bold(heading));
  for (const section of sections.filter(({ table }) => table.rows.length > 0)) {
    const [headings, ...lines] = textTable(withBars(section));
    print(`\n${section.title}\n${colors.dim(headings)}`);
    for (const line of lines) print(line.replace(/[█-▏]+/, colors.cyan).replace(/·+/, colors.dim));
    for (const line of section.notes ?? []) print(line);
  }
}
