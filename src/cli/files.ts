// The files that a user names: reading them within limits, and writing them without harm to any other.
import { accessSync, closeSync, constants, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { Option } from 'commander';
import { badFile, conflict, hyphenated, InputError, printable } from '../game/input-error.js';
import { RULE_NAMES } from '../game/rules.js';
import { causeOf, identityOf, openFailure, realPathOf, replaceFile } from '../runs/files.js';
import { note } from './output.js';

export const STANDARD_INPUT = '-';
const MEGABYTE = 2 ** 20;

const FILE_FAULTS: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it is denied',
};

export const inputName = (path: string): string =>
  path === STANDARD_INPUT ? 'standard input' : printable(path);

/** At most so many of the first bytes. A pipe has no size to ask for, so they are counted as they come. */
function readStart(path: string, most: number): Buffer {
  const descriptor = path === STANDARD_INPUT ? 0 : openSync(path, 'r');
  try {
    // The system gives memory only to the pages that are written.
    const bytes = Buffer.allocUnsafe(most);
    let size = 0;
    for (let count = 1; count > 0 && size < most; size += count)
      count = readSync(descriptor, bytes, size, most - size, null);
    return bytes.subarray(0, size);
  } finally {
    if (path !== STANDARD_INPUT) closeSync(descriptor);
  }
}

function readText(path: string, maxMegabytes: number): string {
  const bytes = readStart(path, maxMegabytes * MEGABYTE + 1);
  if (bytes.length > maxMegabytes * MEGABYTE)
    throw new InputError('too-large', `it is larger than the limit of ${maxMegabytes} MB`);
  if (bytes.includes(0)) throw badFile('it is not UTF-8 text: save it as that');
  return new TextDecoder().decode(bytes);
}

/** A fault met in reading an input, with the input's name. */
function readFailure(path: string, error: unknown): unknown {
  if (error instanceof InputError) return error.at(inputName(path));
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  return badFile(`${inputName(path)}: ${FILE_FAULTS[code] ?? printable(message)}`);
}

/** Hands the text of a file, or of standard input, to `parse`. Any fault is given the file's name. */
export function readInput<T>(path: string, maxMegabytes: number, parse: (text: string) => T): T {
  try {
    return parse(readText(path, maxMegabytes));
  } catch (error) {
    throw readFailure(path, error);
  }
}

const NEWLINE = 0x0a;

/** The lines of a file of any size, or of standard input. Node's own reader would hold a line of any length. */
export async function* readLines(path: string, maxMegabytes: number): AsyncGenerator<string> {
  const pieces: Buffer[] = [];
  let size = 0;
  const finishLine = (): string => {
    size = 0;
    return new TextDecoder().decode(Buffer.concat(pieces.splice(0)));
  };
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      for (let from = 0; from < chunk.length; ) {
        const end = chunk.indexOf(NEWLINE, from) + 1 || chunk.length;
        pieces.push(chunk.subarray(from, end));
        size += end - from;
        if (size > maxMegabytes * MEGABYTE)
          throw new InputError('too-large', `a line is longer than the limit of ${maxMegabytes} MB`);
        if (chunk[end - 1] === NEWLINE) yield finishLine();
        from = end;
      }
    }
  } catch (error) {
    throw readFailure(path, error);
  }
  if (size > 0) yield finishLine();
}

/** The flag that will write each file, by the file's identity. */
const writers = new Map<string, string>();

/** Reserves a file for one flag. Call it as the flag is parsed, which is before any input is read. */
export function claimOutput(flag: string, path: string): string {
  let identity: string;
  try {
    // Any number of outputs may go to a device, such as /dev/null.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return path;
    identity = identityOf(path);
  } catch (error) {
    throw openFailure(path, error as Error);
  }
  const other = writers.get(identity) ?? flag;
  if (other !== flag) throw conflict(`${flag} needs a file of its own, but ${other} writes ${path} too`);
  writers.set(identity, flag);
  return path;
}

/** Refuses an input that this command would also write. Standard input may be a file as well. */
export function claimInput(path: string): void {
  if (writers.size === 0) return;
  const piped = path === STANDARD_INPUT;
  const flag = writers.get(identityOf(piped ? 0 : path));
  if (flag) {
    const name = piped ? 'the file on standard input' : path;
    throw conflict(`${flag} would overwrite ${name}, which this command reads`);
  }
}

interface OutputKind {
  /** As in "not a chart from klondike". */
  noun: string;
  /** Required of the file's name, if given. */
  extension?: string;
  /** How such a file starts, from any release. Only a file that matches is ever replaced. */
  start: RegExp;
}

/** The headings of a CSV that say which game its rows are about. Some stand only where they are chosen. */
const GAME_HEADINGS = `((${RULE_NAMES.map(hyphenated).join('|').replaceAll('-', '_')}|goal),)+`;

export const OUTPUT_KINDS = {
  report: {
    noun: 'a report',
    extension: '.html',
    start: /^<!doctype html>\n<html lang="en">.*<style>\n:root \{ color-scheme: light dark; --paper:/,
  },
  chart: {
    noun: 'a chart',
    extension: '.svg',
    start: /^<svg [^>]*><style>\n:root \{ color-scheme: light dark; --paper:/,
  },
  table: {
    noun: 'a table of ceilings',
    extension: '.csv',
    start: new RegExp(
      `^${GAME_HEADINGS}deals,winnable,unwinnable,unknown,rate,low,high,published(,mean_return,return_low,return_high,unproved)?\n`,
    ),
  },
  certificates: { noun: 'a file of certificates', start: /^\{"format":"klondike-ceiling certificate",/ },
  benchRun: {
    noun: 'a bench run',
    extension: '.json',
    start: /^\{\s*"format":\s*"klondike-bench",\s*"version":\s*1,/,
  },
  // The whole first line, so that an export is safe once someone has added a column to it.
  rows: {
    noun: 'a CSV of results',
    start: new RegExp(
      `^deal,${GAME_HEADINGS}verdict(,score)?(,optimal)?,nodes,ms(,moves,reason|,.+_covered"?)?(,name)?\n`,
    ),
  },
} satisfies Record<string, OutputKind>;

const START_BYTES = 2 ** 14;

/**
 * A file that a command will write when it ends. It is checked at once, so that a long run is not wasted. It never
 * replaces an input, another output or anything that we did not write, and a failed write leaves it as it was.
 */
export class OutputFile {
  constructor(
    private readonly flag: string,
    readonly path: string,
    private readonly kind: OutputKind,
  ) {
    this.check();
    claimOutput(flag, path);
  }

  write(content: string | Iterable<string>): void {
    // Something else may have been put there during the run.
    this.check();
    replaceFile(this.path, typeof content === 'string' ? [content] : content);
    note(`Wrote ${this.path}.`);
  }

  private check(): void {
    let fault: string | undefined;
    try {
      fault = this.fault();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      fault = code === 'ENOENT' || code === 'ENOTDIR' ? 'there is no such folder' : causeOf(error as Error);
    }
    if (fault) throw badFile(`${this.flag} ${this.path}: ${fault}`);
  }

  private fault(): string | undefined {
    const { path } = this;
    const { noun, extension, start } = this.kind;
    if (extension && extname(path).toLowerCase() !== extension) return `the name must end in ${extension}`;
    if (/(^|[\\/])$/.test(path)) return 'that names no file';
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory()) return 'it is a folder';
    if (old) accessSync(path, constants.W_OK);
    if (old && !old.isFile()) return undefined;
    accessSync(dirname(realPathOf(path)), constants.W_OK);
    if (!old?.size || start.test(String(readStart(resolve(path), START_BYTES)))) return undefined;
    return `that would overwrite a file that is not ${noun} from klondike. Choose another name, or delete it`;
  }
}

/** A flag whose value is an `OutputFile`. */
export function fileOption(flag: string, kindName: keyof typeof OUTPUT_KINDS, help: string): Option {
  const kind: OutputKind = OUTPUT_KINDS[kindName];
  return new Option(`${flag} <file${kind.extension ?? ''}>`, help).argParser(
    (path) => new OutputFile(flag, path, kind),
  );
}

export const REPORT_OPTION = fileOption('--report', 'report', 'also write a self-contained page with charts');
