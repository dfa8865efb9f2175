import { parse as parseToml } from 'smol-toml';
import { parseDocument } from '../../manifests/yaml.ts';
import { isObject, textAt } from '../../text/json.ts';
import type { Format } from './formats.ts';
import type { Values } from './term.ts';

/** A file's values by their dotted keys. Null if it has no keys, or cannot be parsed. */
export function readKeys(format: Format, text: string): Values | null {
  try {
    if (format === 'json') return flatten(JSON.parse(text));
    if (format === 'toml') return flatten(parseToml(text));
    if (format === 'yaml') {
      const documents = text.split(/^---[ \t]*$/m).flatMap((document) => [parseDocument(document) ?? []].flat());
      return flatten(documents.length === 1 ? documents[0] : documents);
    }
  } catch {
    return null;
  }
  if (format === 'ini' || format === 'unit' || format === 'env') return readAssignments(text, format === 'unit');
  // In a script, only the proxy exceptions are worth reading as a value.
  return format === 'shell' ? readAssignments(text.match(/^[ \t]*(?:export )?no_proxy=.*/gim)?.join('\n') ?? '') : null;
}

function flatten(root: unknown): Values {
  const values: Values = new Map();
  const visit = (value: unknown, path: string): void => {
    if (Array.isArray(value) && value.some((item) => typeof item === 'object' && item !== null)) {
      // Items are known by name where they have one, so that an insertion does not change all that follow.
      const names = value.map((item) => textAt(item, 'name'));
      const areNamed = !names.includes('') && new Set(names).size === names.length;
      value.forEach((item, position) => visit(item, `${path}[${areNamed ? names[position] : position}]`));
    } else if (isObject(value) && !(value instanceof Date) && Object.keys(value).length > 0) {
      for (const [key, child] of Object.entries(value)) visit(child, path ? `${path}.${key}` : key);
    } else if (path !== '') {
      // Quotes tell the text "1" from the number.
      const isPlain = typeof value === 'string' && !/^(?:|true|false|null|-?[\d.]+)$/.test(value);
      values.set(path, isPlain ? value : JSON.stringify(value));
    }
  };
  visit(root, '');
  return values;
}

/** INI, unit and environment files. A key that is set again keeps all its values, one on each line. */
function readAssignments(text: string, isUnit = false): Values {
  const values: Values = new Map();
  const add = (key: string, value: string): void =>
    void values.set(key, values.has(key) ? `${values.get(key)}\n${value}` : value);
  const unquoted = (value: string): string => value.replace(/^(["'])(.*)\1$/, '$2');
  let section = '';
  const lines = text
    .replace(/^[ \t]*[#;].*\n?/gm, '')
    .replace(/\\\r?\n[ \t]*/g, '')
    .split('\n');
  for (const line of lines.map((raw) => raw.trim())) {
    const equals = line.indexOf('=');
    if (/^\[.+\]$/.test(line)) section = `${line.slice(1, -1)}.`;
    else if (equals > 0) {
      const [key, value] = [line.slice(0, equals).trim(), line.slice(equals + 1).trim()];
      const variables = isUnit && /^(?:Default)?Environment$/.test(key) && value.match(/(?:"[^"]*"|[^\s"])+/g);
      if (!variables) add(section + key.replace(/^export /, ''), isUnit ? value : unquoted(value));
      for (const [name, ...rest] of (variables || []).map((variable) => unquoted(variable).split('=')))
        add(`${section}${key}.${name}`, unquoted(rest.join('=')));
    }
  }
  return values;
}
