import { isoTime } from '../text/time.ts';
import { mergeAll, placeFragment } from './identify.ts';
import { cellOf, cellsOf, joinCells, type Cell } from './lines.ts';
import type { Entry } from './outline.ts';
import { labelsOf, roleLabels } from './row-objects.ts';
import { stated, Stated, statedNumber, type Fields, type Tree } from './tree.ts';

const LISTS =
  /^(?:conditions|relatedObjects|versions|history|source|ownerReferences|matchExpressions|availableUpdates|nodeStatuses)$/;
const NUMBERS = /(?:Count|[gG]eneration|Replicas|Revision)$/;
const DATE = String.raw`[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} [\d:]{8} [+-]\d{4}`;
const CONDITION_ROW = new RegExp(
  String.raw`^(?<type>[\w./-]+)\s+(?<status>True|False|Unknown)(?:\s+(?<heartbeat>${DATE})\s+(?<transition>${DATE}))?(?:\s+(?<reason>[A-Z]\w+)(?!\S))?(?:\s+(?<message>\S.*))?$`,
  'd',
);

const child = (entries: Entry[] | undefined, key: string): Entry | undefined =>
  entries?.find((entry) => entry.key === key);
const valueIn = (entries: Entry[] | undefined, key: string): Stated | undefined => {
  const entry = child(entries, key);
  return entry && stated(joinCells(entry.value, key === 'message' ? entry.more : [], '\n'));
};

/** The API object behind a description. Nodes and pods have layouts of their own; other kinds follow their fields. */
export function describedObject(kind: string | undefined, roots: Entry[], hasHead: boolean): Tree {
  const metadata = {
    name: hasHead ? valueIn(roots, 'name') : undefined,
    namespace: hasHead ? valueIn(roots, 'namespace') : undefined,
    creationTimestamp: dateOf(child(roots, 'creationTimestamp')?.value),
    labels: labelsOf(rowsOf(child(roots, 'labels'))) ?? roleLabels(child(roots, 'roles')?.value),
    annotations: annotationsOf([...rowsOf(child(roots, 'annotations')), ...strayAnnotations(roots)]),
  };
  const rows = child(roots, 'conditions')?.more.flatMap(conditionOfRow) ?? [];
  const common = { metadata, status: { conditions: rows.length > 0 ? rows : undefined } };
  const own = kind === 'Node' ? [node(roots)] : kind === 'Pod' ? [pod(roots)] : generic(roots, hasHead);
  return mergeAll([...own, common]);
}

function rowsOf(entry: Entry | undefined): Cell[] {
  return entry ? [entry.value, ...entry.more].filter((cell) => stated(cell)) : [];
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

function dateOf(cell: Cell | undefined): Stated | undefined {
  const time =
    cell && new RegExp(`^${DATE}$`).test(cell.text) && !cell.text.includes(' 0001 ') ? Date.parse(cell.text) : NaN;
  return cell && time > 0 ? new Stated(isoTime(time), cell) : undefined;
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

function node(roots: Entry[]): Fields {
  const info = child(roots, 'systemInfo')?.children;
  const cordon = child(roots, 'unschedulable')?.value;
  const taints = rowsOf(child(roots, 'taints')).flatMap((row) => {
    const cells = cellsOf(/^(?<key>[^\s=:]+)(?:=(?<value>[^\s:]*))?:(?<effect>\w+)$/d, row);
    return cells ? [{ key: stated(cells.key), value: stated(cells.value), effect: stated(cells.effect) }] : [];
  });
  const addresses = child(roots, 'addresses')?.children.map(({ line, value }) => ({
    type: line.text.split(':')[0],
    address: stated(value),
  }));
  return {
    spec: {
      unschedulable:
        cordon && /^(?:true|false)$/.test(cordon.text) ? new Stated(cordon.text === 'true', cordon) : undefined,
      taints: taints.length > 0 ? taints : undefined,
      providerID: valueIn(roots, 'providerID'),
    },
    status: {
      addresses: addresses?.length ? addresses : undefined,
      nodeInfo: info && fieldsOf(info),
    },
  };
}

function pod(roots: Entry[]): Fields {
  const placement = child(roots, 'node')?.value;
  const owner = child(roots, 'controlledBy')?.value.text.split('/');
  const phase = child(roots, 'status')?.value;
  const statuses = (key: string): Tree => {
    const containers = containersIn(child(roots, key));
    return containers.length > 0 ? containers.map(containerStatus) : undefined;
  };
  return {
    metadata: { ownerReferences: owner && [{ kind: owner[0], name: owner[1] }] },
    spec: { nodeName: stated(placement && cellOf(placement, 0, placement.text.split('/')[0]?.length)) },
    status: {
      phase: /^(?:Pending|Running|Succeeded|Failed|Unknown)$/.test(phase?.text ?? '') ? stated(phase) : undefined,
      reason: valueIn(roots, 'reason'),
      message: valueIn(roots, 'message'),
      podIP: valueIn(roots, 'ip'),
      initContainerStatuses: statuses('initContainers'),
      containerStatuses: statuses('containers'),
    },
  };
}

/** Each container's name followed by its fields, found without relying on indentation. */
function containersIn(section: Entry | undefined): Entry[][] {
  const below = (entry: Entry): Entry[] => entry.children.flatMap((field) => [field, ...below(field)]);
  const entries = section ? below(section) : [];
  const starts = entries.flatMap(({ value }, at) =>
    !value.text && /^(?:containerID|image)$/.test(entries[at + 1]?.key ?? '') && entries[at]?.key !== 'containerID'
      ? [at]
      : [],
  );
  return starts.map((start, position) => entries.slice(start, starts[position + 1]));
}

function containerStatus(children: Entry[]): Fields {
  const stateIn = (key: string): Tree => {
    const state = child(children, key);
    if (!state || !/^(?:Running|Waiting|Terminated)$/.test(state.value.text)) return undefined;
    const following = children.slice(children.indexOf(state) + 1);
    const end = following.findIndex((entry) => /^(?:lastState|ready)$/.test(entry.key));
    const details = end === -1 ? following : following.slice(0, end);
    return {
      [state.value.text.toLowerCase()]: {
        reason: valueIn(details, 'reason'),
        message: valueIn(details, 'message'),
        exitCode: statedNumber(child(details, 'exitCode')?.value),
        startedAt: dateOf(child(details, 'started')?.value),
        finishedAt: dateOf(child(details, 'finished')?.value),
      },
    };
  };
  const ready = child(children, 'ready')?.value;
  return {
    name: children[0]?.line.text.split(':')[0],
    image: valueIn(children, 'image'),
    ready: ready && new Stated(ready.text === 'True', ready),
    restartCount: statedNumber(child(children, 'restartCount')?.value),
    state: stateIn('state'),
    lastState: stateIn('lastState'),
  };
}
