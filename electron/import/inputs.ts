import { open, readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { claimPath } from '../../analyzer/text/unique-path.ts';
import { compareText, messageOf } from '../../analyzer/text/words.ts';
import { UNFOLLOWED_LINK, type StoredProblem } from '../../db/store/format.ts';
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

const READ_SIZE = 1 << 20;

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

  async function add(diskPath: string, path: string, shownAs: string): Promise<void> {
    signal.throwIfAborted();
    try {
      const stats = await stat(diskPath);
      if (!stats.isDirectory()) {
        const size = stats.isFile() ? stats.size : 0;
        inventory.files.push({
          path,
          size,
          modifiedAt: Math.round(stats.mtimeMs),
          read: () => readFile(diskPath, size),
        });
        return;
      }
      const entries = (await readdir(diskPath, { withFileTypes: true })).sort((a, b) => compareText(a.name, b.name));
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

async function* readFile(diskPath: string, expectedSize: number): AsyncGenerator<Uint8Array> {
  try {
    const file = await open(diskPath);
    try {
      for (let size = Math.min(READ_SIZE, expectedSize + 1); ; size = READ_SIZE) {
        const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size));
        if (bytesRead > 0) yield buffer.subarray(0, bytesRead);
        if (bytesRead === 0 || (bytesRead === expectedSize && bytesRead < size)) return;
      }
    } finally {
      await file.close();
    }
  } catch (error) {
    throw new DamageError(reasonOf(error));
  }
}

function reasonOf(error: unknown): string {
  return REASONS.get(error instanceof Error && 'code' in error ? String(error.code) : '') ?? messageOf(error);
}
