import { fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../game/input-error.js';

/** Where a write to the path would land, past every symbolic link. Its folder must exist, but the file need not. */
export function realPathOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })) return join(folder, basename(path));
  const target = readlinkSync(path);
  // Joining would take a `..` in the target as text, though a link may stand before it.
  return realPathOf(isAbsolute(target) ? target : folder + sep + target);
}

/** The same for every name of one file, hard links included. A number is a file descriptor. */
export function identityOf(file: string | number): string {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
  // A file that is yet to be made has no number, and some network drives number no file.
  return stats?.ino || typeof file === 'number' ? `${stats?.dev}:${stats?.ino}` : realPathOf(file);
}

const OUT_OF_ROOM: Record<string, string | undefined> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as this system allows',
};

export function causeOf({ code = '', errno = 0, message }: NodeJS.ErrnoException): string {
  return OUT_OF_ROOM[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

export const badFile = (problem: string): InputError => new InputError('bad-file', problem);

export const writeFailure = (path: string, error: unknown, advice = ''): Error =>
  new Error(`cannot write ${path}: ${causeOf(error as Error)}${advice}`, { cause: error });

/** A path that cannot be opened is the user's to correct, unless the disk is at fault. */
export function openFailure(path: string, error: NodeJS.ErrnoException): Error {
  if (path === '') return badFile('an empty argument names no file');
  if (OUT_OF_ROOM[error.code ?? '']) return writeFailure(path, error);
  return badFile(`cannot open ${path}: ${error.code === 'EISDIR' ? 'it is a folder' : causeOf(error)}`);
}
