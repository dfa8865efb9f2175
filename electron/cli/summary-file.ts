import { writeFileSync } from 'node:fs';
import { FORMAT_IDS, FORMATS, type Format } from '../../analyzer/summary/formats/formats.ts';
import { reasonOf } from '../service/disk-errors.ts';
import { defaultHomePath } from '../service/home-path.ts';
import { refuseCaseFile, refuseDataFolder } from '../service/output-path.ts';

const ENDINGS: [ending: string, Format][] = [
  ...FORMAT_IDS.map((format): [string, Format] => [FORMATS[format].ending, format]),
  ['htm', 'html'],
  ['jira', 'jira'],
  ['text', 'txt'],
];

/** The longest ending decides, as `.jira.txt` does before `.txt`. */
export function formatOfName(path: string): Format {
  const known = ENDINGS.filter(([ending]) => path.toLowerCase().endsWith(`.${ending}`));
  return known.sort(([a], [b]) => b.length - a.length)[0]?.[1] ?? 'md';
}

export function writeSummaryFile(path: string, bytes: Uint8Array): void {
  try {
    refuseDataFolder(path, defaultHomePath());
    refuseCaseFile(path);
    writeFileSync(path, bytes);
  } catch (error) {
    throw new Error(`The summary could not be written to ${path}. ${reasonOf(error)}`, { cause: error });
  }
}
