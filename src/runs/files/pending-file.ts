import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { realPathOf, writeFailure } from './paths.js';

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
    const from = join(dirname(to), `klondike-draft-${randomBytes(6).toString('hex')}`);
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
