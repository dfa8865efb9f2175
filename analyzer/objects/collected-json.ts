import type { SnapshotReader } from '../snapshot/reader.ts';

export interface CollectedJson {
  source: string;
  text: string;
  value: unknown;
}

/** A collector's JSON file that holds no objects. Null if it is absent, or holds an error message instead. */
export function readCollectedJson(reader: SnapshotReader, path: RegExp): CollectedJson | null {
  const source = reader.files().find((file) => path.test(file.source) && !file.source.includes('!/'))?.source;
  const text = source === undefined ? null : reader.readText(source);
  if (source === undefined || !text) return null;
  try {
    return { source, text, value: JSON.parse(text) };
  } catch {
    return null;
  }
}

/** The line on which `part` first stands. */
export function lineOf({ text }: CollectedJson, part: string): number {
  return text.slice(0, Math.max(0, text.indexOf(part))).split('\n').length;
}
