import { namedInFull } from '../../diagnosis/walk/quoting.ts';
import { isDown, type ClusterNode } from '../../objects/nodes.ts';
import { upgradeProgress } from '../../objects/upgrade.ts';
import { fillCommand } from '../../text/template.ts';
import { formatTime } from '../../text/time.ts';
import { capitalised, counted, listed, unique } from '../../text/words.ts';
import type { Audience, Block, ListItem } from '../document.ts';
import { few, headed, list, paragraph, sentence } from '../sections/blocks.ts';
import { chainOf, givesAReason, type Story } from '../story.ts';
import { reachOf, type Reach } from './reach.ts';

/** What the users of a cluster have from each operator. */
const SERVICES: Record<string, string> = {
  ingress: 'access to applications through routes',
  authentication: 'logins',
  console: 'the web console',
  'kube-apiserver': 'the API',
  'openshift-apiserver': 'the OpenShift APIs',
  dns: 'name resolution in pods',
  network: 'the pod network',
  'image-registry': 'the internal image registry',
  monitoring: 'monitoring',
  'machine-config': 'updates of the nodes',
  'machine-api': 'new machines',
  storage: 'new volumes',
};

const MOST_NAMED = 5;
const SYMPTOMS_SHOWN = 3;

export function affectedBlocks(story: Story, audience: Audience): Block[] {
  if (story.causes.length === 0) return [];
  const reach = reachOf(story);
  const states = [...ofOperators(reach), ...ofWorkloads(reach), ...ofNodes(reach), ...ofUpdates(reach, story)];
  const symptoms = chainOf(story).filter((finding) => !story.causes.includes(finding));
  const items =
    states.length > 0
      ? states
      : few(
          symptoms.map(({ title }) => sentence(title)),
          SYMPTOMS_SHOWN,
          'symptom',
        );
  const start =
    reach.since === null
      ? 'The data does not show when this began.'
      : `The first sign of this in the data is from ${formatTime(reach.since)}.`;
  const nodes = reach.nodes.map(({ name }) => name);
  const least =
    nodes.length > 0 ? `${subject('node', nodes, 2)} affected.` : 'The data shows no effect beyond the failure below.';
  const isListed = audience === 'rca' && items.length > 1;
  return headed(
    2,
    audience === 'rca' ? 'Impact' : 'What is affected',
    isListed
      ? [paragraph(`${start} When it was collected:`), ...list(items)]
      : [paragraph([...(items.length > 0 ? items : [least]), start].join(' '))],
  );
}

/** "Operators a and b are", "9 operators are" */
function subject(noun: string, names: string[], most = MOST_NAMED): string {
  if (names.length > most) return `${counted(names.length, noun)} are`;
  return names.length > 1 ? `${capitalised(noun)}s ${listed(names)} are` : `${capitalised(noun)} ${names[0]} is`;
}

function ofOperators({ operators }: Reach): string[] {
  return (['Unavailable', 'Degraded'] as const).flatMap((state) => {
    const names = operators.filter((operator) => operator.state === state).map(({ name }) => name);
    const services = state === 'Unavailable' ? Object.keys(SERVICES).filter((name) => names.includes(name)) : [];
    const effect = services.length > 0 ? `, which affects ${listed(services.map((name) => SERVICES[name] ?? ''))}` : '';
    return names.length > 0 ? `${subject('operator', names)} ${state.toLowerCase()}${effect}.` : [];
  });
}

function ofWorkloads({ workloads, pods }: Reach): string[] {
  const namespaces = unique(
    (workloads.length > 0 ? workloads.map(({ ref }) => ref) : pods).map((ref) => ref.namespace),
  );
  const where = namespaces.length > 2 ? counted(namespaces.length, 'namespace') : listed(namespaces);
  if (workloads.length > 2) return [`${counted(workloads.length, 'workload')} in ${where} lack ready pods.`];
  if (workloads.length === 0 && pods.length > 0)
    return [
      `${subject(
        'pod',
        pods.map(({ name }) => name),
        2,
      )} failing in ${where}.`,
    ];
  return workloads.map(({ ref, state }) => {
    const [, ready] = /^(\d+ of \d+) ready$/.exec(state) ?? [];
    return `${namedInFull(ref)} ${ready ? `has ${ready} pods ready` : 'is not fully available'}.`;
  });
}

function ofNodes({ nodes }: Reach): string[] {
  const stateOf = (node: ClusterNode): string =>
    isDown(node)
      ? 'not ready'
      : node.update.phase === 'Degraded'
        ? 'unable to update'
        : node.cordoned
          ? 'closed to new pods'
          : '';
  return [...Map.groupBy(nodes, stateOf)].flatMap(([state, some]) =>
    state
      ? `${subject(
          'node',
          some.map(({ name }) => name),
          2,
        )} ${state}.`
      : [],
  );
}

function ofUpdates({ pools, operators }: Reach, { report }: Story): string[] {
  const upgrade = pools.length + operators.length > 0 ? upgradeProgress(report.cluster) : null;
  return [
    ...pools.map(({ name, counts: { updated, machines } }) =>
      updated < machines
        ? `Pool ${name} has updated only ${updated} of its ${counted(machines, 'node')}.`
        : `Pool ${name} cannot finish its update.`,
    ),
    ...(upgrade ? [`The upgrade from ${upgrade.from} to ${upgrade.to} has not finished.`] : []),
  ];
}

/** Commands that only read, and what they show once the failure is over. */
export function verifyBlocks(story: Story): Block[] {
  if (!story.causes.some(givesAReason)) return [];
  const { operators, nodes: reached, pools, workloads, pods } = reachOf(story);
  // That a node is Ready shows nothing if it was so all along.
  const nodes = reached.filter((node) => !node.ready || node.cordoned);
  const get = (kind: string, some: { name: string }[]): string =>
    [
      `oc get ${kind}`,
      ...(some.length > MOST_NAMED ? [] : some.map(({ name }) => fillCommand('{{name}}', { name }))),
    ].join(' ');
  const namespaces = unique([...workloads.map(({ ref }) => ref), ...pods].map(({ namespace }) => namespace));
  const isOfUpdate =
    pools.length > 0 ||
    reached.some(({ update }) => !/^(?:Done|Unknown)$/.test(update.phase)) ||
    story.causes[0]?.area === 'machine-config';
  const ofPods =
    namespaces.length > 1 ? 'oc get pods -A -o wide' : fillCommand('oc -n {{name}} get pods', { name: namespaces[0] });
  const the = (noun: string, some: unknown[]): string => (some.length === 1 ? `The ${noun} is` : `The ${noun}s are`);
  const hasOnlyKubectl = story.causes.some(({ remedies, collect }) =>
    [...remedies, ...collect].some(({ command }) => command?.startsWith('kubectl ')),
  );
  const check = (sign: string, text: string): ListItem => ({
    text: [
      { style: 'plain', text: `${sign}: ` },
      { style: 'code', text: hasOnlyKubectl ? text.replace(/^oc/, 'kubectl') : text },
    ],
  });
  const checks = [
    namespaces.length > 0 && check('The pods are running and ready', ofPods),
    nodes.length > 0 && check(`${the('node', nodes)} Ready`, get('nodes', nodes)),
    isOfUpdate && check(`${the('pool', pools)} updated and not degraded`, get('machineconfigpools', pools)),
    operators.length > 0 &&
      check(`${the('operator', operators)} available and not degraded`, get('clusteroperators', operators)),
  ].filter((item) => item !== false);
  return headed(
    2,
    'How to see that it worked',
    checks.length > 0 ? list(checks) : [paragraph('The error no longer appears.')],
  );
}
