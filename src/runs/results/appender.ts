import { once } from 'node:events';
import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  openSync,
  readSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import xxhash from 'xxhash-wasm';
import { badFile, InputError } from '../../game/input-error.js';
import { identityOf, openFailure, realPathOf, replaceFile, writeFailure } from '../files.js';

// The lock is something that the kernel holds for us, so that it ends with the process however that ends.
// A lock file would have to go stale first, or trust a process number that may have been given out again.

type Unlock = () => void;

/** Node 20 pads a shorter socket name with zeros and Node 24 does not, which would make two names of one. */
const SOCKET_NAME_BYTES = 108;

/** Linux's abstract sockets and Windows's pipes have names that only one process can listen on. */
async function holdName(name: string): Promise<Unlock> {
  const server = createServer((socket) => socket.destroy()).unref();
  server.listen(
    process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(SOCKET_NAME_BYTES, '\0'),
  );
  await once(server, 'listening');
  return () => server.close();
}

/** macOS and the BSDs lock a file as they open it. */
function holdFile(name: string): Unlock {
  const O_EXLOCK = 0x20;
  const fd = openSync(join(tmpdir(), name), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
  return () => closeSync(fd);
}

/** Keeps every other run on this machine from writing the file, which must exist. */
export async function lockFile(path: string): Promise<Unlock> {
  const { h64ToString } = await xxhash();
  const hold = ['linux', 'android', 'win32'].includes(process.platform) ? holdName : holdFile;
  const held: Unlock[] = [];
  const unlock = (): void => {
    for (const letGo of held.splice(0)) letGo();
  };
  try {
    // The path covers a file that has been replaced, and the identity covers its hard links.
    for (const key of new Set([realPathOf(path), identityOf(path)]))
      held.push(await hold(`klondike-ceiling-${h64ToString(key)}.lock`));
    return unlock;
  } catch (error) {
    unlock();
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EAGAIN') throw error;
    throw badFile(`${path} is in use by another run`);
  }
}

/** A kill loses nothing that was written. This bounds what a power cut can lose. */
const SYNC_EVERY_MS = 5000;

/** The one writer of a file, which it creates if need be. */
export class Appender {
  private size: number;
  /** A device such as /dev/null has no size to check, and nothing to sync. */
  private readonly onDisk: boolean;
  private syncedAt = performance.now();
  private isOpen = true;

  private constructor(
    private readonly path: string,
    private readonly fd: number,
    private readonly unlock: Unlock,
  ) {
    const stats = fstatSync(fd);
    this.size = stats.size;
    this.onDisk = stats.isFile();
  }

  static async open(path: string): Promise<Appender> {
    let unlock: (() => void) | undefined;
    try {
      closeSync(openSync(path, 'a+'));
      unlock = await lockFile(path);
      // Opened only now, since the last holder of the lock may have replaced the file.
      return new Appender(path, openSync(path, 'a+'), unlock);
    } catch (error) {
      unlock?.();
      throw error instanceof InputError ? error : openFailure(path, error as Error);
    }
  }

  /** Drops whatever follows, and ends the last line if it has no end. */
  cutAt(size: number): void {
    this.checkAlone();
    if (size < this.size) truncateSync(this.path, size);
    this.size = size;
    const last = Buffer.from('\n');
    if (size > 0) readSync(this.fd, last, 0, 1, size - 1);
    if (last.toString() !== '\n') this.append('\n');
  }

  append(text: string): void {
    this.checkAlone();
    this.writing(() => writeFileSync(this.fd, text));
    this.size += Buffer.byteLength(text);
    if (performance.now() - this.syncedAt > SYNC_EVERY_MS) this.sync();
  }

  /** The lock does not reach other machines or containers that share the disk. */
  checkAlone(): void {
    if (!this.onDisk) return;
    const { size, nlink } = fstatSync(this.fd);
    if (size !== this.size || nlink === 0)
      throw new Error(`${this.path} was changed or removed by something else during the run`);
  }

  sync(): void {
    if (this.onDisk) this.writing(() => fdatasyncSync(this.fd));
    this.syncedAt = performance.now();
  }

  /** Gives the file new content in one step, and ends this writer. The pieces may come from the `readers`. */
  replaceWith(pieces: Iterable<string>, readers: readonly { close(): void }[]): void {
    replaceFile(this.path, pieces, () => {
      this.checkAlone();
      for (const reader of readers) reader.close();
      this.closeFile();
    });
    this.unlock();
  }

  close(): void {
    this.closeFile();
    this.unlock();
  }

  private closeFile(): void {
    if (this.isOpen) closeSync(this.fd);
    this.isOpen = false;
  }

  private writing(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw writeFailure(this.path, error, '. The rows so far are kept, and the same command resumes');
    }
  }
}
