import { isSameHost, journalsOf, type Log } from '../../analyzer/logs/catalogue.ts';
import { nodeNamed } from '../../analyzer/objects/cluster.ts';
import { listed, unique } from '../../analyzer/text/words.ts';
import { findFile } from '../service/files.ts';
import type { Session } from './session.ts';
import { tell } from './terminal.ts';
import { UsageError } from './usage-error.ts';

export interface LogChoice {
  pod?: string;
  namespace?: string;
  container?: string;
  allContainers?: boolean;
  node?: string;
  unit?: string;
  file?: string[];
}

export interface ChosenLogs {
  logs: Log[];
  /** Set where the logs are journals that several hosts share. */
  host?: string;
}

const NAMES_LISTED = 10;

/** With nothing named, all logs. */
export async function chooseLogs(id: string, session: Session, choice: LogChoice): Promise<ChosenLogs> {
  const { api, core } = session;
  const { pod, namespace, container, node, unit, file } = choice;
  if ([pod ?? namespace ?? container, node ?? unit, file].filter((named) => named !== undefined).length > 1)
    throw new UsageError('Name a pod, a node’s journal or files, but only one of these.');
  const data = await core.snapshot(id);
  if (file)
    return {
      logs: await Promise.all(file.map(async (path) => (await api.findLog(id, findFile(data, path).source)).log)),
    };

  const all = await api.listLogs(id);
  if (pod !== undefined) return { logs: await logsOfPod(id, session, all, { ...choice, pod }) };
  if (node === undefined && unit === undefined) {
    const logs = all.filter(
      (log) => log.namespace === (namespace ?? log.namespace) && log.name === (container ?? log.name),
    );
    const which = `${container ? ` of a container ${container}` : ''}${namespace ? ` in namespace ${namespace}` : ''}`;
    if (logs.length === 0) throw new Error(`This snapshot has no logs${which}.`);
    return { logs };
  }

  const known = nodeNamed(data.cache.document('analysis').cluster, node);
  const journals =
    node === undefined
      ? all.filter(({ kind }) => kind === 'journal')
      : journalsOf(all, known?.name ?? node, known?.isMaster ?? null);
  const name = unit?.replace(/\.service$/, '') ?? journals[0]?.name;
  const ofUnit = journals.filter((log) => log.name === name);
  if (ofUnit.length === 0) {
    const held = journals.length > 0 ? ` It has ${listed(unique(journals.map((log) => log.name)))}.` : '';
    throw new Error(`This snapshot has no ${name ? `${name} ` : ''}journal${node ? ` of node ${node}` : ''}.${held}`);
  }
  if (unit === undefined && journals.some((log) => log.name !== name))
    tell(`Defaulted unit "${name}" out of: ${unique(journals.map((log) => log.name)).join(', ')}`);
  // A master's kubelet is in its own journal and in the shared one.
  const own = ofUnit.filter((log) => log.node !== '' && isSameHost(log.node, node ?? log.node));
  return own.length > 0 ? { logs: own } : { logs: ofUnit, host: node };
}

async function logsOfPod(
  id: string,
  { api }: Session,
  all: Log[],
  choice: LogChoice & { pod: string },
): Promise<Log[]> {
  const { container, namespace } = choice;
  const wanted = choice.pod.replace(/^(?:po|pods?)\//, '');
  const within = all.filter((log) => log.pod !== '' && log.namespace === (namespace ?? log.namespace));
  const exact = within.filter(({ pod }) => pod === wanted);
  const matches = exact.length > 0 ? exact : within.filter(({ pod }) => pod.startsWith(wanted));
  const pods = unique(matches.map((log) => `${log.pod} -n ${log.namespace}`));
  const [first] = matches;
  if (!first)
    throw new Error(
      `This snapshot has no logs of a pod "${wanted}"${namespace ? ` in namespace ${namespace}` : ''}. See which it has with --list.`,
    );
  if (pods.length > 1)
    throw new Error(`"${wanted}" could be ${pods.length} pods, such as:\n${pods.slice(0, NAMES_LISTED).join('\n')}`);
  if (choice.allContainers) return matches;

  const names = unique(matches.map(({ name }) => name));
  const log =
    container === undefined
      ? (await api.findPodLogs(id, first.namespace, first.pod)).main
      : matches.find(({ name }) => name === container);
  if (!log)
    throw new Error(`Pod ${first.pod} has no container "${container}" in this snapshot. It has ${listed(names)}.`);
  if (container === undefined && names.length > 1)
    tell(`Defaulted container "${log.name}" out of: ${names.join(', ')}`);
  return [log];
}
