import type { Excerpt } from '../diagnosis/finding.ts';
import { findMatches, quoteMatches } from '../diagnosis/match.ts';
import type { MatchRule, Signature } from '../diagnosis/signature.ts';
import { countNewlines, decodeText } from '../text/decode.ts';
import { MINUTE } from '../text/time.ts';
import { LiteralFilter } from './literal-filter.ts';
import { timeOfLine } from './log-time.ts';

/** All the lines of one log that match one signature with the same captures. */
export interface LogHit {
  signature: string;
  values: Record<string, string>;
  count: number;
  /** The last of those lines. */
  line: number;
  excerpt: Excerpt;
  lastTime: number | null;
  /** When the latest unbroken run of them began, and when the first of all was written. */
  runStart: number | null;
  firstTime: number | null;
}

/** After this much silence, a repeated message is a new episode. */
const RUN_GAP = 30 * MINUTE;
/** Captures can differ on every line, and memory must not grow with a log. The latest are kept. */
const VARIANTS_PER_SIGNATURE = 50;

interface LogRule {
  signature: string;
  rule: MatchRule;
}

export class LogScanner {
  private readonly rules: LogRule[];
  private readonly filters = new Map<string | null, { rules: LogRule[]; filter: LiteralFilter } | null>();

  constructor(signatures: Signature[]) {
    this.rules = signatures.flatMap(({ id, match }) =>
      match.filter((rule) => rule.logs.length > 0).map((rule) => ({ signature: id, rule })),
    );
  }

  /** Scans whole lines of a log, for every signature if its program is not known. Line numbers count from 1 at the first of these bytes. */
  scan(program: string | null, bytes: Uint8Array): LogHit[] {
    const selected = this.filterFor(program);
    if (!selected) return [];
    const hits = new HitTally();
    const lastLines = new WeakMap<Excerpt, { text: string; rule: MatchRule }>();
    let [line, counted] = [1, 0];
    selected.filter.forEachLine(bytes, (start, end, ids) => {
      line += countNewlines(bytes, counted, start);
      counted = start;
      const text = decodeText(bytes.subarray(start, end)).trimEnd();
      const time = timeOfLine(text);
      const matched = new Set<string>();
      for (const { signature, rule } of [...ids].sort((a, b) => a - b).flatMap((id) => selected.rules[id] ?? [])) {
        const [match] = matched.has(signature) ? [] : findMatches(rule, text);
        if (!match) continue;
        matched.add(signature);
        const excerpt = { text: '', highlight: null };
        lastLines.set(excerpt, { text, rule });
        hits.add({
          signature,
          values: match.values,
          count: 1,
          line,
          excerpt,
          lastTime: time,
          runStart: time,
          firstTime: time,
        });
      }
    });
    // Masking is slow, so it waits until only the lines to keep are left.
    return hits.list().map((hit) => {
      const last = lastLines.get(hit.excerpt);
      const [quoted] = last ? quoteMatches(last.rule, last.text) : [];
      return { ...hit, values: quoted?.values ?? {}, excerpt: quoted?.excerpt ?? hit.excerpt };
    });
  }

  private filterFor(program: string | null): { rules: LogRule[]; filter: LiteralFilter } | null {
    const rules = this.rules.filter(
      ({ rule }) => program === null || rule.logs.includes(program) || rule.logs.includes('*'),
    );
    if (rules.length === 0) return null;
    const key = program === null || rules.some(({ rule }) => rule.logs.includes(program)) ? program : '*';
    if (!this.filters.has(key))
      this.filters.set(key, { rules, filter: new LiteralFilter(rules.map(({ rule }) => rule.literal)) });
    return this.filters.get(key) ?? null;
  }
}

/** Merges the hits of one log, which must be added in the order of their lines. */
export class HitTally {
  private readonly bySignature = new Map<string, Map<string, LogHit>>();

  add(hit: LogHit): void {
    const variants = this.bySignature.get(hit.signature) ?? new Map<string, LogHit>();
    this.bySignature.set(hit.signature, variants);
    const key = JSON.stringify(hit.values);
    const earlier = variants.get(key);
    variants.delete(key);
    variants.set(key, earlier ? merge(earlier, hit) : hit);
    const [oldest] = variants.keys();
    if (variants.size > VARIANTS_PER_SIGNATURE && oldest !== undefined) variants.delete(oldest);
  }

  list(): LogHit[] {
    return [...this.bySignature.values()].flatMap((variants) => [...variants.values()]);
  }
}

function merge(earlier: LogHit, later: LogHit): LogHit {
  const silence = (later.firstTime ?? Infinity) - (earlier.lastTime ?? 0);
  const unbroken = later.runStart === later.firstTime && silence <= RUN_GAP;
  return {
    ...later,
    count: earlier.count + later.count,
    firstTime: earlier.firstTime ?? later.firstTime,
    runStart: unbroken ? earlier.runStart : later.runStart,
  };
}
