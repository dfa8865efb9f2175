import { closeSync, createReadStream, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { claimPath } from '#analyzer/text/unique-path.ts';
import { compareText, messageOf } from '#analyzer/text/words.ts';
import { UNFOLLOWED_LINK, type StoredProblem } from '#db/store/format.ts';
import { DamageError, type Chunks } from './byte-stream.ts';

/** A path on this machine, a stream such as standard input, or pasted text. */
export type Input = string | { name: string; chunks: Chunks } | { name: string; text: string };

/** A file to read, under the path that it will have in the store. */
export interface InputFile {
  path: string;
  size: number;
  modifiedAt: number | null;
  read: () => Chunks;
}

export interface Inventory {
  files: InputFile[];
  problems: StoredProblem[];
}

const READ_SIZE = 256 * 1024;
const RING_SIZE = 12 * READ_SIZE;
const LONGEST_TURN_MS = 2;

const REASONS = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'there is no such file or folder'],
  ['EACCES', 'you have no permission to read it'],
  ['EPERM', 'you have no permission to read it'],
  ['ELOOP', 'it is a link that leads back to itself'],
]);

export function nameOfInput(input: Input): string {
  return typeof input === 'string' ? basename(resolve(input)) || 'root' : input.name;
}

/** Lists every file under the inputs. What cannot be listed becomes a problem, and the rest goes on. */
export async function listInputs(inputs: Input[], signal: AbortSignal): Promise<Inventory> {
  const inventory: Inventory = { files: [], problems: [] };
  const names = new Set<string>();
  const disk = new Disk();

  async function add(diskPath: string, path: string, shownAs: string): Promise<void> {
    signal.throwIfAborted();
    await disk.turn();
    try {
      const stats = statSync(diskPath);
      if (!stats.isDirectory()) {
        const size = stats.isFile() ? stats.size : 0;
        inventory.files.push({
          path,
          size,
          modifiedAt: Math.round(stats.mtimeMs),
          read: () => explained(stats.isFile() ? disk.read(diskPath, size) : createReadStream(diskPath)),
        });
        return;
      }
      const entries = readdirSync(diskPath, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
      if (entries.length === 0 && names.has(path))
        inventory.problems.push({ path: shownAs, message: 'The folder is empty.' });
      for (const entry of entries) {
        const entryPath = `${path}/${entry.name}`;
        if (entry.isFile() || entry.isDirectory()) await add(join(diskPath, entry.name), entryPath, entryPath);
        // A link in the customer's folder could lead to any file on this machine.
        else
          inventory.problems.push({
            path: entryPath,
            message: entry.isSymbolicLink() ? UNFOLLOWED_LINK : 'It is a device or pipe, not a file.',
          });
      }
    } catch (error) {
      signal.throwIfAborted();
      inventory.problems.push({ path: shownAs, message: `It cannot be read: ${reasonOf(error)}.` });
    }
  }

  for (const input of inputs) {
    const path = claimPath(nameOfInput(input), names);
    if (typeof input === 'string') await add(input, path, input);
    else
      inventory.files.push({
        path,
        size: 0,
        modifiedAt: null,
        read: () => ('text' in input ? Readable.from([Buffer.from(input.text)]) : input.chunks),
      });
  }
  return inventory;
}

/** Reads in this thread, because handing each call to another costs several times as much as a small file does. */
class Disk {
  /** Chunks are only lent, so they can take turns in it. New memory for each would cost more than the reading. */
  private ring: Buffer | undefined;
  private used = 0;
  private turnBegan = performance.now();

  /** Lets other work go on now and then. */
  async turn(): Promise<void> {
    if (performance.now() - this.turnBegan < LONGEST_TURN_MS) return;
    await setImmediate();
    this.turnBegan = performance.now();
  }

  async *read(path: string, expectedSize: number): Chunks {
    const file = openSync(path, 'r');
    try {
      for (let size = Math.min(READ_SIZE, expectedSize + 1); ; size = READ_SIZE) {
        await this.turn();
        const ring = (this.ring ??= Buffer.allocUnsafeSlow(RING_SIZE));
        const start = this.used + size > RING_SIZE ? 0 : this.used;
        const length = readSync(file, ring, start, size, null);
        this.used = start + length;
        if (length > 0) yield ring.subarray(start, start + length);
        if (length === 0 || (length === expectedSize && length < size)) return;
      }
    } finally {
      closeSync(file);
    }
  }
}

async function* explained(chunks: Chunks): Chunks {
  try {
    yield* chunks;
  } catch (error) {
    throw new DamageError(reasonOf(error));
  }
}

function reasonOf(error: unknown): string {
  return REASONS.get(error instanceof Error && 'code' in error ? String(error.code) : '') ?? messageOf(error);
}
