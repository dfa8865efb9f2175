import type { KubeObject } from '../manifests/refs.ts';
import { listAt, objectAt, textAt, valueAt, type JsonObject } from '../text/json.ts';
import { parseTime } from '../text/time.ts';

/** Text, or a time in milliseconds, which is shown as an age. */
export type Cell = string | number;

export const UNKNOWN = '<unknown>';
export const NONE = '<none>';

const stepsByPath = new Map<string, string[]>();

function steps(path: string): string[] {
  let known = stepsByPath.get(path);
  if (!known) stepsByPath.set(path, (known = path.split('.')));
  return known;
}

/**
 * Reads an object's fields by dotted path, for its columns. The API leaves out what is zero or empty. A partial object,
 * as from a pasted table, also leaves out what was not shown, so there an absent field is unknown.
 */
export class Fields {
  readonly object: KubeObject;
  readonly body: JsonObject;
  readonly isPartial: boolean;
  /** The collection time, or null if the ages of this object's times are not known. */
  readonly now: number | null;

  constructor(object: KubeObject, now: number | null) {
    this.object = object;
    this.body = object.body;
    this.now = now;
    this.isPartial = object.partial === true;
  }

  has(path: string): boolean {
    return (valueAt(this.body, ...steps(path)) ?? null) !== null;
  }

  text(path: string, absent = ''): string {
    return this.or(textAt(this.body, ...steps(path)), absent);
  }

  or(text: string, absent = NONE): string {
    return text || (this.isPartial && absent ? UNKNOWN : absent);
  }

  count(path: string, absent = '0'): string {
    return this.text(path) || (this.isPartial ? '?' : absent);
  }

  time(path: string, absent = UNKNOWN): Cell {
    return parseTime(this.text(path)) ?? this.or('', absent);
  }

  list(path: string): unknown[] {
    return listAt(this.body, ...steps(path));
  }

  /** One field of each item of a list. */
  each(path: string, field = ''): string[] {
    return this.list(path).map((item) => (field ? textAt(item, ...steps(field)) : textAt(item)));
  }

  map(path: string): JsonObject {
    return objectAt(this.body, ...steps(path));
  }

  /** The number of items or keys in all of these. */
  size(...paths: string[]): string {
    const size = paths.reduce((sum, path) => sum + this.list(path).length + Object.keys(this.map(path)).length, 0);
    return size === 0 && this.isPartial ? '?' : String(size);
  }

  condition(type: string): unknown {
    return this.list('status.conditions').find((condition) => textAt(condition, 'type') === type);
  }

  holds(type: string): boolean {
    return /^true$/i.test(textAt(this.condition(type), 'status'));
  }
}
