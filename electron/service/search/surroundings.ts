import { maskAcrossWraps } from '#analyzer/paste/restore/mask-wrapped.ts';
import { maskFile, maskSecretData } from '#analyzer/redaction/mask-files.ts';
import { NAMES_A_SECRET } from '#analyzer/redaction/secret-data.ts';
import { marksAfterMasking, type Mark } from '#analyzer/search/marked-line.ts';
import { NEWLINE } from '#analyzer/text/decode.ts';
import { lineText, type Hit } from '../../workers/search/scan-text.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { SearchedFile } from './search.ts';

export interface Surroundings {
  before: string[];
  text: string;
  marks: Mark[];
  after: string[];
}

/** A private key or a YAML block that begins above a line must be masked on it too. */
const MASKING_MARGIN = 200;
/** The mode and path of a file in a MachineConfig stand this near to its contents. */
const NEARBY_LINES = 6;
const OPENS_A_SECRET = /-----BEGIN |PRIVATE KEY|: [|>][+-]?$/;
const FIRST_READ = 32 << 10;
const FURTHEST_READ = 32 << 20;
/** Masking megabytes takes seconds, and nobody reads them. */
const LONGEST_MASKED = 50_000;
const LONGEST_MASKED_BEFORE_MATCH = 2 << 20;

export function surroundingsOf(data: SnapshotData, file: SearchedFile, hit: Hit, lines: number): Surroundings {
  return {
    before: linesBefore(data, file, hit.start, lines),
    text: hit.text ?? textOf(data, file, hit),
    marks: hit.marks,
    after: linesAfter(data, file, hit.end + 1, lines),
  };
}

export function maskedSurroundingsOf(data: SnapshotData, file: SearchedFile, hit: Hit, lines: number): Surroundings {
  const secret = secretAround(data, file, hit);
  const margin = Math.max(MASKING_MARGIN, hit.line - (secret?.line ?? hit.line));
  const above = linesBefore(data, file, hit.start, margin + lines);
  const below = linesAfter(data, file, hit.end + 1, lines + NEARBY_LINES);
  const { text, marks } = withinReach(hit.text ?? textOf(data, file, hit), hit.marks);

  // Without occurrences, as in a paste or a nested archive, only the text tells of a Secret.
  const sign = file.stored?.role === 'manifest' ? NAMES_A_SECRET : /secret/i;
  const mayBeSecret =
    secret !== undefined ||
    /secrets?(?:\/|\.\w+$)/i.test(file.source) ||
    [...above, text, ...linesAfter(data, file, hit.end + 1, MASKING_MARGIN)].some((line) => sign.test(line));
  const cut = (line: string): string => (line.length > LONGEST_MASKED ? `${line.slice(0, LONGEST_MASKED)}…` : line);
  const plain = [...above.map(cut), text, ...below.map(cut)];
  const all = data.isPaste(file.source) ? maskAcrossWraps(plain.join('\n')).split('\n') : plain;
  const withoutData = mayBeSecret ? maskSecretData(all.join('\n')).split('\n') : all;
  // The full masking is slow, so it starts no higher up than it must.
  const opening = above.findIndex((line) => OPENS_A_SECRET.test(line));
  const skipped = Math.min(opening === -1 ? Infinity : opening, Math.max(0, above.length - lines - NEARBY_LINES));
  const { path = file.source, mode } = file.decoded ?? {};
  const masked = maskFile(path, withoutData.slice(skipped).join('\n'), mode).split('\n');
  const position = above.length - skipped;
  const shown = masked[position] ?? '';
  return {
    before: masked.slice(Math.max(0, position - lines), position),
    text: shown,
    marks: marksAfterMasking(text, shown, marks),
    after: masked.slice(position + 1, position + 1 + lines),
  };
}

function withinReach(text: string, marks: Mark[]): { text: string; marks: Mark[] } {
  const first = marks[0]?.[0] ?? 0;
  const [start, end] = [Math.max(0, first - LONGEST_MASKED_BEFORE_MATCH), first + LONGEST_MASKED];
  return {
    text: text.slice(start, end) + (end < text.length ? '…' : ''),
    marks: marks.filter(([from]) => from < end).map(([from, to]) => [from - start, Math.min(to, end) - start]),
  };
}

const secretsOfFiles = new WeakMap<SearchedFile, { start: number; end: number; line: number }[]>();

/** The Secret that holds a hit. Failing that, a neighbour, which its context may reach into. */
function secretAround(data: SnapshotData, file: SearchedFile, hit: Hit): { line: number } | undefined {
  const secrets = secretsOfFiles.get(file) ?? (file.stored ? data.cache.secretsIn(file.stored.id) : []);
  secretsOfFiles.set(file, secrets);
  const near = secrets.filter(({ start, end }) => start < hit.end + FIRST_READ && end > hit.start - FIRST_READ);
  return near.sort((a, b) => a.start - b.start)[0];
}

function read(data: SnapshotData, { stored, decoded }: SearchedFile, start: number, end: number): Buffer {
  const bytes = decoded
    ? decoded.bytes.subarray(start, end)
    : data.store(stored.storeId).read(stored.content ?? -1, start, end);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function textOf(data: SnapshotData, file: SearchedFile, { start, end }: Hit): string {
  const bytes = read(data, file, start, end);
  return lineText(bytes, 0, bytes.length);
}

/** `offset` is the start of a line. */
function linesBefore(data: SnapshotData, file: SearchedFile, offset: number, count: number): string[] {
  if (count === 0 || offset === 0) return [];
  for (let reach = FIRST_READ; ; reach *= 4) {
    const bytes = read(data, file, Math.max(0, offset - reach), offset);
    const lines: string[] = [];
    let end = bytes.length - 1;
    while (end >= 0 && lines.length < count) {
      const start = end === 0 ? 0 : bytes.lastIndexOf(NEWLINE, end - 1) + 1;
      if (start === 0 && reach < offset) break;
      lines.push(lineText(bytes, start, end));
      end = start - 1;
    }
    if (lines.length === count || reach >= Math.min(offset, FURTHEST_READ)) return lines.reverse();
  }
}

function linesAfter(data: SnapshotData, file: SearchedFile, offset: number, count: number): string[] {
  if (count === 0) return [];
  for (let reach = FIRST_READ; ; reach *= 4) {
    const bytes = read(data, file, offset, offset + reach);
    const isAll = bytes.length < reach;
    const lines: string[] = [];
    for (let start = 0; start < bytes.length && lines.length < count;) {
      const newline = bytes.indexOf(NEWLINE, start);
      if (newline === -1 && !isAll) break;
      const end = newline === -1 ? bytes.length : newline;
      lines.push(lineText(bytes, start, end));
      start = end + 1;
    }
    if (lines.length === count || isAll || reach >= FURTHEST_READ) return lines;
  }
}
