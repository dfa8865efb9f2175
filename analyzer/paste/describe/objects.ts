import { labelsOf, roleLabels } from '../labels.ts';
import { cellOf, cellsOf, joinCells, type Cell } from '../lines.ts';
import { mergeAll, placeFragment } from '../manifests/identify.ts';
import type { Entry } from '../outline.ts';
import { stated, Stated, statedNumber, type Fields, type Tree } from '../tree.ts';
import { child, DATE, dateOf, rowsOf, valueIn } from './fields.ts';
import { DESCRIBED_KINDS } from './kinds.ts';
import { ownersIn } from './pods.ts';

const LISTS =
  /^(?:conditions|relatedObjects|versions|history|source|ownerReferences|matchExpressions|availableUpdates|nodeStatuses)$/;
const NUMBERS = /(?:Count|[gG]eneration|Replicas|Revision)$/;
const CONDITION_ROW = new RegExp(
  String.raw`^(?<type>[\w./-]+)\s+(?<status>True|False|Unknown)(?:\s+(?<heartbeat>${DATE})\s+(?<transition>${DATE}))?(?:\s+(?<reason>[A-Z]\w+)(?!\S))?(?:\s+(?<message>\S.*))?$`,
  'd',
);

/** The API object behind a description. */
export function describedObject(kind: string | undefined, roots: Entry[], hasHead: boolean): Tree {
  const metadata = {
    name: hasHead ? valueIn(roots, 'name') : undefined,
    namespace: hasHead ? valueIn(roots, 'namespace') : undefined,
    creationTimestamp: dateOf(child(roots, 'creationTimestamp')?.value),
    labels: labelsOf(rowsOf(child(roots, 'labels'))) ?? roleLabels(child(roots, 'roles')?.value),
    ownerReferences: ownersIn(roots),
    annotations: annotationsOf([...rowsOf(child(roots, 'annotations')), ...strayAnnotations(roots)]),
  };
  const rows = child(roots, 'conditions')?.more.flatMap(conditionOfRow) ?? [];
  const common = { metadata, status: { conditions: rows.length > 0 ? rows : undefined } };
  const layout = child(roots, 'apiVersion') ? undefined : DESCRIBED_KINDS[kind ?? ''];
  const own = layout ? [layout.read(roots)] : generic(roots, hasHead);
  return mergeAll([...own, common]);
}

/** `grep` leaves annotations without their heading. */
function strayAnnotations(roots: Entry[]): Cell[] {
  return roots.flatMap(({ key, line, more }) => (key.includes('/') ? [line, ...more] : []));
}

function annotationsOf(rows: Cell[]): Fields | undefined {
  const annotations: [string, Cell, Cell[]][] = [];
  for (const row of rows) {
    const key = /^[a-z][\w./-]{0,300}(?::(?!\S)|=)/.exec(row.text)?.[0];
    const last = annotations.at(-1);
    // A long value starts on the next line, and may itself begin with a word and a colon.
    if (key && (/[./]/.test(key) || !last || last[1].text))
      annotations.push([key.slice(0, -1), cellOf(row, key.length), []]);
    else last?.[2].push(row);
  }
  const pairs = annotations.map(([key, first, rest]) => {
    const value = joinCells(first, rest, '\n');
    return [key, new Stated(value.text, value)] as const;
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function conditionOfRow(row: Cell): Fields[] {
  const cells = cellsOf(CONDITION_ROW, row);
  if (!cells) return [];
  return [
    {
      type: stated(cells.type),
      status: stated(cells.status),
      lastHeartbeatTime: dateOf(cells.heartbeat),
      lastTransitionTime: dateOf(cells.transition),
      reason: stated(cells.reason),
      message: stated(cells.message),
    },
  ];
}

function generic(roots: Entry[], hasHead: boolean): Tree[] {
  const isSection = ({ key, value }: Entry): boolean =>
    /^(?:apiVersion|kind)$/.test(key) ? hasHead : /^(?:metadata|spec|status)$/.test(key) && !value.text;
  const loose = hasHead
    ? []
    : roots.filter((root) => !isSection(root) && !/^(?:events|labels|annotations)$/.test(root.key));
  const levels = [...Map.groupBy(loose, ({ indent }) => indent).values()];
  const fragments = levels.map((level) => placeFragment(child(level, 'type') ? itemsOf(level) : fieldsOf(level)));
  const phase =
    hasHead && /^[A-Z]\w+$/.test(child(roots, 'status')?.value.text ?? '') ? valueIn(roots, 'status') : undefined;
  return [...fragments, fieldsOf(roots.filter(isSection)), { status: { phase } }];
}

function fieldsOf(entries: Entry[]): Fields {
  return Object.fromEntries(
    entries.filter(({ key }) => key !== 'managedFields').map((entry) => [entry.key, valueOf(entry)]),
  );
}

function valueOf(entry: Entry): Tree {
  const { key, children, value, more } = entry;
  if (children.length > 0) {
    const repeats = new Set(children.map((field) => field.key)).size < children.length;
    return LISTS.test(key) || repeats ? itemsOf(children) : fieldsOf(children);
  }
  if (!value.text && more.length > 0 && key !== 'message') return key === 'conditions' ? undefined : more.map(stated);
  if (!value.text && key.includes('/')) return new Stated('', entry.line);
  if (key === 'message' && entry.line.collapsed) {
    // An operator's message has a line for each controller, which begins with that controller's condition.
    const whole = joinCells(value, more, '\n');
    return stated({
      ...whole,
      text: whole.text.replace(/(?<!:) (?=[A-Z]\w{1,100}(?:Degraded|Available|Progressing): )/g, '\n'),
    });
  }
  if (NUMBERS.test(key)) return statedNumber(value);
  if (/^(?:true|false)$/.test(value.text)) return new Stated(value.text === 'true', value);
  return stated(joinCells(value, /^(?:type|status|version)$/.test(key) ? [] : more, '\n'));
}

/** Nothing marks where a list's item ends, but each one's fields are printed in alphabetical order. */
function itemsOf(entries: Entry[]): Fields[] {
  const items: Entry[][] = [];
  entries.forEach((entry, at) => {
    const previous = entries[at - 1];
    if (previous && previous.key < entry.key && !entry.afterGap) items.at(-1)?.push(entry);
    else items.push([entry]);
  });
  return items.map(fieldsOf);
}
