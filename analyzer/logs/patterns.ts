import { maskSecrets } from '../redaction/mask.ts';
import { earliest, latest, MINUTE } from '../text/time.ts';
import type { Annotation } from './annotate.ts';
import { isAtLeast, LEVELS, type Level, type LogLine } from './line.ts';
import { mergeShapes } from './merge-shapes.ts';
import type { LinePlace } from './query.ts';
import { filled, hashOf, LONGEST_SHAPED, shapeOfWords, WILDCARD, wordsOf, type Word } from './shape.ts';
import { narrow } from './shared-values.ts';

export interface Occurrence extends LinePlace {
  time: number | null;
}

/** The records that say the same thing. */
export interface Pattern {
  id: string;
  /** With secrets masked. */
  template: string;
  count: number;
  level: Level | null;
  first: Occurrence;
  last: Occurrence;
  /** It began late in a log that had long run without it. */
  isNew: boolean;
  /** It repeats, and last did so shortly before the logs end. */
  isRecent: boolean;
  isRare: boolean;
  /** Why it is routine. */
  noise: string | null;
  /** The signatures that the first line of any of its variants matches. */
  signatures: Annotation[];
  /** Counts over equal stretches of the time that the logs cover. */
  trend: number[];
  /** The logs that have it, by id, most first. */
  logs: { id: string; count: number }[];
  /** The commonest of the wordings that were merged, and how many there are. */
  variants: { template: string; count: number; last: Occurrence }[];
  variantCount: number;
}

export interface Patterns {
  /** What is new first, then what is recent, then what is rare; noise last. */
  patterns: Pattern[];
  records: number;
  from: number | null;
  until: number | null;
  /** The records whose shapes came after too many others to be told apart. */
  unsorted: number;
  /** By pattern, the hashes of its shapes. */
  shapes: Map<string, number[]>;
}

export interface LogSpan {
  id: string;
  firstTime: number | null;
  lastTime: number | null;
}

interface Tally {
  hash: number;
  /** With the values that all its records share. */
  words: Word[];
  port: string;
  count: number;
  level: Level | null;
  noise: string | null;
  signatures: Annotation[];
  first: Occurrence;
  last: Occurrence;
  /** When the log that has the first one begins. */
  logStart: number | null;
  trend: Uint32Array;
  logs: Map<string, number>;
}

/** What a miner has counted, as plain data. */
export interface Tallied {
  tallies: Tally[];
  records: number;
  unsorted: number;
}

export const TREND_BARS = 24;
const MOST_SHAPES = 30_000;
const [MESSAGES_KEPT, LONGEST_KEPT] = [10_000, 4000];
const VARIANTS_KEPT = 12;
const RARE_COUNT = 3;
/** Controllers retry more often than this. */
const RECENT = 15 * MINUTE;
/** What a program logs this soon after its start is not news. */
const SETTLING = 5 * MINUTE;
const LATE_SHARE = 0.8;

/** Equal for the records of one variant of a pattern. An error never shares one with a line of a lower level. */
export function variantOf(line: LogLine, noise: string | null, words = wordsOf(line)): number {
  return hashOf(`${classOf(line.level)} ${noise ?? ''} ${portOf(line)} ${shapeOfWords(words)}`);
}

/** The port tells which service could not be reached. */
function portOf({ message }: LogLine): string {
  return /\bdial (?:tcp|udp) \S{1,60}:(\d+): /.exec(message)?.[1] ?? '';
}

function classOf(level: Level | null): string {
  return level !== null && isAtLeast(level, 'warning') ? level : '';
}

/** Takes the first line of each record, in any order of logs. */
export class PatternMiner {
  private readonly tallies = new Map<number, Tally>();
  private readonly byMessage = new Map<string, Pick<LogLine, 'level' | 'structure'> & { tally: Tally }>();
  private readonly from: number | null;
  private readonly until: number | null;
  private records = 0;
  private unsorted = 0;

  constructor(from: number | null, until: number | null) {
    this.from = from;
    this.until = until;
  }

  add(line: LogLine, noise: string | null, place: LinePlace, log: LogSpan, annotate: () => Annotation[]): void {
    const { time } = line;
    const seen = { ...place, time };
    this.records++;
    const tally = this.repeated(line, noise) ?? this.tallyFor(line, noise, seen, log, annotate);
    if (!tally) return void this.unsorted++;
    tally.count++;
    tally.logs.set(log.id, (tally.logs.get(log.id) ?? 0) + 1);
    widen(tally, seen, seen, log.firstTime);
    if (time === null || this.from === null || this.until === null) return;
    const share = (time - this.from) / Math.max(1, this.until - this.from);
    const bar = Math.max(0, Math.min(TREND_BARS - 1, Math.floor(share * TREND_BARS)));
    tally.trend[bar] = (tally.trend[bar] ?? 0) + 1;
  }

  tallied(): Tallied {
    return { tallies: [...this.tallies.values()], records: this.records, unsorted: this.unsorted };
  }

  /** Goes on as if it had been given the records that another miner of the same span has counted. */
  absorb({ tallies, records, unsorted }: Tallied): void {
    this.records += records;
    this.unsorted += unsorted;
    for (const later of tallies) {
      const tally = this.tallies.get(later.hash);
      if (tally) {
        narrow(tally.words, later.words);
        tally.count += later.count;
        for (const [id, count] of later.logs) tally.logs.set(id, (tally.logs.get(id) ?? 0) + count);
        widen(tally, later.first, later.last, later.logStart);
        tally.trend = tally.trend.map((count, bar) => count + (later.trend[bar] ?? 0));
      } else if (this.tallies.size < MOST_SHAPES) this.tallies.set(later.hash, later);
      else this.unsorted += later.count;
    }
  }

  finish(): Patterns {
    const shaped = [...this.tallies.values()].map((tally) => ({
      ...tally,
      kind: `${classOf(tally.level)} ${tally.noise ?? ''} ${tally.port}`,
      isError: isAtLeast(tally.level, 'warning'),
      isNew: this.beganLate(tally),
    }));
    const merged = mergeShapes(shaped.sort((a, b) => b.count - a.count));
    const shapes = new Map<string, number[]>();
    const patterns = merged.flatMap(({ template, members }) => {
      const pattern = this.patternOf(template || WILDCARD, members);
      if (pattern)
        shapes.set(
          pattern.id,
          members.map(({ hash }) => hash),
        );
      return pattern ?? [];
    });
    const { records, unsorted, from, until } = this;
    return { patterns: patterns.sort(byInterest), records, unsorted, from, until, shapes };
  }

  /** Most errors come again word for word, and taking one apart is most of the work. */
  private repeated({ message, level, structure }: LogLine, noise: string | null): Tally | undefined {
    const known = this.byMessage.get(message);
    return known?.level === level && known.structure === structure && known.tally.noise === noise
      ? known.tally
      : undefined;
  }

  /** Null if there are too many shapes to add another. */
  private tallyFor(
    line: LogLine,
    noise: string | null,
    seen: Occurrence,
    log: LogSpan,
    annotate: () => Annotation[],
  ): Tally | null {
    const { message, level, structure } = line;
    const words = wordsOf(line);
    const hash = variantOf(line, noise, words);
    const known = this.tallies.get(hash);
    if (known) {
      narrow(known.words, words);
      if (this.byMessage.size >= MESSAGES_KEPT) this.byMessage.clear();
      if (message.length <= LONGEST_KEPT) this.byMessage.set(message, { tally: known, level, structure });
      return known;
    }
    if (this.tallies.size >= MOST_SHAPES) return null;
    const tally = {
      hash,
      // Masking is slow, and needs the quotes and separators that a shape has lost.
      words: wordsOf({ ...line, message: maskSecrets(message.slice(0, LONGEST_SHAPED)) }),
      port: portOf(line),
      count: 0,
      level,
      noise,
      signatures: annotate(),
      first: seen,
      last: seen,
      logStart: log.firstTime,
      trend: new Uint32Array(TREND_BARS),
      logs: new Map<string, number>(),
    };
    this.tallies.set(hash, tally);
    return tally;
  }

  private beganLate({ first, logStart }: Tally): boolean {
    if (first.time === null || logStart === null || this.until === null) return false;
    const quiet = first.time - logStart;
    return quiet > SETTLING && quiet >= LATE_SHARE * (this.until - logStart);
  }

  private patternOf(template: string, members: Tally[]): Pattern | null {
    const [commonest] = members;
    if (!commonest) return null;
    const firstTime = earliest(members.map(({ first }) => first.time));
    const lastTime = latest(members.map(({ last }) => last.time));
    const { first } = members.find((tally) => tally.first.time === firstTime) ?? commonest;
    const count = members.reduce((sum, tally) => sum + tally.count, 0);
    const logs = new Map<string, number>();
    for (const tally of members) for (const [id, more] of tally.logs) logs.set(id, (logs.get(id) ?? 0) + more);

    const { from, until } = this;
    return {
      id: commonest.hash.toString(36),
      template,
      count,
      level: commonest.level,
      first,
      last: (members.find((tally) => tally.last.time === lastTime) ?? commonest).last,
      isNew: members.every((tally) => this.beganLate(tally)),
      isRecent:
        count > 1 &&
        lastTime !== null &&
        until !== null &&
        until - lastTime <= Math.min(RECENT, (until - (from ?? until)) * (1 - LATE_SHARE)),
      isRare: count <= RARE_COUNT && count * 100 <= this.records,
      noise: commonest.noise,
      signatures: [...new Map(members.flatMap(({ signatures }) => signatures.map((each) => [each.id, each]))).values()],
      trend: Array.from(commonest.trend, (_, bar) => members.reduce((sum, { trend }) => sum + (trend[bar] ?? 0), 0)),
      logs: [...logs].map(([id, count]) => ({ id, count })).sort((a, b) => b.count - a.count),
      variants: members
        .slice(0, VARIANTS_KEPT)
        .map(({ words, count, last }) => ({ template: words.map(filled).join(' '), count, last })),
      variantCount: members.length,
    };
  }
}

function widen(tally: Tally, first: Occurrence, last: Occurrence, logStart: number | null): void {
  if ((first.time ?? Infinity) < (tally.first.time ?? Infinity)) [tally.first, tally.logStart] = [first, logStart];
  if ((last.time ?? -Infinity) >= (tally.last.time ?? -Infinity)) tally.last = last;
}

function byInterest(a: Pattern, b: Pattern): number {
  const tier = ({ noise, isNew, isRecent, isRare }: Pattern): number =>
    noise !== null ? 4 : isNew ? 0 : isRecent ? 1 : isRare ? 2 : 3;
  const weight = ({ level }: Pattern): number => Math.max(1, LEVELS.indexOf(level ?? 'info'));
  // Outside what is new, a problem comes before any chatter.
  const isChatter = (pattern: Pattern): number =>
    Number(pattern.noise !== null || (!pattern.isNew && weight(pattern) < 2));
  return isChatter(a) - isChatter(b) || tier(a) - tier(b) || weight(b) - weight(a) || b.count - a.count;
}

export type Mark = 'new' | 'recent' | 'rare' | 'noise';

export function marksOf({ noise, isNew, isRecent, isRare }: Pattern): Mark[] {
  if (noise !== null) return ['noise'];
  const marks = { new: isNew, recent: isRecent, rare: isRare && !isNew };
  return (['new', 'recent', 'rare'] as const).filter((mark) => marks[mark]);
}
