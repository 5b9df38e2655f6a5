import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../game/input-error.js';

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
