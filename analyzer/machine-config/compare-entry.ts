import { diffRows, sideOf, type DiffRow, type DiffSide } from '../diff/line-diff.ts';
import { patchHunks } from '../diff/unified.ts';
import { unique } from '../text/words.ts';
import { decodedContents, NOT_AVAILABLE } from './entries.ts';
import type { DecodedConfig, DiskFile, Entry } from './entry.ts';
import { shownFile, shownText } from './masking.ts';
import { formatOf, type Format } from './terms/formats.ts';
import type { Term } from './terms/term.ts';
import { filePairs, termsOf } from './terms/terms.ts';

/** The two sides of one entry. */
export interface EntryComparison {
  format: Format;
  attributes: { name: string; before: string | null; after: string | null }[];
  notes: { before: string | null; after: string | null };
  terms: Term[];
  rows: DiffRow[];
}

export function attributesOf(before?: Entry, after?: Entry): EntryComparison['attributes'] {
  return unique([before, after].flatMap((entry) => Object.keys(entry?.attributes ?? {}))).map((name) => ({
    name,
    before: before?.attributes[name] ?? null,
    after: after?.attributes[name] ?? null,
  }));
}

export function describeAttribute({ name, before, after }: EntryComparison['attributes'][number]): string {
  return `${name} ${before ?? 'unset'} → ${after ?? 'unset'}`;
}

export function compareEntries(from: DecodedConfig, to: DecodedConfig, key: string, reveal: boolean): EntryComparison {
  const [before, after] = [from.entries.get(key), to.entries.get(key)];
  const entry = after ?? before;
  if (!entry) throw new Error(`Neither ${from.name} nor ${to.name} has ${key.replace(':', ' ')}.`);
  const note = (config: DecodedConfig, own?: Entry): string | null =>
    own ? own.note : config.withheld.has(entry.kind) ? NOT_AVAILABLE : null;
  const notes = { before: note(from, before), after: note(to, after) };
  const rows = diffRows(entrySide(before, reveal), entrySide(after, reveal));
  const isComparable = !notes.before && !notes.after;
  return {
    format: entry.value === undefined ? formatOf(entry.files[0]?.path ?? '', entry.text ?? '') : 'yaml',
    attributes: attributesOf(before, after),
    notes,
    terms: isComparable ? termsOf(before, after, reveal) : [],
    // Beside a side that cannot be shown, the other is neither added nor removed.
    rows: isComparable ? rows : rows.map((row) => ({ ...row, changed: false })),
  };
}

function entrySide(entry: Entry | undefined, reveal: boolean): DiffSide {
  return entry ? sideOf(entry.text ?? '', shownText(entry, reveal)) : sideOf('');
}

/** A file or unit of a config against the bytes that a node really has at `path`. */
export function compareWithRealFile(
  config: DecodedConfig,
  path: string,
  bytes: Uint8Array,
  reveal: boolean,
): EntryComparison & { identical: boolean } {
  const owner = [...config.entries.values()].find((entry) => entry.files.some((file) => file.path === path));
  const rendered = owner?.files.find((file) => file.path === path);
  if (!owner || !rendered) throw new Error(`${config.name} has no readable contents for ${path}.`);
  const [expected, real] = [rendered.bytes ?? new TextEncoder().encode(rendered.text ?? ''), bytes].map(
    (contents): Entry => ({
      ...owner,
      kind: 'file',
      name: path,
      attributes: {},
      ...decodedContents(path, contents, rendered.mode),
    }),
  );
  const holding = (entry = owner): DecodedConfig => ({ ...config, entries: new Map([[path, entry]]) });
  return {
    ...compareEntries(holding(expected), holding(real), path, reveal),
    identical: expected?.fingerprint === real?.fingerprint,
  };
}

/** The entries as a patch of the node's files. Other fields stand in it as files under `spec/`. */
export function patchOf(from: DecodedConfig, to: DecodedConfig, keys: string[], reveal: boolean): string {
  const lines = keys.flatMap((key) => {
    const [before, after] = [from.entries.get(key), to.entries.get(key)];
    const entry = after ?? before;
    if (!entry) return [];
    const remarks = attributesOf(before, after)
      .filter((attribute) => after && attribute.before !== attribute.after)
      .map(({ name, before: old, after: next }) => `${name} ${old ?? 'unset'} -> ${next ?? 'unset'}`);
    const notes = unique([before?.note, after?.note].flatMap((note) => note ?? []));
    const heading = [...remarks, ...notes].map((remark) => `# ${oneLine(`${entry.name}: ${remark}`)}`);
    if (notes.length > 0) return heading;
    if (entry.kind !== 'file' && entry.kind !== 'unit') {
      const [old, next] = [before, after].map((side) => side && entrySide(side, reveal));
      return [...heading, ...filePatch(`/spec/${entry.name.replace(/^\//, '')}`, old, next)];
    }
    const side = (file?: DiskFile): DiffSide | undefined => file && sideOf(file.text ?? '', shownFile(file, reveal));
    return [
      ...heading,
      ...filePairs(before, after).flatMap(({ path, old, next }) => filePatch(path, side(old), side(next))),
    ];
  });
  return lines.map((line) => `${line}\n`).join('');
}

function filePatch(path: string, before?: DiffSide, after?: DiffSide): string[] {
  const hunks = patchHunks(diffRows(before ?? sideOf(''), after ?? sideOf('')));
  const name = (prefix: string, side?: DiffSide): string => (side ? prefix + oneLine(path) : '/dev/null');
  return hunks.length > 0 ? [`--- ${name('a', before)}`, `+++ ${name('b', after)}`].concat(hunks) : [];
}

function oneLine(text: string): string {
  return text.replace(/[\r\n]/g, ' ');
}
