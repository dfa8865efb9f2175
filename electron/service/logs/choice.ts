import { podsBehind } from '#analyzer/graph/logs.ts';
import { isSameHost, journalsOf, mainLogOf, type Log } from '#analyzer/logs/catalogue.ts';
import { describeRef, KINDS, refTo, type Kind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { nodeNamed } from '#analyzer/objects/cluster.ts';
import { labelsOf, matchesSelector, type Requirement } from '#analyzer/objects/selectors.ts';
import { fullName, fullNodeName } from '#analyzer/objects/short-names.ts';
import { listAt, textAt } from '#analyzer/text/json.ts';
import { listed, unique } from '#analyzer/text/words.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import { findFile } from '../files.ts';
import { NotFoundError } from '../not-found.ts';
import type { SnapshotLogs } from './snapshot-logs.ts';

/** Names pods, journals or files. With nothing named, it stands for all logs. */
export interface LogChoice {
  /** Its name, or a beginning that only it has. */
  pod?: string;
  /** No beginning of a pod's name will do. */
  isExact?: boolean;
  /** A workload or a Service, for one of its pods. */
  owner?: Kind & { name: string };
  allPods?: boolean;
  selector?: Requirement[];
  namespace?: string;
  container?: string;
  allContainers?: boolean;
  node?: string;
  unit?: string;
  allUnits?: boolean;
  file?: string[];
}

export interface ChosenLogs {
  logs: Log[];
  /** Set where the logs are journals that several hosts share. */
  host?: string;
  /** What was chosen on the user's behalf, or left out. */
  notes: string[];
}

const NAMES_LISTED = 10;

export async function chooseLogs(snapshot: SnapshotLogs, choice: LogChoice): Promise<ChosenLogs> {
  const { data, finder } = snapshot;
  const { pod, owner, selector, namespace, container, node, unit, file } = choice;
  if (file) return { logs: file.map((path) => finder.logOf(findFile(data, path).source)), notes: [] };
  const all = await snapshot.all();
  const nodes = data.refs(KINDS.node).map(({ name }) => name);
  if (node !== undefined || unit !== undefined)
    return journalOf(data, all, { ...choice, node: node && fullNodeName(node, nodes) });

  const within = all.filter((log) => log.namespace === (namespace ?? log.namespace));
  if (pod !== undefined) return containersOf(data, logsOfPod(within, pod, nodes, choice), choice);
  if (owner) return logsOfOwner(data, within, findOwner(data, owner, namespace), choice);
  if (selector) {
    const pods = data.objects(KINDS.pod, namespace).filter((object) => matchesSelector(selector, labelsOf(object)));
    const refs = pods.map(({ ref }) => ref);
    return logsOfPods(data, within, refs, choice);
  }
  const logs = within.filter((log) => log.name === (container ?? log.name));
  const which = `${container ? ` of a container ${container}` : ''}${inNamespace(namespace)}`;
  if (logs.length === 0) throw new NotFoundError(`This snapshot has no logs${which}.`);
  return { logs, notes: [] };
}

/** The one of a pod's logs that `oc logs` would choose. */
export function defaultLogOf(data: SnapshotData, ofPod: Log[]): Log | undefined {
  const body = ofPod[0] && data.object(refTo(KINDS.pod, ofPod[0].pod, ofPod[0].namespace))?.body;
  return mainLogOf(ofPod, [
    textAt(body, 'metadata', 'annotations', 'kubectl.kubernetes.io/default-container'),
    ...listAt(body, 'spec', 'containers').map((container) => textAt(container, 'name')),
  ]);
}

function journalOf(data: SnapshotData, all: Log[], { node, unit, allUnits }: LogChoice): ChosenLogs {
  const known = nodeNamed(data.cache.document('analysis').cluster, node);
  const journals =
    node === undefined
      ? all.filter(({ kind }) => kind === 'journal')
      : journalsOf(all, known?.name ?? node, known?.isMaster ?? null);
  const units = unique(journals.map((log) => log.name));
  const name = unit?.replace(/\.service$/, '') ?? units[0];
  if (name === undefined || !units.includes(name)) {
    const held = units.length > 0 ? ` It has ${listed(units)}.` : '';
    throw new NotFoundError(
      `This snapshot has no ${name ? `${name} ` : ''}journal${node ? ` of node ${node}` : ''}.${held}`,
    );
  }
  const isOwn = (log: Log): boolean => log.node !== '' && isSameHost(log.node, node ?? log.node);
  const logs = (allUnits ? units : [name]).flatMap((wanted) => {
    const ofUnit = journals.filter((log) => log.name === wanted);
    // A master's kubelet is in its own journal and in the shared one.
    return ofUnit.some(isOwn) ? ofUnit.filter(isOwn) : ofUnit;
  });
  const isDefaulted = unit === undefined && !allUnits && units.length > 1;
  const notes = isDefaulted ? [`Defaulted unit "${name}" out of: ${units.join(', ')}`] : [];
  return { logs, host: logs.every(isOwn) ? undefined : node, notes };
}

function logsOfPod(within: Log[], typed: string, nodes: string[], { namespace, isExact }: LogChoice): Log[] {
  const pods = within.map(({ pod }) => pod);
  const wanted = isExact ? typed : fullName(typed, pods, nodes);
  const exact = within.filter(({ pod }) => pod !== '' && pod === wanted);
  const matches = exact.length > 0 || isExact ? exact : within.filter(({ pod }) => pod && pod.startsWith(wanted));
  const hint = isExact ? '' : ' See which it has with --list.';
  if (matches.length === 0)
    throw new NotFoundError(`This snapshot has no logs of a pod "${wanted}"${inNamespace(namespace)}.${hint}`);
  refuseSeveral(wanted, 'pods', unique(matches.map((log) => `${log.pod} -n ${log.namespace}`)));
  return matches;
}

function containersOf(data: SnapshotData, ofPod: Log[], { container, allContainers }: LogChoice): ChosenLogs {
  if (allContainers) return { logs: ofPod, notes: [] };
  const names = unique(ofPod.map(({ name }) => name));
  const log = container === undefined ? defaultLogOf(data, ofPod) : ofPod.find(({ name }) => name === container);
  if (!log)
    throw new NotFoundError(
      `Pod ${ofPod[0]?.pod} has no container "${container}" in this snapshot. It has ${listed(names)}.`,
    );
  const isDefaulted = container === undefined && names.length > 1;
  return { logs: [log], notes: isDefaulted ? [`Defaulted container "${log.name}" out of: ${names.join(', ')}`] : [] };
}

function findOwner(data: SnapshotData, owner: Kind & { name: string }, namespace: string | undefined): ObjectRef {
  const found = data.refs(owner, namespace).filter(({ name }) => name === owner.name);
  if (!found[0])
    throw new NotFoundError(`This snapshot has no ${owner.kind} "${owner.name}"${inNamespace(namespace)}.`);
  const places = found.map((ref) => `${ref.name} -n ${ref.namespace}`);
  refuseSeveral(owner.name, 'objects', places);
  return found[0];
}

function logsOfOwner(data: SnapshotData, within: Log[], owner: ObjectRef, choice: LogChoice): ChosenLogs {
  const pods = podsBehind(owner, data.graph);
  if (pods.length === 0) throw new NotFoundError(`This snapshot has no pods of ${describeRef(owner)}.`);
  if (choice.allPods || pods.length === 1) return logsOfPods(data, within, pods, choice);
  const hasLines = ({ namespace, name }: ObjectRef): boolean =>
    within.some((log) => log.pod === name && log.namespace === namespace && log.lines > 0);
  const best = Math.max(0, pods.findIndex(hasLines));
  const { logs, notes } = logsOfPods(data, within, pods.slice(best, best + 1), choice);
  return { logs, notes: [`Found ${pods.length} pods, using pod/${pods[best]?.name}`, ...notes] };
}

function logsOfPods(data: SnapshotData, within: Log[], pods: ObjectRef[], choice: LogChoice): ChosenLogs {
  const { container } = choice;
  const byPod = Map.groupBy(within, ({ namespace, pod }) => `${namespace}/${pod}`);
  const chosen = pods.map(({ namespace, name }): ChosenLogs => {
    const own = byPod.get(`${namespace}/${name}`) ?? [];
    if (own.some((log) => log.name === (container ?? log.name))) return containersOf(data, own, choice);
    const which = container ? `a container "${container}" in ` : '';
    return { logs: [], notes: [`This snapshot has no logs of ${which}pod ${name}.`] };
  });
  const [logs, notes] = [chosen.flatMap((own) => own.logs), unique(chosen.flatMap((own) => own.notes))];
  if (pods.length > 0 && logs.length === 0) throw new NotFoundError(notes.slice(0, NAMES_LISTED).join('\n'));
  return { logs, notes };
}

function refuseSeveral(wanted: string, noun: string, places: string[]): void {
  if (places.length > 1)
    throw new Error(
      `"${wanted}" could be ${places.length} ${noun}, such as:\n${places.slice(0, NAMES_LISTED).join('\n')}`,
    );
}

function inNamespace(namespace: string | undefined): string {
  return namespace ? ` in namespace ${namespace}` : '';
}
