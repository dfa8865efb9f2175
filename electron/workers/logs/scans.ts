import type { AuditQuery } from '#analyzer/audit/query.ts';
import type { AuditAnswer } from '#analyzer/audit/tally.ts';
import { annotationsOf } from '#analyzer/logs/annotate.ts';
import { histogramOf, type Histogram } from '#analyzer/logs/histogram.ts';
import { isAtLeast, LEVELS } from '#analyzer/logs/line.ts';
import type { LogActivity } from '#analyzer/logs/moment.ts';
import { noiseIn } from '#analyzer/logs/noise.ts';
import { PatternMiner, variantOf, type Patterns, type Tallied } from '#analyzer/logs/patterns.ts';
import { isNarrowed } from '#analyzer/logs/query.ts';
import { DAY, earliest, latest } from '#analyzer/text/time.ts';
import { compareText } from '#analyzer/text/words.ts';
import { scanAuditLogs } from './audit-scan.ts';
import type { LogFile } from './log-file.ts';
import { routineReason, walk, type FileOrder, type Walked, type WalkOrder } from './walk.ts';

export interface Survey {
  lines: number;
  /** Records, of however many lines. */
  errors: number;
  warnings: number;
  histogram: Histogram | null;
  hosts: string[];
}

/** The lines that a query keeps, in the order to show them. `files` holds positions in the order's list. */
export interface Selection {
  files: Uint32Array;
  lines: Uint32Array;
  times: Float64Array;
}

type Span = [from: number | null, until: number | null];

export interface ScanOrder extends WalkOrder {
  merged: boolean;
  audit?: AuditQuery;
  /** Where the files are a share of a scan for patterns: the time that all of them cover. */
  span?: Span;
}

interface ScanTools {
  open(file: FileOrder): LogFile;
  /** Told after every chunk. */
  advance(bytes: number): void;
  /** How many may work at once. */
  threads: number;
  inThread(name: 'tallies', order: ScanOrder): Promise<Tallied>;
}

const WORTH_A_THREAD = 8 << 20;
const MOST_HOSTS = 2000;
const VARIANTS_TOLD_APART = 20;

/** What can be worked out by reading logs from end to end. */
export const scans = {
  select(order: ScanOrder, tools: ScanTools): { survey: Survey; selection: Selection | null } {
    const isWhole = !order.merged && !isNarrowed(order.filter);
    const [files, lines, times, levels]: [number[], number[], number[], number[]] = [[], [], [], []];
    const hosts = new Set<string>();
    let [errors, warnings] = [0, 0];
    let above = { position: -1, number: 0, time: NaN };
    forEachLine(order, tools, ({ number, line }, _, position) => {
      if (!isWhole) {
        files.push(position);
        lines.push(number);
      }
      // Merging must not put another log's line into the middle of a stack trace.
      const follows = order.merged && line.continues && above.position === position && above.number === number - 1;
      above = { position, number, time: follows ? above.time : (line.time ?? NaN) };
      times.push(above.time);
      levels.push(line.level === null || line.continues ? -1 : LEVELS.indexOf(line.level));
      if (line.host !== null && hosts.size < MOST_HOSTS) hosts.add(line.host);
      if (line.continues) return;
      if (line.level === 'warning') warnings++;
      else if (line.level === 'error' || line.level === 'fatal') errors++;
    });
    const selection = { files: new Uint32Array(files), lines: new Uint32Array(lines), times: new Float64Array(times) };
    const histogram = histogramOf(selection.times, new Int8Array(levels), order.filter.from, order.filter.until);
    return {
      survey: { lines: times.length, errors, warnings, histogram, hosts: [...hosts].sort(compareText) },
      selection: isWhole ? null : order.merged ? byTime(selection) : selection,
    };
  },

  async patterns(order: ScanOrder, tools: ScanTools): Promise<Patterns> {
    const [own = [], ...others] = sharesOf(order.files, tools.threads);
    const span = spanOf(order);
    const shares = Promise.all(others.map((files) => tools.inThread('tallies', { ...order, files, span })));
    const miner = mine({ ...order, files: own, span }, tools);
    for (const tallied of await shares) miner.absorb(tallied);
    return miner.finish();
  },

  tallies: (order: ScanOrder, tools: ScanTools): Tallied => mine(order, tools).tallied(),

  audit({ audit = { filter: {} }, files }: ScanOrder, tools: ScanTools): AuditAnswer {
    return scanAuditLogs(audit, new Map(files.map((file) => [file.source, tools.open(file)])), tools.advance);
  },

  activity(order: ScanOrder, tools: ScanTools): LogActivity[] {
    const logs = new Map<string, LogActivity & { seen: Set<number> }>();
    forEachLine(order, tools, ({ line }, { log: { id } }) => {
      const log = logs.get(id) ?? { id, lines: 0, errors: 0, warnings: 0, kindsOfError: 0, seen: new Set() };
      logs.set(id, log);
      log.lines++;
      if (line.continues || !isAtLeast(line.level, 'warning') || noiseIn(line) !== null) return;
      if (line.level === 'warning') return void log.warnings++;
      log.errors++;
      if (log.seen.size < VARIANTS_TOLD_APART) log.seen.add(variantOf(line, null));
    });
    return [...logs.values()].map(({ seen, ...log }) => ({ ...log, kindsOfError: seen.size }));
  },
};

export type ScanName = keyof typeof scans;
export type Scanned<Name extends ScanName> = Awaited<ReturnType<(typeof scans)[Name]>>;

function spanOf({ files, filter, collectedAt }: ScanOrder): Span {
  // One host whose clock is years ahead would make all else look long past.
  const ends = files.map(({ log }) => log.lastTime);
  const end = latest(ends.filter((time) => time !== null && time <= (collectedAt ?? Infinity) + DAY)) ?? latest(ends);
  return [
    latest([filter.from ?? null, earliest(files.map(({ log }) => log.firstTime))]),
    earliest([filter.until ?? null, end]),
  ];
}

function mine(order: ScanOrder, tools: ScanTools): PatternMiner {
  const { rules, span = spanOf(order) } = order;
  const miner = new PatternMiner(...span);
  forEachLine(order, tools, ({ number, text, line }, { source, program, log }) => {
    if (!line.continues && line.message !== '')
      miner.add(line, routineReason(line, text, program, rules), { source, line: number }, log, () =>
        annotationsOf(text, program, rules),
      );
  });
  return miner;
}

/** Runs of files that are about equal in size. */
function sharesOf(files: FileOrder[], most: number): FileOrder[][] {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const each = total / Math.max(1, Math.min(most, Math.floor(total / WORTH_A_THREAD)));
  let end = 0;
  return [...Map.groupBy(files, ({ size }) => Math.floor(((end += size) - size / 2) / each)).values()];
}

function forEachLine(
  order: ScanOrder,
  tools: ScanTools,
  visit: (walked: Walked, file: FileOrder, position: number) => void,
): void {
  for (const [position, file] of order.files.entries()) {
    for (const { bytes, lines } of walk(tools.open(file), file, order)) {
      for (const walked of lines) visit(walked, file, position);
      tools.advance(bytes);
    }
  }
}

/** Lines of the same millisecond keep their order, and those without a time come first. */
function byTime({ files, lines, times }: Selection): Selection {
  const order = Array.from(times.keys()).sort((a, b) => (times[a] || 0) - (times[b] || 0));
  return {
    files: files.map((_, row) => files[order[row] ?? 0] ?? 0),
    lines: lines.map((_, row) => lines[order[row] ?? 0] ?? 0),
    times: times.map((_, row) => times[order[row] ?? 0] ?? NaN),
  };
}
