import { crc32 } from '@node-rs/crc32';
import { createHash } from 'node:crypto';
import { rootOf, type Root } from '#analyzer/snapshot/layout.ts';
import { findStates, type FileFacts, type Part } from '#analyzer/snapshot/states.ts';
import { formatBytes } from '#analyzer/text/words.ts';
import type { StoredFile, StoredProblem } from '#db/store/format.ts';
import { StoreWriter } from '#db/store/store-writer.ts';
import type { FileIndex } from '../workers/file-index.ts';
import type { PasteSurvey } from '../workers/pastes.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Chunks } from './byte-stream.ts';
import { ContentWriter, LARGEST_MANIFEST } from './content-writer.ts';
import { findPastes } from './find-pastes.ts';
import { listInputs, type Input, type InputFile } from './inputs.ts';
import { Budget, LIMITS, type Limits } from './limits.ts';
import { joinSpannedZips } from './spanned-zip.ts';
import { joinSplitParts } from './split-parts.ts';
import { Unpacker, type UnpackedFile } from './unpacker.ts';

export interface ReadProgress {
  bytesRead: number;
  /** 0 if it is not known, as for a pipe. */
  bytesTotal: number;
  files: number;
}

export interface WrittenStore {
  /** The parts of each cluster state. Empty if nothing was readable. */
  states: Part[][];
  /** Equal for the same bytes, whatever the inputs are called. */
  fingerprint: string;
  /** By file id. */
  indexes: Map<number, FileIndex>;
  /** Every problem, including those of syntax, which the store does not keep because a cache finds them again. */
  problems: StoredProblem[];
}

interface PipelineOptions {
  storePath: string;
  pool: WorkerPool;
  signal: AbortSignal;
  limits?: Limits;
  onProgress(progress: ReadProgress): void;
}

/** Reads the inputs once, and writes a store of them while the workers compress and index. */
export async function writeStore(
  inputs: Input[],
  { storePath, pool, signal, onProgress, limits = LIMITS }: PipelineOptions,
): Promise<WrittenStore> {
  const inventory = await joinSplitParts(await joinSpannedZips(await listInputs(inputs, signal)));
  const budget = new Budget(limits);
  const store = new StoreWriter(storePath);
  try {
    const writer = new ContentWriter(store, pool);
    const unpacker = new Unpacker(writer, budget, signal);
    const bytesTotal = inventory.files.reduce((sum, file) => sum + file.size, 0);
    const checksums: string[] = [];
    async function* reporting({ path, read }: InputFile): Chunks {
      let [checksum, size] = [0, 0];
      try {
        for await (const chunk of read()) {
          signal.throwIfAborted();
          checksum = crc32(chunk, checksum);
          size += chunk.length;
          budget.bytesRead += chunk.length;
          yield chunk;
          onProgress({ bytesRead: budget.bytesRead, bytesTotal, files: unpacker.files.length });
        }
      } finally {
        checksums.push(`${path.replace(/^[^/]*/, '')} ${size} ${checksum}`);
      }
    }
    for (const file of inventory.files) await unpacker.addInput(file.path, file.modifiedAt, reporting(file));
    await writer.flush();

    const { files } = unpacker;
    store.addFiles(files.map(storedFile));
    const { pastes, passedOver } = await findPastes(files, storePath, pool, limits);
    const states = findStates(files.map((file) => factsOf(file, pastes.get(file))));
    const roots = [...new Map(states.flat().map((root) => [root.path, root])).values()];
    const isAnyReadable = pastes.size > 0 || files.some(isReadable);
    const problems = [
      ...inventory.problems,
      ...unpacker.problems,
      ...passedOver,
      ...files.flatMap((file) => problemOf(file, roots, !isAnyReadable)),
    ];
    store.finish(roots, problems);

    const syntaxProblems = files.flatMap(
      ({ path, text }) => text?.index?.problems.map(({ message }) => ({ path, message })) ?? [],
    );
    return {
      states: isAnyReadable ? states : [],
      fingerprint: createHash('sha256').update(checksums.sort().join('\n')).digest('hex'),
      indexes: new Map(files.flatMap(({ text }, id) => (text?.index ? [[id, text.index]] : []))),
      problems: [...problems, ...syntaxProblems],
    };
  } finally {
    store.close();
  }
}

function factsOf({ path, text }: UnpackedFile, paste?: PasteSurvey): FileFacts {
  const { occurrences, hits = [] } = text?.index ?? {};
  return {
    path,
    kinds: paste?.kinds ?? occurrences?.kinds ?? [],
    hasHits: hits.length > 0,
    pasteStates: paste?.states,
    agrees: paste?.agrees,
  };
}

function isReadable({ text }: UnpackedFile): boolean {
  return text !== null && text.size > 0 && (text.role === 'log' || Boolean(text.index?.occurrences.length));
}

/** oc prints nothing for the log of a run that never was, and an empty list where it finds no object. */
function isEmptyAnswer({ path, text, unreadable }: UnpackedFile): boolean {
  if (unreadable === 'empty') return /previous[^/]*$|\.(?:logs?|stderr|err)(?:\.gz)?$/i.test(path);
  return Boolean(text?.index?.isEmptyList);
}

function problemOf(file: UnpackedFile, roots: Root[], isAllThereIs: boolean): StoredProblem[] {
  const { path, text, unreadable } = file;
  if (text && text.size > LARGEST_MANIFEST && /\.(?:ya?ml|json)(?:\.\w+)?$/.test(path)) {
    return [
      {
        path,
        message: `It is larger than ${formatBytes(LARGEST_MANIFEST)}, so it is kept as text and its objects are not listed.`,
      },
    ];
  }
  // Collectors write empty logs and binary dumps as a matter of course. A file that someone chose to send should say something.
  if (rootOf(path, roots)?.layout !== 'files') return [];
  if (isEmptyAnswer(file))
    return isAllThereIs ? [{ path, message: unreadable ? 'It is empty.' : 'It is an empty list.' }] : [];
  if (unreadable) return [{ path, message: `It is ${unreadable}.` }];
  return text && !isReadable(file) && !text.index?.problems.length
    ? [{ path, message: 'It holds no Kubernetes object.' }]
    : [];
}

function storedFile({ path, modifiedAt, raw, text }: UnpackedFile, id: number): StoredFile {
  return {
    id,
    path,
    size: raw.size,
    modifiedAt,
    rawContent: raw.id,
    textContent: text?.id ?? null,
    textSize: text?.size ?? 0,
    lineCount: text ? text.newlines + (text.endsInNewline ? 0 : 1) : 0,
    role: text?.role ?? 'binary',
  };
}
