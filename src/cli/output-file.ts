import { accessSync, closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { Option } from 'commander';
import { badFile, conflict, hyphenated } from '../game/input-error.js';
import { RULE_NAMES } from '../game/rules.js';
import { causeOf, identityOf, openFailure, realPathOf, replaceFile } from '../runs/files.js';
import { note } from './output.js';
import { STANDARD_INPUT } from './read-input.js';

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

function startOf(path: string): string {
  const [fd, bytes] = [openSync(path, 'r'), Buffer.alloc(START_BYTES)];
  try {
    return bytes.toString('utf8', 0, readSync(fd, bytes));
  } finally {
    closeSync(fd);
  }
}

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
    if (!old?.size || start.test(startOf(path))) return undefined;
    return `that would overwrite a file that is not ${noun} from klondike. Choose another name, or delete it`;
  }
}

export const outputFileOption = (flag: string, kind: OutputKind, description: string): Option =>
  new Option(`${flag} <file${kind.extension ?? ''}>`, description).argParser(
    (path) => new OutputFile(flag, path, kind),
  );

export const REPORT_OPTION = outputFileOption(
  '--report',
  OUTPUT_KINDS.report,
  'also write a self-contained page with charts',
);
