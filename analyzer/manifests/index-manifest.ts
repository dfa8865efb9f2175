import { countNewlines, decodeText, NEWLINE } from '../text/decode.ts';
import { isObject, listAt, textAt, type JsonObject } from '../text/json.ts';
import { withApiShape } from './api-shape.ts';
import { identityFromSource, identityOf, typeImpliedByList, type Identity, type ImpliedType } from './identity.ts';
import { preambleLength } from './preamble.ts';
import { KINDS } from './refs.ts';
import { splitJson, type JsonDocument } from './split-json.ts';
import { splitYaml, type Stretch, type YamlDocument } from './split-yaml.ts';
import { parseDocument, ParseError } from './yaml.ts';

/** Where a file holds an object. */
export interface Occurrence extends Identity, Stretch {
  /** Its position in the list that the stretch parses to; null if the stretch is the object itself. */
  item: number | null;
}

export interface SyntaxProblem {
  line: number;
  message: string;
}

interface ManifestIndex {
  occurrences: Occurrence[];
  problems: SyntaxProblem[];
  /** Set if it is a list, which says something even if it is empty. */
  holdsList: boolean;
}

interface IndexOptions {
  /** Set for files that a collector wrote: their regular items are not parsed until they are needed. */
  machineWritten: boolean;
  implied?: ImpliedType | null;
  /** Names a config that has no name of its own. */
  fileName?: string;
}

/** Comment lines above it are passed over, if they hold nothing that would confuse the matching of brackets. */
const JSON_START = /^(?:\s|(?:\/\/|#)[^\n{[]*\n)*(?:\{\s*["}]|\[\s*[{\]])/;

/** Lists the objects in a YAML or JSON file. A syntax error costs the document or item that holds it. */
export function indexManifest(bytes: Uint8Array, options: IndexOptions): ManifestIndex {
  const indexer = new Indexer(bytes, options);
  const mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  const start = (options.machineWritten ? 0 : preambleLength(bytes)) || mark;
  if (JSON_START.test(decodeText(bytes.subarray(start, start + 1000)))) {
    for (const document of splitJson(bytes, start)) indexer.addJson(document);
  } else {
    for (const document of splitYaml(bytes, start)) indexer.addYaml(document);
  }
  return { occurrences: indexer.occurrences, problems: indexer.problems, holdsList: indexer.holdsList };
}

/** Parses the text of an occurrence, and supplies the type if the file left it out. */
export function parseOccurrence(
  text: string,
  occurrence: Pick<Occurrence, 'item' | 'apiVersion' | 'kind' | 'name'>,
): JsonObject {
  const parsed = parseDocument(text, true);
  const object =
    occurrence.item === null
      ? withApiShape(parsed, occurrence.kind, occurrence.name)
      : itemsOf(parsed)?.[occurrence.item];
  if (!isObject(object)) throw new ParseError('it is not an object');
  return { apiVersion: occurrence.apiVersion, kind: occurrence.kind, ...object };
}

export function describeSyntaxError(error: ParseError, firstLine: number, format = 'YAML'): SyntaxProblem {
  const line = firstLine + error.line - 1;
  return { line, message: `Invalid ${format} at line ${line}: ${error.message}.` };
}

function itemsOf(parsed: unknown): unknown[] | null {
  if (Array.isArray(parsed)) return parsed as unknown[];
  return isObject(parsed) && 'items' in parsed && isListKind(textAt(parsed, 'kind')) ? listAt(parsed, 'items') : null;
}

/** Go writes `kind` after `items`, so a list that was cut short has none. */
function isListKind(kind: string): boolean {
  return kind === '' || kind.endsWith('List');
}

class Indexer {
  readonly occurrences: Occurrence[] = [];
  readonly problems: SyntaxProblem[] = [];
  holdsList = false;
  private readonly bytes: Uint8Array;
  private readonly trusted: boolean;
  private readonly implied: ImpliedType | null;
  private readonly fileName: string;

  constructor(bytes: Uint8Array, { machineWritten, implied = null, fileName = 'unnamed' }: IndexOptions) {
    this.fileName = fileName;
    this.bytes = bytes;
    this.trusted = machineWritten && bytes.at(-1) === NEWLINE;
    this.implied = implied;
  }

  addYaml(document: YamlDocument): void {
    const field = (name: string): string => (document.fields.get(name) ?? '').replace(/\s+#.*|["']/g, '');
    if (!document.items || !isListKind(field('kind'))) {
      const identity = this.trusted && document.regular && identityFromSource(document.fields, this.implied);
      if (identity && !isListKind(identity.kind)) this.record(identity, document, null);
      else this.parse(document, this.implied, 'YAML');
      return;
    }

    const implied = typeImpliedByList(field('apiVersion'), field('kind')) ?? this.implied;
    this.holdsList = true;
    const before = { occurrences: this.occurrences.length, problems: this.problems.length };
    for (const item of document.items) {
      const identity = this.trusted && item.regular && identityFromSource(item.fields, implied);
      if (identity) this.record(identity, item, 0);
      else this.parse(item, implied, 'YAML');
    }
    if (this.problems.length > before.problems || !document.regular) this.retryAsWhole(document, before);
    else if (field('kind') === '' && this.occurrences.length > before.occurrences) this.reportCutShort(document);
  }

  addJson(document: JsonDocument): void {
    const [first, last] = [document.items[0], document.items.at(-1)];
    const frame = first && last && this.text(document.start, first.start) + this.text(last.end, document.end);
    const field = (name: string): string => new RegExp(`"${name}"\\s*:\\s*"([^"]*)"`).exec(frame ?? '')?.[1] ?? '';
    if (frame === undefined || (document.closed && !isListKind(field('kind')))) {
      this.parse(document, this.implied, 'JSON');
      return;
    }
    const implied = typeImpliedByList(field('apiVersion'), field('kind')) ?? this.implied;
    for (const item of document.items) this.parse(item, implied, 'JSON');
    if (!document.closed) this.reportCutShort(document);
  }

  /** Items that fail alone may share anchors, or may have been cut apart wrongly. */
  private retryAsWhole(document: YamlDocument, before: { occurrences: number; problems: number }): void {
    const whole = new Indexer(this.bytes, { machineWritten: false, implied: this.implied });
    whole.parse(document, this.implied, 'YAML');
    if (whole.problems.length === 0) {
      this.occurrences.length = before.occurrences;
      this.problems.length = before.problems;
      for (const occurrence of whole.occurrences) this.occurrences.push(occurrence);
    } else if (this.problems.length === before.problems) {
      this.problems.push(...whole.problems);
    }
  }

  private parse(stretch: Stretch, implied: ImpliedType | null, format: string): void {
    let parsed: unknown;
    try {
      parsed = parseDocument(this.text(stretch.start, stretch.end));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.problems.push(describeSyntaxError(error, stretch.line, format));
      return;
    }
    const items = itemsOf(parsed);
    const itemType = typeImpliedByList(textAt(parsed, 'apiVersion'), textAt(parsed, 'kind')) ?? implied;
    // As the API does, an event is named after its subject and a number. All that is known here is its file and place.
    const name =
      implied?.kind === KINDS.event.kind
        ? `${this.fileName.replace(/\.json$/, '')}.${stretch.start.toString(16)}`
        : this.fileName;
    if (items) this.holdsList = true;
    (items ?? [withApiShape(parsed, implied?.kind, name)]).forEach((object, position) => {
      const identity = identityOf(object, items ? itemType : implied);
      if (identity) this.record(identity, stretch, items ? position : null);
    });
  }

  private reportCutShort({ start, end, line }: Stretch): void {
    const lastLine = line + countNewlines(this.bytes, start, end - 1);
    this.problems.push({ line: lastLine, message: `The list breaks off at line ${lastLine}; items may be missing.` });
  }

  private record(identity: Identity, { start, end, line }: Stretch, item: number | null): void {
    const { group, kind, namespace, name, apiVersion, resourceVersion } = identity;
    this.occurrences.push({ group, kind, namespace, name, apiVersion, resourceVersion, start, end, line, item });
  }

  private text(start: number, end: number): string {
    return decodeText(this.bytes.subarray(start, end));
  }
}
