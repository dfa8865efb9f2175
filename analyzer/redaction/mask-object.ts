import { isObject, textAt, type JsonObject } from '../manifests/json.ts';
import { isSecretFile } from './mask-files.ts';
import { isSecretKey, MASK, maskSecrets } from './mask.ts';

/** A copy of an object with its secrets masked. The structure shows what the text of one value alone would not. */
export function maskObject(body: JsonObject): JsonObject {
  return maskValue(body, '') as JsonObject;
}

function maskValue(value: unknown, key: string): unknown {
  if (typeof value === 'string') return maskText(value, key);
  if (typeof value === 'number') return isSecretKey(key, String(value)) ? MASK : value;
  if (Array.isArray(value)) return value.map((item) => maskValue(item, key));
  if (!isObject(value)) return value;
  const hidesAll = (field: string): boolean =>
    (value.kind === 'Secret' && (field === 'data' || field === 'stringData')) ||
    (field === 'contents' && isSecretFile(textAt(value, 'path'))) ||
    field === 'keyFile' ||
    field === 'httpHeaders';
  return Object.fromEntries(
    Object.entries(value).map(([field, child]) => {
      // An environment variable is named by its sibling field.
      const name = field === 'value' ? textAt(value, 'name') : field;
      return [field, hidesAll(field) ? maskAll(child) : maskValue(child, name)];
    }),
  );
}

function maskText(text: string, key: string): string {
  if (key.endsWith('/last-applied-configuration')) {
    try {
      return JSON.stringify(maskValue(JSON.parse(text), ''));
    } catch {
      return MASK;
    }
  }
  return isSecretKey(key, text) ? MASK : maskSecrets(text);
}

function maskAll(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(maskAll);
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([field, child]) => [field, maskAll(child)]))
    : MASK;
}
