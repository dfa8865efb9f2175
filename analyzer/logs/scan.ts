import type { LogHit } from '../snapshot/reader.ts';
import { countNewlines, decodeText } from '../text/decode.ts';
import type { Excerpt } from '../text/excerpt.ts';
import { compiled, findMatches, quoteMatches, type RuleSet, type TextRule } from '../text/match.ts';
import { MINUTE } from '../text/time.ts';
import { timeOfLine } from './line.ts';
import { LiteralFilter } from './literal-filter.ts';

/** After this much silence, a repeated message is a new episode. */
const RUN_GAP = 30 * MINUTE;
/** Captures can differ on every line, and memory must not grow with a log. The latest are kept. */
const VARIANTS_PER_SIGNATURE = 50;

interface LogRule {
  signature: string;
  rule: TextRule;
}

interface Selection {
  rules: LogRule[];
  filter: LiteralFilter;
}

/** A whole line, not yet masked or cut. */
type Unquoted = Excerpt & { rule: TextRule };

export class LogScanner {
  private readonly rules: LogRule[];
  private readonly filters = new Map<string | null, Selection | null>();
  private readonly programs: Set<string>;

  constructor(signatures: RuleSet[]) {
    this.rules = signatures.flatMap(({ id, match }) =>
      match.filter((rule) => rule.logs.length > 0).map((rule) => ({ signature: id, rule })),
    );
    this.programs = new Set(this.rules.flatMap(({ rule }) => rule.logs));
  }

  /** Scans whole lines of a log, for every signature if its program is not known. Line numbers count from 1 at the first of these bytes. */
  scan(program: string | null, bytes: Uint8Array): LogHit[] {
    const selected = this.filterFor(program);
    if (!selected) return [];
    const hits = new HitTally();
    // Until the end, a hit's `line` is the offset of that line.
    selected.filter.forEachLine(bytes, (start, end, ids) => {
      const text = decodeText(bytes.subarray(start, end)).trimEnd();
      const matched: string[] = [];
      for (const id of [...ids].sort((a, b) => a - b)) {
        const { signature, rule } = selected.rules[id] as LogRule;
        const [match] = matched.includes(signature) ? [] : findMatches(rule, text, 1);
        if (!match || (program === null && rule.near && !compiled(rule.near).matcher(text).find())) continue;
        matched.push(signature);
        const time = timeOfLine(text);
        const excerpt: Unquoted = { text, highlight: null, rule };
        hits.add({
          signature,
          values: match.values,
          count: 1,
          line: start,
          excerpt,
          lastTime: time,
          runStart: time,
          firstTime: time,
        });
      }
    });
    // Masking and counting lines are slow, so they wait until only the lines to keep are left.
    const kept = hits.list();
    const lineAt = lineNumbers(
      bytes,
      kept.map(({ line }) => line),
    );
    return kept.map((hit) => {
      const { rule, text } = hit.excerpt as Unquoted;
      const [quoted] = quoteMatches(rule, text);
      const excerpt = quoted?.excerpt ?? { text: '', highlight: null };
      return { ...hit, line: lineAt.get(hit.line) ?? 1, values: quoted?.values ?? {}, excerpt };
    });
  }

  private filterFor(program: string | null): Selection | null {
    const key = program === null || this.programs.has(program) ? program : '*';
    if (!this.filters.has(key)) {
      const rules = this.rules.filter(({ rule }) => key === null || rule.logs.includes(key) || rule.logs.includes('*'));
      const filter = rules.length > 0 ? new LiteralFilter(rules.map(({ rule }) => rule.literal)) : null;
      this.filters.set(key, filter && { rules, filter });
    }
    return this.filters.get(key) ?? null;
  }
}

function lineNumbers(bytes: Uint8Array, offsets: number[]): Map<number, number> {
  const lines = new Map<number, number>();
  let [line, counted] = [1, 0];
  for (const offset of offsets.sort((a, b) => a - b)) {
    lines.set(offset, (line += countNewlines(bytes, counted, offset)));
    counted = offset;
  }
  return lines;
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
    if (variants.size > VARIANTS_PER_SIGNATURE) variants.delete(variants.keys().next().value ?? '');
  }

  list(): LogHit[] {
    return [...this.bySignature.values()].flatMap((variants) => [...variants.values()]);
  }
}

function merge(earlier: LogHit, later: LogHit): LogHit {
  const silence = (later.firstTime ?? Infinity) - (earlier.lastTime ?? 0);
  const unbroken = later.runStart === later.firstTime && silence <= RUN_GAP;
  return {
    signature: later.signature,
    values: later.values,
    count: earlier.count + later.count,
    line: later.line,
    excerpt: later.excerpt,
    lastTime: later.lastTime,
    runStart: unbroken ? earlier.runStart : later.runStart,
    firstTime: earlier.firstTime ?? later.firstTime,
  };
}
