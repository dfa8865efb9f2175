import { Graph } from '../../graph/graph.ts';
import { requestOf } from '../../graph/scheduling.ts';
import { isPlatformNamespace, isSameRef, KINDS, type KubeObject } from '../../manifests/refs.ts';
import type { Container } from '../../objects/containers.ts';
import { readPod } from '../../objects/pod.ts';
import { parseQuantity } from '../../objects/quantity.ts';
import { containersOf, readReplicas } from '../../objects/workload.ts';
import { fieldsAt, numberAt, valueAt } from '../../text/json.ts';
import { MINUTE } from '../../text/time.ts';
import type { Trouble } from '../survey.ts';
import { isExplained, stepsTo, type Answers, type Walker } from './answer.ts';
import { blamed, changesBeforeOnset, describeChange, traceValue } from './blame.ts';
import { named, namedInFull, settingEvidence, settingText } from './quoting.ts';
import type { Words } from './words.ts';

/** The kubelet's settings that decide how much of a node is left for pods. */
const ROOM = /^(?:maxPods|podsPerCore|systemReserved|kubeReserved|reservedSystemCPUs|evictionHard|autoSizingReserved)$/;

/** An autoscaler asks for machines within minutes of a pod that does not fit. */
const isOfOneTime = (a: number | null, b: number | null): boolean =>
  a !== null && b !== null && Math.abs(a - b) < 15 * MINUTE;

/** Why the nodes have no room: they were made smaller, something else has taken it, or the pod asks for much. */
export function* whyNoRoom(trouble: Trouble, words: Words, walker: Walker): Answers {
  const { graph, survey } = walker;
  const [, lacking = 'pods'] = /Insufficient ([\w./-]*\w)|Too many pods/.exec(words.text) ?? [null, ''];
  if (!lacking) return;
  const common = { mechanism: 'pod-insufficient-resources', proof: 'shown' } as const;
  for (const change of changesBeforeOnset(graph.objects(KINDS.kubeletConfig), trouble.since, graph)) {
    const settings = fieldsAt(change.object.body, ['spec'], 'kubeletConfig.*');
    const field = [...settings, ['spec', 'autoSizingReserved']].find(
      (own) => ROOM.test(String(own.at(-1))) && valueAt(change.object.body, ...own),
    );
    if (!field) continue;
    yield {
      ...common,
      culprit: change.object.ref,
      change: change.object.ref,
      title: (subjects) =>
        `${named(change.object.ref)} sets ${settingText(change.object, field)}, and no node has room for ${subjects}`,
      blame: describeChange(change, trouble.since, graph),
      evidence: [settingEvidence(change.object, field), words.evidence],
    };
  }
  const coming = survey
    .ofKind(KINDS.machine)
    .filter(({ standing, since }) => /^Provision|^Failed/.test(standing.state) && isOfOneTime(since, trouble.since));
  yield* stepsTo(
    coming.map(({ ref }) => ref),
    'The machines that would give it room do not come.',
    walker,
  ).filter((step) => isExplained(step, walker));
  if (lacking === 'pods')
    return yield {
      ...common,
      culprit: graph.workloadOf(trouble.ref),
      key: lacking,
      title: (subjects) => `Every node that ${subjects} may use runs as many pods as it can`,
      evidence: [words.evidence],
    };

  const amountOf = ({ requests, limits }: Container): string => requests[lacking] ?? limits[lacking] ?? '';
  const [greediest] = readPod(trouble)
    .containers.filter(amountOf)
    .sort((a, b) => (parseQuantity(amountOf(b)) ?? 0) - (parseQuantity(amountOf(a)) ?? 0));
  if (!greediest) return;
  const field = [...greediest.specField, 'resources', lacking in greediest.requests ? 'requests' : 'limits', lacking];
  const origin = traceValue(trouble, field, amountOf(greediest), graph);
  const { setting, ...blame } = blamed(origin, trouble, graph);
  const rival = takerOf(lacking, trouble, graph);
  const held = rival && containersOf(rival)[0]?.specField;
  yield {
    ...common,
    ...blame,
    title: `${namedInFull(origin.object.ref)} requests ${amountOf(greediest)} of ${lacking} for each pod, and no node that it may use has that much left${rival ? `; ${namedInFull(rival.ref)} has taken it` : ''}`,
    evidence: [setting, words.evidence, ...(held ? [settingEvidence(rival, [...held, 'resources'])] : [])],
  };
}

/** The running workload that holds most of a resource. Every pod has some processor and memory, so there only a new one counts. */
function takerOf(resource: string, { ref, since, ...pod }: Trouble, graph: Graph): KubeObject | undefined {
  const own = graph.workloadOf(ref);
  const holders = graph.once(`holders of ${resource}`, () =>
    [KINDS.deployment, KINDS.statefulSet, KINDS.job]
      .flatMap((kind) =>
        graph.filtered(kind, (text, other) => text.includes(resource) && !isPlatformNamespace(other.namespace)),
      )
      .map((workload) => {
        const running = readReplicas(workload).ready || (numberAt(workload.body, 'status', 'active') ?? 0);
        return { workload, held: running * requestOf(workload, resource) };
      })
      .sort((a, b) => b.held - a.held),
  );
  const most = holders.find(({ workload }) => !isSameRef(workload.ref, own));
  const isCommon = resource === 'cpu' || resource === 'memory';
  const isNews = most && (!isCommon || changesBeforeOnset([most.workload], since, graph).length > 0);
  return isNews && most.held >= requestOf({ ref, ...pod }, resource) ? most.workload : undefined;
}
