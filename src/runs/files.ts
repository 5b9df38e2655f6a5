import {
  closeSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { badFile } from '../game/input-error.js';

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

export const writeFailure = (path: string, error: unknown, advice = ''): Error =>
  new Error(`cannot write ${path}: ${causeOf(error as Error)}${advice}`, { cause: error });

/** A path that cannot be opened is the user's to correct, unless the disk is at fault. */
export function openFailure(path: string, error: NodeJS.ErrnoException): Error {
  if (path === '') return badFile('an empty argument names no file');
  if (OUT_OF_ROOM[error.code ?? '']) return writeFailure(path, error);
  return badFile(`cannot open ${path}: ${error.code === 'EISDIR' ? 'it is a folder' : causeOf(error)}`);
}

const BUFFER_LENGTH = 2 ** 16;

/**
 * A file's next content. It grows under another name and takes the file's place in one step, so that a failure
 * or a kill leaves the file as it was. A device or a pipe has nothing to lose, and is written directly.
 */
export class PendingFile {
  private fd?: number;
  private rename?: { from: string; to: string };
  private buffer = '';

  constructor(private readonly path: string) {
    this.attempt(() => this.open());
  }

  write(text: string): void {
    this.buffer += text;
    if (this.buffer.length >= BUFFER_LENGTH) this.attempt(() => this.flush());
  }

  /** The old file must be closed by now, since Windows will not replace an open one. */
  commit(): void {
    this.attempt(() => {
      this.flush();
      if (this.rename) fsyncSync(this.fd as number);
      this.close();
      if (this.rename) renameSync(this.rename.from, this.rename.to);
    });
  }

  /** Does nothing after `commit`, so it can stand in a `finally`. */
  discard(): void {
    this.close();
    if (this.rename) rmSync(this.rename.from, { force: true });
  }

  private open(): void {
    const old = statSync(this.path, { throwIfNoEntry: false });
    if (old && !old.isFile()) {
      this.fd = openSync(this.path, 'w');
      return;
    }
    const to = realPathOf(this.path);
    const from = join(dirname(to), `klondike-draft-${crypto.randomUUID().slice(-12)}`);
    this.fd = openSync(from, 'wx', old?.mode);
    this.rename = { from, to };
    // Opening takes the umask off the mode.
    if (old && fstatSync(this.fd).mode !== old.mode) fchmodSync(this.fd, old.mode);
  }

  private flush(): void {
    writeFileSync(this.fd as number, this.buffer);
    this.buffer = '';
  }

  private close(): void {
    const { fd } = this;
    this.fd = undefined;
    if (fd !== undefined) closeSync(fd);
  }

  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.discard();
      throw writeFailure(this.path, error, '. The file is as it was');
    }
  }
}

/** Writes a whole file in one step. `closeOld` is called once the pieces are read, which may be from that file. */
export function replaceFile(path: string, pieces: Iterable<string>, closeOld?: () => void): void {
  const pending = new PendingFile(path);
  try {
    for (const piece of pieces) pending.write(piece);
    closeOld?.();
    pending.commit();
  } finally {
    pending.discard();
  }
}
