import type { Level } from '#analyzer/logs/line.ts';
import { splitAtMarks, type Mark } from '#analyzer/search/marked-line.ts';
import { compilePattern } from '#analyzer/search/pattern.ts';
import type { SearchQuery } from '#analyzer/search/query.ts';
import { parseTimeLimit } from '#analyzer/search/time-limit.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { Found, Hit, SearchedFile } from '../service/search/search.ts';
import type { Surroundings } from '../service/search/surroundings.ts';
import type { Session, SnapshotOptions } from './session.ts';
import { masksSecrets, plain, plainLine, streamLines, styled, tell, usesColour } from './terminal.ts';
import { UsageError } from './usage-error.ts';

export interface SearchOptions extends SnapshotOptions {
  fixedStrings?: boolean;
  ignoreCase?: boolean;
  wordRegexp?: boolean;
  namespace?: string;
  node?: string;
  path?: string;
  level?: Level;
  since?: string;
  until?: string;
  context?: number;
  filesWithMatches?: boolean;
  count?: boolean;
  json?: boolean;
  maskSecrets?: boolean;
  showSecrets?: boolean;
}

export async function printSearch(
  pattern: string,
  options: SearchOptions,
  id: string,
  { api }: Session<'grep'>,
): Promise<void> {
  const { fixedStrings, ignoreCase, wordRegexp: wholeWord, namespace, node, path, level } = options;
  const query: SearchQuery = { pattern, isRegex: !fixedStrings, ignoreCase, wholeWord, namespace, node, path, level };
  asUsage(() => compilePattern(query), ' For plain text, add -F.');

  const collectedAt = await api.collectionTime(id);
  const timeOf = (text: string | undefined, end: 'from' | 'to'): number | undefined =>
    text === undefined ? undefined : asUsage(() => parseTimeLimit(text, end, collectedAt));
  [query.from, query.to] = [timeOf(options.since, 'from'), timeOf(options.until, 'to')];
  if ((query.from ?? -Infinity) > (query.to ?? Infinity)) throw new UsageError('--since is later than --until.');

  const onlyFiles = options.filesWithMatches === true || options.count === true;
  const isMasked = options.maskSecrets ?? masksSecrets(options);
  const marks = usesColour() || isMasked;
  const search = await api.grep(id, query, { hits: onlyFiles ? 0 : Infinity, marks, text: true });
  const printer = onlyFiles
    ? new FilePrinter(options)
    : new HitPrinter(options, (file, hit) => search.surroundings(file, hit, options.context ?? 0, isMasked));
  let hasHits = false;
  try {
    for await (const batch of search.results) {
      hasHits ||= batch.length > 0;
      for (const found of batch) for (const source of sourcesOf(found.file)) printer.add(source, found);
      await streamLines(printer.lines.splice(0));
    }
  } finally {
    printer.finish();
    await streamLines(printer.lines);
  }
  if (search.files.length === 0) tell('No file of this snapshot is within these limits.');
  else if (!hasHits && !fixedStrings && pattern.includes('\\|'))
    tell('No line matches. \\| is a plain bar here, as in grep -E; write a|b for either.');
}

function asUsage<T>(read: () => T, hint = ''): T {
  try {
    return read();
  } catch (error) {
    throw new UsageError(messageOf(error) + hint, { cause: error });
  }
}

function sourcesOf({ source, decoded }: SearchedFile): string[] {
  return decoded?.holders.map((holder) => holder.source) ?? [source];
}

function pathText(source: string): string {
  return styled('magenta', plainLine(source));
}

class FilePrinter {
  readonly lines: string[] = [];
  private readonly withCounts: boolean;
  private readonly counts = new Map<string, number>();

  constructor({ count }: SearchOptions) {
    this.withCounts = count === true;
  }

  add(source: string, { count }: Found): void {
    if (!this.withCounts && !this.counts.has(source)) this.lines.push(pathText(source));
    this.counts.set(source, (this.counts.get(source) ?? 0) + count);
  }

  finish(): void {
    if (this.withCounts) for (const [source, count] of this.counts) this.lines.push(`${pathText(source)}:${count}`);
  }
}

/** Prints as grep does: `path:line:text` for a hit, `path-line-text` for context, and `--` between runs of lines. */
class HitPrinter {
  readonly lines: string[] = [];
  private readonly options: SearchOptions;
  private readonly read: (file: SearchedFile, hit: Hit) => Surroundings;
  private readonly isColoured = usesColour();
  private source: string | undefined;
  private path = '';
  private lastLine = 0;
  /** Context after the last hit, held back because the next hit may be among it. */
  private pending: string[] = [];

  constructor(options: SearchOptions, read: HitPrinter['read']) {
    this.options = options;
    this.read = read;
  }

  add(source: string, { file, hits }: Found): void {
    for (const hit of hits) {
      const { before, text, marks, after } = this.read(file, hit);
      if (this.options.json) {
        this.lines.push(plain(JSON.stringify({ source, line: hit.line, text })));
        continue;
      }
      const isNewFile = source !== this.source;
      this.printPending(isNewFile ? Infinity : hit.line);
      const first = hit.line - before.length;
      const isApart = this.source !== undefined && (isNewFile || first > this.lastLine + 1);
      if (isApart && this.options.context !== undefined) this.lines.push('--');
      if (isNewFile) [this.source, this.path, this.lastLine] = [source, pathText(source), 0];
      before.forEach((line, offset) => this.print(first + offset, '-', line));
      this.print(hit.line, ':', text, marks);
      this.pending = after;
    }
  }

  finish(): void {
    this.printPending(Infinity);
  }

  private printPending(limit: number): void {
    for (const text of this.pending.splice(0)) if (this.lastLine + 1 < limit) this.print(this.lastLine + 1, '-', text);
  }

  private print(line: number, separator: string, text: string, marks: Mark[] = []): void {
    if (line <= this.lastLine) return;
    this.lastLine = line;
    if (!this.isColoured) return void this.lines.push(`${this.path}${separator}${line}${separator}${plain(text)}`);
    const parts = splitAtMarks(text, marks).map((part) =>
      part.isMatch ? styled(['bold', 'red'], part.text) : plain(part.text),
    );
    this.lines.push([this.path, styled('green', String(line)), parts.join('')].join(separator));
  }
}
