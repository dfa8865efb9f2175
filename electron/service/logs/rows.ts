import { annotationsOf, type Annotation, type LineRule } from '#analyzer/logs/annotate.ts';
import { readLine } from '#analyzer/logs/line.ts';
import { maskLogLines } from '#analyzer/logs/mask-log.ts';
import { noiseIn } from '#analyzer/logs/noise.ts';
import type { LinePlace } from '#analyzer/logs/query.ts';
import { RecordReader, type RecordLine } from '#analyzer/logs/records.ts';
import { shortened } from '#analyzer/text/words.ts';
import { LONGEST_RECORD, type LogFile } from '../../workers/logs/log-file.ts';

export interface LogRow extends RecordLine, LinePlace {
  /** The whole line, with secrets masked unless they were asked for. */
  text: string;
  /** Whether it is a fragment whose text has been joined to a line above. */
  isFragment: boolean;
  /** Where an imported file has it, which differs only for a log that a paste quotes. */
  stored: LinePlace;
  signatures: Annotation[];
  /** Why its record is routine. */
  noise: string | null;
}

interface RowSettings {
  source: string;
  program: string | null;
  placesInPaste?: LinePlace[];
  rules: LineRule[];
  revealSecrets: boolean;
}

const LONGEST_SHOWN_LINE = 50_000;
/** Lines that are closer than this are read in one go. */
const NEAR = 10;

/** The rows of some lines of one file, by line number. */
export function rowsOf(file: LogFile, numbers: number[], settings: RowSettings): Map<number, LogRow> {
  const { source, program, rules, revealSecrets } = settings;
  const rows = new Map<number, LogRow>();
  const wanted = new Set(numbers);
  for (const [from, to] of runsOf(numbers)) {
    const [first, last] = withContext(file, from, to);
    const stored = Array.from({ length: last - first + 1 }, (_, offset) => file.text(first + offset));
    const plain = stored.flatMap((text) => (text === null ? [] : shortened(text, LONGEST_SHOWN_LINE)));
    const shown = revealSecrets ? plain : maskLogLines(source, plain);
    const reader = new RecordReader(file.collectedAt, file.timeNear(first - 1, -1));
    let [position, line] = [-1, { ...readLine('', null), continues: true }];
    let noise: string | null = null;
    stored.forEach((original, offset) => {
      const isFragment = original === null;
      const isWanted = wanted.has(first + offset);
      if (!isFragment) line = reader.next(shown[++position] ?? '');
      const ownNoise = isFragment || line.continues ? null : noiseIn(line);
      const isJudged = !isFragment && (isWanted || ownNoise !== null);
      const signatures = isJudged ? annotationsOf(plain[position] ?? '', program, rules) : [];
      if (!isFragment && !line.continues) noise = signatures.length === 0 ? ownNoise : null;
      if (!isWanted) return;
      rows.set(first + offset, {
        ...line,
        ...(isFragment && { message: '', structure: null, caller: null, continues: true }),
        source,
        line: first + offset,
        stored: settings.placesInPaste?.[first + offset - 1] ?? { source, line: first + offset },
        text: isFragment ? '' : (shown[position] ?? ''),
        isFragment,
        signatures,
        noise: signatures.length === 0 ? noise : null,
      });
    });
  }
  return rows;
}

function runsOf(numbers: number[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && number - run[1] <= NEAR) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/** Widens a run of lines to whole records, since a secret may span them, and to where a private key may begin whose lines each have a header. */
function withContext(file: LogFile, from: number, to: number): [first: number, last: number] {
  const above = Math.max(1, from - LONGEST_RECORD);
  const mayHoldKey = file.mentionsNear(above, 'PRIVATE KEY') || file.mentionsNear(from, 'PRIVATE KEY');
  return [mayHoldKey ? above : file.recordStart(from), file.recordEnd(to)];
}
