import { isSecretFile } from './config-files.ts';
import { isSecretKey, MASK, maskSecrets } from './mask.ts';

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** A copy of an object with its secrets masked. The structure shows what the text of one value alone would not. */
export function maskObject(body: Fields): Fields {
  return maskValue(body, '') as Fields;
}

/** Whether these are the fields of a file in an Ignition config whose contents are secret. */
export function isSecretFileEntry({ path, mode }: Fields): boolean {
  return typeof path === 'string' && isSecretFile(path, typeof mode === 'number' ? mode : undefined);
}

function maskValue(value: unknown, key: string): unknown {
  if (typeof value === 'string') return maskText(value, key);
  if (typeof value === 'number') return isSecretKey(key, String(value)) ? MASK : value;
  if (Array.isArray(value)) return maskList(value, key);
  if (!isObject(value)) return value;
  const hidesAll = (field: string): boolean =>
    (value.kind === 'Secret' && (field === 'data' || field === 'stringData')) ||
    ((field === 'contents' || field === 'append') && isSecretFileEntry(value)) ||
    field === 'keyFile' ||
    field === 'httpHeaders';
  return Object.fromEntries(
    Object.entries(value).map(([field, child]) => {
      // An environment variable is named by its sibling field.
      const name = field === 'value' && typeof value.name === 'string' ? value.name : field;
      return [field, hidesAll(field) ? maskAll(child) : maskValue(child, name)];
    }),
  );
}

/** In a command's arguments, the one before tells what the next one is. */
function maskList(items: unknown[], key: string): unknown[] {
  const masked = items.map((item) => maskValue(item, key));
  if (!/^(?:args|command)$/.test(key)) return masked;
  const lines = masked.map((item) => `- ${typeof item === 'string' ? item.split('\n', 1)[0] : ''}`);
  const together = maskSecrets(lines.join('\n')).split('\n');
  return masked.map((item, at) => (together[at] === lines[at] ? item : together[at]?.slice(2)));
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
