/** Readers for customer data, in which any field may be absent or of the wrong type. */

export type JsonObject = Record<string, unknown>;
export type FieldPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, ...path: FieldPath): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as JsonObject)[step];
  }
  return value;
}

/** Scalars come back as text, because hand-edited YAML often loses its quotes. Anything else is ''. */
export function textAt(root: unknown, ...path: FieldPath): string {
  const value = valueAt(root, ...path);
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

export function numberAt(root: unknown, ...path: FieldPath): number | null {
  const value = valueAt(root, ...path);
  return typeof value === 'number' ? value : null;
}

/** Kubernetes reads YAML 1.1, where these words are booleans too. */
const FLAG_WORD = /^(?:([yY]|[yY]es|YES|[oO]n|ON)|[nN]o?|NO|[oO]ff|OFF)$/;

export function flagAt(root: unknown, ...path: FieldPath): boolean | null {
  const value = valueAt(root, ...path);
  if (typeof value === 'boolean') return value;
  const word = typeof value === 'string' ? FLAG_WORD.exec(value) : null;
  return word && word[1] !== undefined;
}

export function listAt(root: unknown, ...path: FieldPath): unknown[] {
  const value = valueAt(root, ...path);
  return Array.isArray(value) ? value : [];
}

export function textsAt(root: unknown, ...path: FieldPath): string[] {
  return listAt(root, ...path).map((item) => textAt(item));
}

export function objectAt(root: unknown, ...path: FieldPath): JsonObject {
  const value = valueAt(root, ...path);
  return isObject(value) ? value : {};
}

export function textMapAt(root: unknown, ...path: FieldPath): Record<string, string> {
  return Object.fromEntries(Object.entries(objectAt(root, ...path)).map(([key, value]) => [key, textAt(value)]));
}

/** The fields that a dotted path leads to from `start`, where `*` stands for every item or key. */
export function fieldsAt(root: unknown, start: FieldPath, path: string): FieldPath[] {
  let found = [{ field: start, value: valueAt(root, ...start) }];
  for (const step of path.split('.')) {
    found = found.flatMap(({ field, value }) => {
      const keys = step !== '*' ? [step] : Array.isArray(value) ? [...value.keys()] : Object.keys(objectAt(value));
      return keys.flatMap((key) => {
        const child = valueAt(value, key);
        return child === undefined ? [] : [{ field: [...field, key], value: child }];
      });
    });
  }
  return found.map(({ field }) => field);
}

/** `status.conditions[2].message`, `metadata.annotations["a/b"]` */
export function formatFieldPath(path: FieldPath): string {
  return path
    .map((step) => (typeof step === 'string' && /^\w+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`))
    .join('')
    .replace(/^\./, '');
}
