import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { badFile, InputError, printable } from '../game/input-error.js';

export const STANDARD_INPUT = '-';
const MEGABYTE = 2 ** 20;

const FILE_FAULTS: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it is denied',
};

export const inputName = (path: string): string =>
  path === STANDARD_INPUT ? 'standard input' : printable(path);

/** Undefined past the limit. A pipe has no size to ask for, so its bytes are counted as they come. */
function readUpTo(descriptor: number, limit: number): Buffer | undefined {
  if (fstatSync(descriptor).size > limit) return undefined;
  // The system gives memory only to the pages that are written.
  const bytes = Buffer.allocUnsafe(limit + 1);
  for (let size = 0; size <= limit; ) {
    const count = readSync(descriptor, bytes, size, bytes.length - size, null);
    if (count === 0) return bytes.subarray(0, size);
    size += count;
  }
  return undefined;
}

function readText(path: string, maxMegabytes: number): string {
  const descriptor = path === STANDARD_INPUT ? 0 : openSync(path, 'r');
  try {
    const bytes = readUpTo(descriptor, maxMegabytes * MEGABYTE);
    if (!bytes) throw new InputError('too-large', `it is larger than the limit of ${maxMegabytes} MB`);
    if (bytes.includes(0)) throw badFile('it is not UTF-8 text: save it as that');
    return new TextDecoder().decode(bytes);
  } finally {
    if (path !== STANDARD_INPUT) closeSync(descriptor);
  }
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
