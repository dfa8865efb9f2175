import { join } from 'node:path';
import type { z } from 'zod';
import { formatBytes } from '#analyzer/text/words.ts';
import { expandBlock, free } from '#db/store/blocks.ts';
import type { Span, StoredFile } from '#db/store/format.ts';
import type { StoreWriter } from '#db/store/store-writer.ts';
import { checkParts, checkStore } from './check-store.ts';
import { FrameReader, FRAMES, refuse, type Progress } from './frames.ts';
import { caseFrame, describeIssue, endOfStoreFrame, filesFrame, spansFrame, type PackedCase } from './schema.ts';
import { withNewStore } from './store-files.ts';

/** Those of an import, which a case file must not get around. */
interface CaseFileLimits {
  unpackedBytes: number;
  files: number;
  expansion: number;
  freeExpansionBytes: number;
}

interface ReadOrder {
  path: string;
  /** Where the stores are written. */
  folder: string;
  limits: CaseFileLimits;
  progress: Progress;
}

/** A manifest of 1 GiB on one line is the largest block that an import writes. */
const LARGEST_BLOCK = 1100 << 20;
const LARGEST_JSON = 128 << 20;
const ALL_JSON = 2 ** 30;

/** Checks the header and the checksum, so that a damaged file is refused before anything in it is believed. */
export function verifyCaseFile({ path, progress }: Pick<ReadOrder, 'path' | 'progress'>): string {
  return withReader(path, progress, (reader) => reader.finish());
}

/** Checks all that a case file holds, and writes new stores from it. No database of the sender's is ever opened. */
export function readCaseFile({ path, folder, limits, progress }: ReadOrder): {
  packed: PackedCase;
  storePaths: string[];
} {
  return withReader(path, progress, (reader) => {
    const unpacker = new Unpacker(reader.size, limits);
    const first = reader.next(LARGEST_JSON);
    if (first?.type !== FRAMES.case) refuse('it does not begin with a case');
    const packed = unpacker.json(first.payload, caseFrame);
    const parts = Map.groupBy(
      packed.snapshots.flatMap((snapshot) => snapshot.parts),
      ({ store }) => store,
    );
    const storePaths = Array.from({ length: packed.storeCount }, (_, position) => join(folder, `store-${position}.db`));
    storePaths.forEach((storePath, position) =>
      withNewStore(storePath, (writer) => readStore(reader, unpacker, writer, parts.get(position) ?? [])),
    );
    if (reader.next(LARGEST_BLOCK)) refuse('it goes on after its last store');
    reader.finish();
    return { packed, storePaths };
  });
}

function withReader<T>(path: string, progress: Progress, read: (reader: FrameReader) => T): T {
  const reader = new FrameReader(path, progress);
  try {
    reader.start();
    return read(reader);
  } finally {
    reader.close();
  }
}

function readStore(
  reader: FrameReader,
  unpacker: Unpacker,
  writer: StoreWriter,
  parts: PackedCase['snapshots'][number]['parts'],
): void {
  const { limits } = unpacker;
  const blockSizes: number[] = [];
  const spans: Span[] = [];
  const files: StoredFile[] = [];
  for (;;) {
    const { type, payload } = reader.next(LARGEST_BLOCK) ?? refuse('a store is missing or has no end');
    if (type === FRAMES.block) {
      blockSizes.push(unpacker.expand(payload, LARGEST_BLOCK).length);
      writer.addBlock(payload);
    } else if (type === FRAMES.spans) spans.push(...unpacker.json(payload, spansFrame));
    else if (type === FRAMES.files) files.push(...unpacker.json(payload, filesFrame));
    else if (type === FRAMES.endOfStore) {
      const { roots, problems } = unpacker.json(payload, endOfStoreFrame);
      checkStore(blockSizes, spans, files);
      checkParts(parts, roots, files);
      // Files may share a content, as hard links do, and each is read on its own.
      if (files.reduce((sum, file) => sum + file.textSize, 0) > limits.unpackedBytes)
        tooLarge(`its files hold more than ${formatBytes(limits.unpackedBytes)}`);
      for (const span of spans) writer.addSpan(span);
      writer.addFiles(files);
      return writer.finish(roots, problems);
    } else refuse('it has a part of an unknown type');
    if (Math.max(files.length, blockSizes.length) > limits.files)
      tooLarge(`it holds more than ${limits.files.toLocaleString('en-US')} files`);
  }
}

function tooLarge(reason: string): never {
  throw new Error(`The case file is too large: ${reason}.`);
}

/** Expands frames within the limits. */
class Unpacker {
  readonly limits: CaseFileLimits;
  private readonly allowed: number;
  private lent = Buffer.alloc(0);
  private expanded = 0;
  private jsonBytes = 0;

  constructor(fileSize: number, limits: CaseFileLimits) {
    this.limits = limits;
    this.allowed = Math.min(limits.unpackedBytes, Math.max(limits.freeExpansionBytes, fileSize * limits.expansion));
  }

  /** The result holds until the next call. */
  expand(payload: Uint8Array, largest: number): Buffer {
    let bytes: Buffer<ArrayBuffer>;
    try {
      bytes = expandBlock(payload);
    } catch {
      refuse('a part of it cannot be decompressed');
    }
    free(this.lent);
    this.lent = bytes;
    this.expanded += bytes.length;
    if (bytes.length > largest || this.expanded > this.allowed)
      tooLarge('it expands beyond the limits of an import, like a decompression bomb');
    return bytes;
  }

  json<T>(payload: Uint8Array, schema: z.ZodType<T>): T {
    const bytes = this.expand(payload, Math.min(LARGEST_JSON, ALL_JSON - this.jsonBytes));
    this.jsonBytes += bytes.length;
    let value: unknown;
    try {
      value = JSON.parse(bytes.toString());
    } catch {
      refuse('a part of it is not JSON');
    }
    const parsed = schema.safeParse(value);
    return parsed.success ? parsed.data : refuse(describeIssue(parsed.error));
  }
}
