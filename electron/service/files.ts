import { maskLogLines } from '#analyzer/logs/mask-log.ts';
import { joinFragments } from '#analyzer/logs/records.ts';
import { locateField, type LineRange } from '#analyzer/manifests/locate-field.ts';
import type { ObjectRef } from '#analyzer/manifests/refs.ts';
import { maskAcrossWraps } from '#analyzer/paste/restore/mask-wrapped.ts';
import { maskFile, maskSecretData } from '#analyzer/redaction/mask-files.ts';
import { decodeText, splitLines } from '#analyzer/text/decode.ts';
import type { FieldPath } from '#analyzer/text/json.ts';
import { shortened } from '#analyzer/text/words.ts';
import type { CachedFile } from '#db/cache/cache.ts';
import type { SnapshotData } from '../workers/snapshot-data.ts';
import type { Core } from './core.ts';

interface TextPage {
  firstLine: number;
  lines: string[];
  totalLines: number;
}

export interface FileApi {
  /** Lines are counted from 1. */
  readLines(
    snapshotId: string,
    source: string,
    firstLine: number,
    count: number,
    revealSecrets: boolean,
  ): Promise<TextPage>;
  /** The lines of its file on which an object's field stands, counted from 1. */
  locateField(snapshotId: string, ref: ObjectRef, field: FieldPath): Promise<LineRange>;
}

/** What shows that a line is secret may stand off the page: a key's header above it, or a file's mode below. */
const MASKING_MARGIN = 200;
const LONGEST_SHOWN_LINE = 50_000;

export function fileApi(core: Core): FileApi {
  return {
    async readLines(snapshotId, source, firstLine, count, revealSecrets) {
      const data = await core.snapshot(snapshotId);
      const file = findFile(data, source);
      const totalLines = data.store(file.storeId).file(file.storedId)?.lineCount ?? 0;
      const from = Math.max(1, firstLine - MASKING_MARGIN);
      const stored = storedLines(data, file, from, firstLine + count - 1 + MASKING_MARGIN);
      // A secret can be cut between the fragments of a line.
      const whole = file.role === 'log' ? joinFragments(stored) : stored;
      const lines = whole.map((line) => shortened(line ?? '', LONGEST_SHOWN_LINE));
      const shown = revealSecrets ? lines : masked(data, file, lines, from);
      return { firstLine, lines: shown.slice(firstLine - from, firstLine - from + count), totalLines };
    },

    async locateField(snapshotId, ref, field) {
      const data = await core.snapshot(snapshotId);
      const pasted = data.pastedField(ref, field);
      if (pasted) return { first: pasted.line, last: pasted.line + pasted.text.split('\n').length - 1 };
      const occurrence = data.cache.occurrence(ref);
      if (!occurrence) throw new Error(`${ref.name} is not in this snapshot.`);
      const text = data.textOf(occurrence);
      const list =
        occurrence.item === null ? [] : /^\s*[-[]/.test(text) ? [occurrence.item] : ['items', occurrence.item];
      const { first, last } = locateField(text, [...list, ...field]);
      return { first: occurrence.line + first, last: occurrence.line + last };
    },
  };
}

/** An imported file's own bytes, piece by piece. */
export function* fileBytes(data: SnapshotData, path: string): Generator<Uint8Array> {
  const file = findFile(data, path);
  const store = data.store(file.storeId);
  for (const span of store.spans(store.file(file.storedId)?.rawContent ?? -1)) yield store.bytesOf(span);
}

/** Takes a path as evidence gives it, or as the archive has it, or any end of it that only one file has. */
export function findFile(data: SnapshotData, path: string): CachedFile {
  const exact = data.cache.file(path);
  if (exact) return exact;
  const wanted = path.replace(/^(?:\.?\/)+/, '');
  const matches = data.cache.files().filter((file) => `/${file.path}`.endsWith(`/${wanted}`));
  const members = matches.filter(
    (file) => file.path === wanted || file.path.slice(file.path.indexOf('!/') + 2) === wanted,
  );
  const [file, ...others] = members.length === 1 ? members : matches;
  if (!file) throw new Error(`${path} is not in this snapshot.`);
  if (others.length > 0)
    throw new Error(
      `${path} could be ${matches.length} files, such as:\n${matches
        .slice(0, 10)
        .map(({ source }) => source)
        .join('\n')}`,
    );
  return file;
}

function storedLines(data: SnapshotData, file: CachedFile, first: number, last: number): string[] {
  if (file.content === null) throw new Error(`${file.source} is not a text file.`);
  const store = data.store(file.storeId);
  const spans = store.spansOfLines(file.content, first, last);
  const start = spans[0]?.firstLine ?? first;
  return splitLines(decodeText(Buffer.concat(spans.map((span) => store.bytesOf(span))))).slice(
    first - start,
    last - start + 1,
  );
}

function masked(data: SnapshotData, file: CachedFile, lines: string[], firstLine: number): string[] {
  const result = data.isPaste(file.source) ? maskAcrossWraps(lines.join('\n')).split('\n') : [...lines];
  for (const secret of data.cache.secretsIn(file.id)) {
    if (secret.line >= firstLine + lines.length) continue;
    splitLines(maskSecretData(data.textOf(secret))).forEach((line, offset) => {
      const position = secret.line + offset - firstLine;
      if (position >= 0 && position < result.length) result[position] = shortened(line, LONGEST_SHOWN_LINE);
    });
  }
  const text = (file.role === 'log' ? maskLogLines(file.source, result) : result).join('\n');
  // A paste's Secrets have no occurrences of their own text.
  const mayHoldSecret = file.role === 'log' && /secret/i.test(text);
  return lines.length === 0 ? [] : maskFile(file.source, mayHoldSecret ? maskSecretData(text) : text).split('\n');
}
