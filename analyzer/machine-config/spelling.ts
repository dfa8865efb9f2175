import { isObject, listAt, numberAt, textAt, valueAt } from '../text/json.ts';
import { unique } from '../text/words.ts';
import { formatMode, type Entry, type Spelling } from './entry.ts';

const PLAIN_FIELDS = [
  'mode',
  'user.id',
  'user.name',
  'group.id',
  'group.name',
  'overwrite',
  'hard',
  'mask',
  'contents.compression',
];

/** Parts whose values are too long or too secret to show. */
const REMARKS = {
  source: 'contents encoded differently',
  fetching: 'another verification hash or HTTP header',
  dropins: 'drop-ins in another order',
  keys: 'SSH keys in another order or spacing',
  blanks: 'a field is empty on one side and absent on the other',
} as const;
type Part = keyof typeof REMARKS;

/** Reads the record of a file, link, directory, unit, user or other section. */
export function spellingOf(record: unknown): Spelling {
  const plain = PLAIN_FIELDS.flatMap((field): [string, string][] => {
    const value = valueAt(record, ...field.split('.'));
    const mode = field === 'mode' ? numberAt(value) : null;
    if (value === undefined || typeof value === 'object') return [];
    return [[field.replace('contents.', ''), mode === null ? JSON.stringify(value) : formatMode(mode)]];
  });
  const headers = listAt(record, 'contents', 'httpHeaders').map((own) => [textAt(own, 'name'), valueAt(own, 'value')]);
  const parts: Record<Part, string> = {
    source: textAt(record, 'contents', 'source'),
    fetching: JSON.stringify([textAt(record, 'contents', 'verification', 'hash'), headers]),
    dropins: JSON.stringify(listAt(record, 'dropins').map((dropin) => textAt(dropin, 'name'))),
    keys: JSON.stringify(listAt(record, 'sshAuthorizedKeys')),
    blanks: blanksIn(record)
      .filter((path) => !PLAIN_FIELDS.includes(path))
      .sort()
      .join(),
  };
  return { ...Object.fromEntries(plain), ...parts };
}

function blanksIn(value: unknown, path = ''): string[] {
  if (value === '') return [path];
  if (!isObject(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const step = Array.isArray(value) ? textAt(child, 'name') || key : key;
    return blanksIn(child, path ? `${path}.${step}` : step);
  });
}

/** The parts that two states of an entry write differently. */
export function respelledParts({ spelling: before }: Entry, { spelling: after }: Entry): string[] {
  return unique([...Object.keys(before), ...Object.keys(after)]).filter((part) => before[part] !== after[part]);
}

/** "mode unset → 0644". It quotes no contents. */
export function describeRespelling(before: Entry, after: Entry, parts: string[]): string {
  const isRemark = (part: string): part is Part => part in REMARKS;
  const shown = ({ spelling }: Entry, part: string): string => spelling[part] ?? 'unset';
  return parts
    .map((part) => (isRemark(part) ? REMARKS[part] : `${part} ${shown(before, part)} → ${shown(after, part)}`))
    .join(', ');
}

/** What the controller does to a file of a fragment as it renders it, and the 4.N from which it does. */
export const RENDERED_DEFAULTS = { overwrite: 12, compression: 20 };

/** The release from which the controller renders both spellings of this part alike; Infinity if none does. */
export function alikeFrom(before: Entry, after: Entry, part: string): number {
  const values = [before.spelling[part], after.spelling[part]];
  if (before.kind !== 'file' || !values.includes(undefined)) return Infinity;
  if (part === 'overwrite' && values.includes('true')) return RENDERED_DEFAULTS.overwrite;
  return part === 'compression' && values.includes('""') ? RENDERED_DEFAULTS.compression : Infinity;
}
