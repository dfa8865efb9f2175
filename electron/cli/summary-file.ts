import { FORMAT_IDS, FORMATS, type Format } from '../../analyzer/summary/formats/formats.ts';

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
