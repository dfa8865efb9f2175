import { Graph } from '#analyzer/graph/graph.ts';
import { describeSyntaxError, parseOccurrence } from '#analyzer/manifests/index-manifest.ts';
import { describeRef, refKey, refTo, type Kind, type KubeObject, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { ParseError } from '#analyzer/manifests/yaml.ts';
import { pastedObject } from '#analyzer/paste/paste.ts';
import { placeInPaste, type PastedDetail } from '#analyzer/paste/pasted-detail.ts';
import type { AuditTrail } from '#analyzer/snapshot/audit-trail.ts';
import type {
  CollectionTime,
  HeldKind,
  PastedLine,
  Problem,
  SnapshotReader,
  SourcedHit,
} from '#analyzer/snapshot/reader.ts';
import { countNewlines, decodeText } from '#analyzer/text/decode.ts';
import type { FieldPath } from '#analyzer/text/json.ts';
import type { Cache, CachedFile, CachedOccurrence } from '#db/cache/cache.ts';
import type { Store } from '#db/store/store.ts';
import { LogFile } from './logs/log-file.ts';

const LARGEST_WHOLE_READ = 16 << 20;
const NEWLINE = 10;
const FILTERED_TOGETHER = 10_000;

/** Reads a snapshot through its cache, which says where things are, and its stores, which hold them. */
export class SnapshotData implements SnapshotReader {
  readonly cache: Cache;
  /** Objects that turned out to be unreadable when they were first parsed. */
  readonly parseProblems = new Map<string, Problem>();
  private readonly stores: Map<string, Store>;
  private keptGraph: Graph | undefined;
  private fileList: CachedFile[] | undefined;

  constructor(cache: Cache, stores: Map<string, Store>) {
    this.cache = cache;
    this.stores = stores;
  }

  objects(kind: Kind, namespace?: string): KubeObject[] {
    return this.cache.occurrences(kind, namespace).flatMap((occurrence) => this.parse(occurrence) ?? []);
  }

  filteredObjects(kind: Kind, mayMatter: (text: string, ref: ObjectRef) => boolean, namespace?: string): KubeObject[] {
    // Callers go from one namespace to the next, and from kind to kind, so here the blocks are worth keeping.
    if (namespace !== undefined)
      return this.cache.occurrences(kind, namespace).flatMap((occurrence) => {
        const text = occurrence.pasted ? null : this.textOf(occurrence);
        return (text === null || mayMatter(text, refOf(occurrence)) ? this.parse(occurrence, text) : null) ?? [];
      });
    const runs = Array.from(this.cache.occurrencesInRuns(kind, FILTERED_TOGETHER), (occurrences) => {
      const passed = new Map<CachedOccurrence, KubeObject | null>();
      for (const [occurrence, text] of this.textsOf(occurrences))
        if (text === null || mayMatter(text, refOf(occurrence))) passed.set(occurrence, this.parse(occurrence, text));
      return occurrences.flatMap((occurrence) => passed.get(occurrence) ?? []);
    });
    return runs.flat();
  }

  refs(kind: Kind, namespace?: string): ObjectRef[] {
    return this.cache.occurrences(kind, namespace).map(refOf);
  }

  kinds(): HeldKind[] {
    return this.cache.kinds();
  }

  /** For a snapshot that has been diagnosed. */
  get graph(): Graph {
    return (this.keptGraph ??= new Graph(this, this.cache.document('analysis').cluster));
  }

  /** In the order of storing, so that each block is expanded once. A pasted object has no text. */
  *textsOf(occurrences: CachedOccurrence[]): Generator<[CachedOccurrence, string | null]> {
    for (const occurrence of occurrences.toSorted((a, b) => a.content - b.content || a.start - b.start)) {
      const { storeId, content, start, end, pasted } = occurrence;
      yield [occurrence, pasted ? null : decodeText(this.store(storeId).borrowRange(content, start, end))];
    }
  }

  object(ref: ObjectRef): KubeObject | null {
    const occurrence = this.cache.occurrence(ref);
    return occurrence ? this.parse(occurrence) : null;
  }

  /** Null, with a problem noted, if it cannot be parsed. */
  parse(occurrence: CachedOccurrence, text: string | null = null): KubeObject | null {
    const [ref, { source }, pasted] = [refOf(occurrence), occurrence, pastedDetailOf(occurrence)];
    if (pasted) return pastedObject(ref, source, pasted.body);
    try {
      return { ref, source, body: parseOccurrence(text ?? this.textOf(occurrence), occurrence) };
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      const { line, message } = describeSyntaxError(error, occurrence.line);
      this.parseProblems.set(refKey(ref), {
        source: occurrence.source,
        line,
        message: `${message} ${describeRef(ref)} is left out.`,
      });
      return null;
    }
  }

  problemWith(ref: ObjectRef): Problem | undefined {
    return this.parseProblems.get(refKey(ref));
  }

  count(kind: Kind): number {
    return this.cache.count(kind);
  }

  files(): CachedFile[] {
    return (this.fileList ??= this.cache.files().filter(({ embedded }) => !embedded));
  }

  readText(source: string): string | null {
    const file = this.cache.file(source);
    return file && file.content !== null
      ? decodeText(this.store(file.storeId).read(file.content, 0, LARGEST_WHOLE_READ))
      : null;
  }

  readEnd(source: string, bytes: number): { firstLine: number; text: string } {
    const file = this.cache.file(source);
    if (!file || file.content === null) return { firstLine: 1, text: '' };
    const store = this.store(file.storeId);
    const last = store.spans(file.content).at(-1);
    const from = Math.max(0, (last ? last.start + last.length : 0) - bytes);
    const [first] = store.spans(file.content, from);
    if (!first) return { firstLine: 1, text: '' };
    const held = store.read(file.content, first.start);
    const start = from > first.start ? held.lastIndexOf(NEWLINE, from - first.start) + 1 : 0;
    return { firstLine: first.firstLine + countNewlines(held, 0, start), text: decodeText(held.subarray(start)) };
  }

  readLine(source: string, line: number): string {
    const file = this.cache.file(source);
    return (file && new LogFile(this.store(file.storeId), file.storedId, null).text(line)) ?? '';
  }

  auditTrail(): AuditTrail {
    return this.cache.document('auditTrail');
  }

  logHits(): SourcedHit[] {
    return this.cache.document('hits');
  }

  pastedField(ref: ObjectRef, field: FieldPath): { line: number; text: string } | null {
    return placeInPaste(pastedDetailOf(this.cache.occurrence(ref)), field);
  }

  isListed(ref: ObjectRef): boolean {
    return pastedDetailOf(this.cache.occurrence(ref))?.isListed ?? false;
  }

  isPaste(source: string): boolean {
    return this.cache.document('description').pastes.includes(source);
  }

  pastedLines(): PastedLine[] {
    return this.cache.document('pastedLines');
  }

  statedTime(): CollectionTime | null {
    return this.cache.document('statedTime');
  }

  textOf({ storeId, content, start, end }: CachedOccurrence): string {
    return decodeText(this.store(storeId).read(content, start, end));
  }

  store(id: string): Store {
    const store = this.stores.get(id);
    if (!store) throw new Error(`The snapshot has no store ${id}`);
    return store;
  }

  close(): void {
    this.cache.close();
    for (const store of this.stores.values()) store.close();
  }
}

function refOf(occurrence: CachedOccurrence): ObjectRef {
  return refTo(occurrence, occurrence.name, occurrence.namespace);
}

function pastedDetailOf(occurrence: CachedOccurrence | undefined): PastedDetail | null {
  return occurrence?.pasted ? (JSON.parse(occurrence.pasted) as PastedDetail) : null;
}
