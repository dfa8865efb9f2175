import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
import { fullNodeName, isHostOf } from '#analyzer/objects/short-names.ts';
import { namespaceOfPath, nodeTest, podOfPath } from '#analyzer/search/places.ts';
import { limitsLines, type SearchQuery } from '#analyzer/search/query.ts';
import type { LogOrigin } from '#analyzer/snapshot/log-origin.ts';
import type { CachedFile, CachedOccurrence } from '#db/cache/cache.ts';
import type { FileScope } from '../../workers/search/scan-text.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';

/** How much of a file a search reads: all, none or part. */
export type Extent = boolean | FileScope;
type ScopedFile = Pick<CachedFile, 'source' | 'path' | 'role' | 'origin'>;

export async function scopeOf(core: Core, id: string, query: SearchQuery): Promise<(file: ScopedFile) => Extent> {
  const { namespace, node, path } = query;
  const nodesOfPods = node ? await core.derive(id, 'nodesOfPods') : new Map<string, string>();
  const data = await core.snapshot(id);
  const place = node ? onNode(data, node, nodesOfPods, namespace) : namespace ? inNamespace(data, namespace) : null;
  const onlyLogs = limitsLines(query);
  return (file) =>
    (!path || file.source.includes(path)) && (!onlyLogs || file.role === 'log') && (place?.(file) ?? true);
}

function inNamespace(data: SnapshotData, namespace: string): (file: ScopedFile) => Extent {
  const objects = data.cache
    .kinds()
    .flatMap((kind) => (kind.namespaced ? data.cache.occurrences(kind, namespace) : []));
  const itself = data.cache.occurrence(refTo({ group: '', kind: 'Namespace' }, namespace));
  const parts = partsOfFiles(data, itself ? [...objects, itself] : objects, (origin) => origin.namespace === namespace);
  return ({ source, path, origin }) => {
    const own = origin?.namespace ?? namespaceOfPath(source) ?? namespaceOfPath(path);
    return own === namespace || (parts.get(source) ?? false);
  };
}

function onNode(
  data: SnapshotData,
  typed: string,
  nodesOfPods: Map<string, string>,
  namespace: string | undefined,
): (file: ScopedFile) => Extent {
  const nodes = [...new Set([...data.cache.occurrences(KINDS.node).map(({ name }) => name), ...nodesOfPods.values()])];
  const node = fullNodeName(typed, nodes);
  const isNamedBy = nodeTest(node, nodes);
  const runsHere = (pod: string): boolean => nodesOfPods.get(pod) === node;
  const pods = data.cache.occurrences(KINDS.pod, namespace).filter((pod) => runsHere(`${pod.namespace}/${pod.name}`));
  const itself = namespace ? undefined : data.cache.occurrence(refTo(KINDS.node, node));
  const parts = partsOfFiles(
    data,
    itself ? [...pods, itself] : pods,
    (origin) =>
      (!namespace || origin.namespace === namespace) &&
      (origin.node ? isHostOf(origin.node, node) : runsHere(`${origin.namespace}/${origin.pod}`)),
  );
  return ({ source, path, role, origin }) => {
    const part = parts.get(source);
    if (namespace && (origin?.namespace ?? namespaceOfPath(source) ?? namespaceOfPath(path)) !== namespace)
      return part ?? false;
    const pod = origin?.pod ? `${origin.namespace}/${origin.pod}` : podOfPath(path);
    if (pod && nodesOfPods.has(pod)) return runsHere(pod);
    if (isNamedBy(source) || origin?.node === node) return true;
    return role === 'log' && !pod ? { ...part, node } : (part ?? false);
  };
}

/** A list or a paste holds objects and lines of many places. */
function partsOfFiles(
  data: SnapshotData,
  objects: CachedOccurrence[],
  wantsLog: (origin: LogOrigin) => boolean,
): Map<string, FileScope> {
  const parts = new Map<string, Required<Pick<FileScope, 'bytes' | 'lines'>>>();
  const add = (source: string, unit: 'bytes' | 'lines', start: number, end: number): void => {
    const part = parts.get(source) ?? { bytes: [], lines: [] };
    parts.set(source, part);
    part[unit].push([start, end]);
  };
  for (const object of objects) {
    const pasted = object.pasted ? data.pastedField(object, []) : null;
    if (pasted) add(object.source, 'lines', pasted.line, pasted.line + pasted.text.split('\n').length);
    else add(object.source, 'bytes', object.start, object.end);
  }
  for (const { source, line, origin } of data.pastedLines())
    if (origin && wantsLog(origin)) add(source, 'lines', line, line + 1);
  return new Map(
    [...parts].map(([source, { bytes, lines }]) => [source, { bytes: merged(bytes), lines: merged(lines) }]),
  );
}

function merged(ranges: [number, number][]): [number, number][] {
  const result: [number, number][] = [];
  for (const range of ranges.sort(([a], [b]) => a - b)) {
    const last = result.at(-1);
    if (last && range[0] <= last[1]) last[1] = Math.max(last[1], range[1]);
    else result.push(range);
  }
  return result;
}
