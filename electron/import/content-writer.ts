import type { FileRole } from '#analyzer/snapshot/file-role.ts';
import { NEWLINE } from '#analyzer/text/decode.ts';
import { BLOCK_SIZE } from '#db/store/format.ts';
import type { StoreWriter } from '#db/store/store-writer.ts';
import { appendIndex, type FileIndex } from '../workers/file-index.ts';
import type { PackedBatch } from '../workers/pack-batch.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { BatchBuffer } from './batch-buffer.ts';

/** A manifest is indexed whole, so a larger one is stored and scanned as a log would be. */
export const LARGEST_MANIFEST = 1024 * 1024 * 1024;
/** A longer line is cut, so that memory does not grow with it. */
const LONGEST_LINE = 16 * 1024 * 1024;
const BULKY_KINDS =
  /\/(events|pods|secrets|configmaps|replicasets|deployments|customresourcedefinitions|apirequestcounts)[/.]/;
const FULL = BLOCK_SIZE * 0.75;

/** One sequence of bytes on its way into the store. `newlines` and `index` are final once the writer is flushed. */
export interface Content {
  readonly id: number;
  readonly path: string;
  role: FileRole;
  size: number;
  newlines: number;
  endsInNewline: boolean;
  index: FileIndex | null;
  /** Bytes that have been written but not yet handed to a batch. */
  pending: BatchBuffer | null;
}

interface Part {
  content: Content;
  role: FileRole;
  start: number;
  length: number;
}

interface Batch {
  buffer: BatchBuffer;
  parts: Part[];
}

/** Gathers contents into batches, has the workers pack them, and stores the results in order. */
export class ContentWriter {
  private readonly store: StoreWriter;
  private readonly pool: WorkerPool;
  private nextId = 1;
  private readonly spare: Buffer[] = [];
  /** The batches that are still being filled. */
  private readonly shelves = new Map<string, Batch>();
  private readonly inFlight: (Batch & { packed: Promise<PackedBatch> })[] = [];

  constructor(store: StoreWriter, pool: WorkerPool) {
    this.store = store;
    this.pool = pool;
  }

  open(path: string, role: FileRole): Content {
    return { id: this.nextId++, path, role, size: 0, newlines: 0, endsInNewline: true, index: null, pending: null };
  }

  async write(content: Content, chunk: Uint8Array): Promise<void> {
    for (let at = 0; at < chunk.length; at += BLOCK_SIZE / 4) {
      const piece = chunk.subarray(at, at + BLOCK_SIZE / 4);
      const buffer = (content.pending ??= new BatchBuffer(this.spare));
      buffer.append(piece);
      count(content, piece);
      if (content.role === 'manifest' || buffer.length < BLOCK_SIZE) continue;

      const lineEnd = content.role === 'binary' ? piece.length : piece.lastIndexOf(NEWLINE) + 1;
      if (lineEnd > 0) await this.sendPending(content, buffer, piece.subarray(lineEnd));
      else if (buffer.length >= LONGEST_LINE) await this.sendPending(content, buffer);
    }
  }

  async close(content: Content): Promise<void> {
    const { pending } = content;
    if (!pending) return;
    if (pending.length >= FULL) return this.sendPending(content, pending);
    content.pending = null;
    await this.shelve(content, pending.bytes);
    pending.release();
  }

  /** Writes and closes a content in one go. */
  async writeWhole(content: Content, bytes: Uint8Array): Promise<void> {
    if (bytes.length >= FULL) return this.write(content, bytes).then(() => this.close(content));
    count(content, bytes);
    await this.shelve(content, bytes);
  }

  async flush(): Promise<void> {
    for (const batch of this.shelves.values()) await this.send(batch);
    this.shelves.clear();
    while (this.inFlight.length > 0) await this.storeOldest();
  }

  /** Sends the pending bytes as a batch of their own, except for `kept` at their end. */
  private sendPending(content: Content, buffer: BatchBuffer, kept?: Uint8Array): Promise<void> {
    const start = content.size - buffer.length;
    content.pending = null;
    if (kept?.length) {
      (content.pending = new BatchBuffer(this.spare)).append(kept);
      buffer.length -= kept.length;
    }
    return this.send({ buffer, parts: [{ content, role: content.role, start, length: buffer.length }] });
  }

  /** Adds the last bytes of a content to the batch of its kind. */
  private async shelve(content: Content, bytes: Uint8Array): Promise<void> {
    const shelf = shelfOf(content);
    const batch = this.shelves.get(shelf) ?? { buffer: new BatchBuffer(this.spare), parts: [] };
    this.shelves.set(shelf, batch);
    batch.buffer.append(bytes);
    batch.parts.push({ content, role: content.role, start: content.size - bytes.length, length: bytes.length });
    if (batch.buffer.length < FULL) return;
    this.shelves.delete(shelf);
    await this.send(batch);
  }

  private async send({ buffer, parts }: Batch): Promise<void> {
    const described = parts.map(({ content, role, length }) => ({ path: content.path, role, length }));
    const packed = this.pool.run('packBatch', { bytes: buffer.bytes, parts: described }, buffer.transfer);
    // A failure is reported when its turn comes, or not at all if the import has ended by then.
    packed.catch(() => {});
    this.inFlight.push({ buffer, parts, packed });
    while (this.inFlight.length > this.pool.size * 6) await this.storeOldest();
  }

  private async storeOldest(): Promise<void> {
    const oldest = this.inFlight.shift();
    if (!oldest) return;
    const packed = await oldest.packed;
    oldest.buffer.release();
    const blockIds = packed.blocks.map((block) => this.store.addBlock(block));
    oldest.parts.forEach(({ content, start }, position) => {
      const { spans = [], index = null } = packed.parts[position] ?? {};
      content.index = appendIndex(content.index, index, content.newlines + 1);
      let offset = start;
      for (const { block, blockOffset, length, newlines, firstTime, lastTime } of spans) {
        this.store.addSpan({
          blockOffset,
          length,
          firstTime,
          lastTime,
          content: content.id,
          start: offset,
          block: blockIds[block] ?? 0,
          firstLine: content.newlines + 1,
        });
        offset += length;
        content.newlines += newlines;
      }
    });
  }
}

function count(content: Content, bytes: Uint8Array): void {
  content.size += bytes.length;
  content.endsInNewline = bytes.at(-1) === NEWLINE;
  if (content.role === 'manifest' && content.size > LARGEST_MANIFEST) content.role = 'log';
}

/** Files that are read together share blocks, so that a pass over one kind expands little else. */
function shelfOf({ role, path }: Content): string {
  return role === 'manifest' ? (BULKY_KINDS.exec(path)?.[1] ?? role) : role;
}
