import { histogramOfCounts, type Counts, type Histogram } from '../logs/histogram.ts';
import type { LinePlace } from '../logs/query.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { SECOND } from '../text/time.ts';
import { compareText } from '../text/words.ts';
import { AuditEvent, detached } from './event.ts';
import { IdSet } from './id-set.ts';
import { eventTest, KEY_OF, type AuditQuery, type Grouping } from './query.ts';
import { durationOf, requestOf, type AuditRequest } from './request.ts';

export interface AuditGroup {
  key: string;
  count: number;
}

export interface AuditAnswer {
  /** The requests that pass the filter. */
  total: number;
  /** The largest first. */
  groups: Partial<Record<Grouping, AuditGroup[]>>;
  /** Oldest first. */
  requests: AuditRequest[];
  slowest: AuditRequest[];
  /** Its warnings are the answers of 4xx, and its errors those of 5xx. */
  histogram: Histogram | null;
  /** Lines that are cut short, or no audit events. */
  unreadable: number;
}

/** Whole lines of a log. */
interface Piece {
  source: string;
  firstLine: number;
  text: string;
}

interface AuditSource {
  lines: number;
  /** From the beginning, each time. `passes` is how often it will be called. */
  pieces(passes: number): Iterable<Piece>;
  lineAt(place: LinePlace): string;
}

/** Their ids take 64 MB. More are counted in several passes, each over a share of the ids. */
const LINES_A_PASS = 6_000_000;
const MOST_UNANSWERED = 20_000;
const MOST_GROUPS = 100_000;
const OTHER_GROUPS = '(others)';

/**
 * Counts each request once, by its audit ID. A request has a line for each stage, and one to an aggregated API is in
 * the logs of two servers.
 */
export function answerAuditQuery(query: AuditQuery, source: AuditSource, linesAPass = LINES_A_PASS): AuditAnswer {
  const [tally, passes] = [new Tally(query), eventTest(query.filter)];
  const shares = Math.max(1, Math.ceil(source.lines / linesAPass));
  let unreadable = 0;
  for (let share = 0; share < shares; share++) {
    const counted = new IdSet(source.lines / shares);
    // The line of a request's arrival has no outcome, so it counts only if no other follows.
    const unanswered = new Map<string, LinePlace & { text: string }>();
    const giveUpOn = (most: number): void => {
      for (const [id, { text, source, line }] of unanswered) {
        if (unanswered.size <= most) return;
        unanswered.delete(id);
        const event = AuditEvent.of(text);
        if (event && counted.take(id).add()) tally.add(event, source, line);
      }
    };
    for (const piece of source.pieces(shares)) {
      const arrived = new Map<string, LinePlace & { text: string }>();
      for (let start = 0, line = piece.firstLine; start < piece.text.length; line++) {
        const newline = piece.text.indexOf('\n', start);
        const text = piece.text.slice(start, newline === -1 ? undefined : newline);
        start += text.length + 1;
        const event = AuditEvent.of(text);
        if (!event && share === 0 && text.trim() !== '') unreadable++;
        if (!event || !passes(event) || counted.take(event.id).shareOf(shares) !== share) continue;
        if (event.stage === 'RequestReceived') arrived.set(event.id, { text, source: piece.source, line });
        else if (counted.add()) tally.add(event, piece.source, line);
      }
      for (const id of unanswered.keys()) if (counted.take(id).has()) unanswered.delete(id);
      for (const [id, found] of arrived)
        if (!counted.take(id).has()) unanswered.set(detached(id), { ...found, text: detached(found.text) });
      giveUpOn(MOST_UNANSWERED);
    }
    giveUpOn(0);
  }
  return { ...tally.finish(source), unreadable };
}

class Tally {
  private total = 0;
  private readonly query: AuditQuery;
  private readonly groupings: { by: Grouping; keyOf: (event: AuditEvent) => string; groups: Map<string, AuditGroup> }[];
  private readonly bySecond = new Map<number, Counts>();
  private readonly latest: Highest;
  private readonly slowest: Highest;

  constructor(query: AuditQuery) {
    this.query = query;
    this.groupings = query.by?.map((by) => ({ by, keyOf: KEY_OF[by], groups: new Map() })) ?? [];
    this.latest = new Highest(query.latest ?? 0);
    this.slowest = new Highest(query.slowest ?? 0);
  }

  add(event: AuditEvent, source: string, line: number): void {
    const { latest, slowest, withHistogram } = this.query;
    this.total++;
    for (const { keyOf, groups } of this.groupings) groupOf(keyOf(event), groups).count++;
    if (slowest && this.slowest.wants(event.duration)) this.slowest.add(durationOf(event) ?? NaN, source, line);
    if (!latest && !withHistogram) return;
    const { receivedAt } = event;
    if (latest) this.latest.add(receivedAt || 0, source, line);
    if (withHistogram && receivedAt) this.countAt(Math.floor(receivedAt / SECOND) * SECOND, event.code ?? 0);
  }

  finish(source: AuditSource): Omit<AuditAnswer, 'unreadable'> {
    const { from, until } = this.query.filter;
    return {
      total: this.total,
      groups: Object.fromEntries(
        this.groupings.map(({ by, groups }) => [
          by,
          [...groups.values()].sort((a, b) => b.count - a.count || compareText(a.key, b.key)),
        ]),
      ),
      requests: this.latest.read(source).reverse(),
      slowest: this.slowest.read(source),
      histogram: histogramOfCounts(this.bySecond, SECOND, from, until),
    };
  }

  private countAt(second: number, code: number): void {
    let counts = this.bySecond.get(second);
    if (!counts) this.bySecond.set(second, (counts = { lines: 0, warnings: 0, errors: 0 }));
    counts.lines++;
    if (code >= 500) counts.errors++;
    else if (code >= 400) counts.warnings++;
  }
}

function groupOf(key: string, groups: Map<string, AuditGroup>): AuditGroup {
  const known = groups.get(key);
  if (known) return known;
  if (groups.size >= MOST_GROUPS && key !== OTHER_GROUPS) return groupOf(OTHER_GROUPS, groups);
  const own = detached(key);
  const group = { key: maskSecrets(own), count: 0 };
  groups.set(own, group);
  return group;
}

/** The places of the lines that rank highest. Of equals, the later line wins. */
class Highest {
  private kept: (LinePlace & { rank: number })[] = [];
  private least = -Infinity;
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  wants(rank: number): boolean {
    return rank >= this.least;
  }

  add(rank: number, source: string, line: number): void {
    if (!this.wants(rank) || this.kept.push({ rank, source, line }) < 2 * this.most + 1000) return;
    this.cut();
    this.least = this.kept.at(-1)?.rank ?? -Infinity;
  }

  /** The highest first. The lines are read in the order of their files, so that no block is expanded twice. */
  read(source: AuditSource): AuditRequest[] {
    this.cut();
    const inOrder = this.kept.toSorted((a, b) => compareText(a.source, b.source) || a.line - b.line);
    const events = new Map(inOrder.map((place) => [place, AuditEvent.of(source.lineAt(place))]));
    return this.kept.flatMap((place) => {
      const event = events.get(place);
      return event ? [requestOf(event, place)] : [];
    });
  }

  private cut(): void {
    this.kept = this.kept.sort((a, b) => b.rank - a.rank || b.line - a.line).slice(0, this.most);
  }
}
