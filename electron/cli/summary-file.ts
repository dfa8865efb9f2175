import { FORMAT_IDS, FORMATS, type Format } from '#analyzer/summary/formats/formats.ts';
import type { ExportedSummary } from '../service/summary/api.ts';
import type { Session } from './session.ts';
import { tell } from './terminal.ts';
import { UsageError } from './usage-error.ts';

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

/** Where `-o` and `--format` send a document. Without a path it goes to standard output. */
export function destinationOf(options: { output?: string; format?: Format }): { path?: string; format: Format } {
  const path = options.output === '-' ? undefined : options.output;
  const format = options.format ?? formatOfName(path ?? '');
  if (format === 'pdf' && path === undefined && process.stdout.isTTY)
    throw new UsageError('a PDF cannot be shown in a terminal; give -o FILE');
  return { path, format };
}

export function deliver(
  { bytes, warnings }: ExportedSummary,
  path: string | undefined,
  { api }: Session<'outgoing'>,
): void {
  for (const warning of warnings) tell(`warning: ${warning}`);
  if (path === undefined) return void process.stdout.write(bytes);
  api.writeSummaryFile(path, bytes);
  tell(`Wrote ${path}`);
}
