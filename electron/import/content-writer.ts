import type { FileRole } from '../../analyzer/snapshot/file-role.ts';
import { NEWLINE } from '../../analyzer/text/decode.ts';
import { BLOCK_SIZE } from '../../db/store/format.ts';
import type { StoreWriter } from '../../db/store/store-writer.ts';
import { appendIndex, type FileIndex } from '../workers/file-index.ts';
import type { PackedBatch } from '../workers/pack-batch.ts';
import type { WorkerPool } from '../workers/pool.ts';

/** A manifest is indexed whole, so a larger one is stored and scanned as a log would be. */
export const LARGEST_MANIFEST = 1024 * 1024 * 1024;
/** A longer line is cut, so that memory does not grow with it. */
const LONGEST_LINE = 16 * 1024 * 1024;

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
  pending: Uint8Array[];
  pendingSize: number;
}

interface Part {
  content: Content;
  role: FileRole;
  start: number;
  length: number;
}

/** Gathers contents into batches, has the workers pack them, and stores the results in order. */
export class ContentWriter {
  private readonly store: StoreWriter;
  private readonly pool: WorkerPool;
  private nextId = 1;
  private batch = { parts: [] as Part[], chunks: [] as Uint8Array[], size: 0 };
  private readonly inFlight: { parts: Part[]; packed: Promise<PackedBatch> }[] = [];

  constructor(store: StoreWriter, pool: WorkerPool) {
    this.store = store;
    this.pool = pool;
  }

  open(path: string, role: FileRole): Content {
    return {
      id: this.nextId++,
      path,
      role,
      size: 0,
      newlines: 0,
      endsInNewline: true,
      index: null,
      pending: [],
      pendingSize: 0,
    };
  }

  async write(content: Content, chunk: Uint8Array): Promise<void> {
    if (chunk.length === 0) return;
    content.pending.push(chunk);
    content.pendingSize += chunk.length;
    content.size += chunk.length;
    content.endsInNewline = chunk.at(-1) === NEWLINE;
    if (content.role === 'manifest' && content.size > LARGEST_MANIFEST) content.role = 'log';
    if (content.role === 'manifest' || content.pendingSize < BLOCK_SIZE) return;

    const lineEnd = content.role === 'binary' ? chunk.length : chunk.lastIndexOf(NEWLINE) + 1;
    if (lineEnd > 0) await this.handOver(content, chunk.length - lineEnd);
    else if (content.pendingSize >= LONGEST_LINE) await this.handOver(content, 0);
  }

  async close(content: Content): Promise<void> {
    if (content.pendingSize > 0) await this.handOver(content, 0);
  }

  async flush(): Promise<void> {
    await this.send();
    while (this.inFlight.length > 0) await this.storeOldest();
  }

  /** Moves the pending bytes into the batch, except the last `kept` of them. */
  private async handOver(content: Content, kept: number): Promise<void> {
    const length = content.pendingSize - kept;
    if (this.batch.size + length > BLOCK_SIZE * 1.5) await this.send();
    const last = content.pending.pop() ?? new Uint8Array();
    for (const chunk of [...content.pending, last.subarray(0, last.length - kept)]) this.batch.chunks.push(chunk);
    this.batch.parts.push({ content, role: content.role, start: content.size - content.pendingSize, length });
    this.batch.size += length;
    content.pending = kept > 0 ? [last.subarray(last.length - kept)] : [];
    content.pendingSize = kept;
    if (this.batch.size >= BLOCK_SIZE * 0.75) await this.send();
  }

  private async send(): Promise<void> {
    const { parts, chunks, size } = this.batch;
    if (parts.length === 0) return;
    this.batch = { parts: [], chunks: [], size: 0 };
    const bytes = Buffer.allocUnsafeSlow(size);
    chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
    const described = parts.map(({ content, role, length }) => ({ path: content.path, role, length }));
    const packed = this.pool.run('packBatch', { bytes, parts: described }, [bytes.buffer]);
    // A failure is reported when its turn comes, or not at all if the import has ended by then.
    packed.catch(() => {});
    this.inFlight.push({ parts, packed });
    while (this.inFlight.length > this.pool.size * 4) await this.storeOldest();
  }

  private async storeOldest(): Promise<void> {
    const oldest = this.inFlight.shift();
    if (!oldest) return;
    const packed = await oldest.packed;
    const blockIds = packed.blocks.map((block) => this.store.addBlock(block));
    oldest.parts.forEach(({ content, start }, position) => {
      const { spans = [], index = null } = packed.parts[position] ?? {};
      content.index = appendIndex(content.index, index, content.newlines + 1);
      let offset = start;
      for (const { block, newlines, ...span } of spans) {
        this.store.addSpan({
          ...span,
          content: content.id,
          start: offset,
          block: blockIds[block] ?? 0,
          firstLine: content.newlines + 1,
        });
        offset += span.length;
        content.newlines += newlines;
      }
    });
  }
}
