import { SCC_ANNOTATION } from '../../graph/admission.ts';
import { Graph } from '../../graph/graph.ts';
import { gistOfError } from '../../logs/telling.ts';
import {
  isKind,
  isPlatformNamespace,
  KINDS,
  refKey,
  refTo,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { changesTo, creationOf } from '../../objects/changes.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import { conditionOf } from '../../objects/conditions.ts';
import { isDown, type ClusterNode } from '../../objects/nodes.ts';
import { lastRunOf, readPod } from '../../objects/pod.ts';
import { textAt, valueAt } from '../../text/json.ts';
import { MINUTE } from '../../text/time.ts';
import { capitalised, counted, unique } from '../../text/words.ts';
import { fieldEvidence } from '../sign.ts';
import { Survey, type Trouble } from '../survey.ts';
import type { Answers, Cause, Walker } from './answer.ts';
import { describeChange, isJustBefore } from './blame.ts';
import { named, settingEvidence, settingText } from './quoting.ts';
import { messagesOf, wordsOfPod, type Words } from './words.ts';

/** Pods that fail in one place, while their like elsewhere are healthy. */
interface Concentration {
  /** The node or the zone. */
  place: string;
  pods: Trouble[];
  /** A healthy sibling of one of them. */
  contrast: KubeObject | undefined;
}

const ZONE = 'topology.kubernetes.io/zone';
/** Every other pod of a node depends on these. */
const NODE_AGENT =
  /^(?:ovnkube-node|ovs|sdn|multus|kube-proxy|openshift-kube-proxy|calico-node|cilium|kube-flannel(?:-ds)?)-\w{5}$|csi\S*-node\w*-\w{5}$|plugin-\w{5}$/;
const TOGETHER = 30 * MINUTE;
const DEFAULT_SCC =
  /^(?:(?:restricted|nonroot|hostnetwork|hostmount-anyuid)(?:-v\d)?|anyuid|hostaccess|privileged|node-exporter|machine-api-termination-handler|nested-container|insights-runtime-extractor-scc)$/;
const ABOUT_PRIVILEGE =
  /permission denied|not permitted|read-only file system|runAsNonRoot|must (?:be|run as) root|EACCES|EPERM|EROFS|capabilit/i;

export function isNodeAgent({ name, namespace }: ObjectRef): boolean {
  return NODE_AGENT.test(name) && (isPlatformNamespace(namespace) || name.includes('csi'));
}

function zoneOf(node: string, graph: Graph): string {
  return textAt(graph.object(refTo(KINDS.node, node))?.body, 'metadata', 'labels', ZONE);
}

/** The other pods of the same revision of its workload. */
function siblingsOf(pod: ObjectRef, graph: Graph): KubeObject[] {
  const owner = graph.from(pod, 'owned-by')[0]?.to;
  if (!owner || isKind(owner, KINDS.node)) return [];
  return graph.once(`children ${refKey(owner)}`, () =>
    graph.to(owner, 'owned-by', [KINDS.pod]).flatMap(({ from }) => graph.object(from) ?? []),
  );
}

function concentrations(survey: Survey, placeOf: (node: string) => string): Concentration[] {
  const { graph } = survey;
  const failing = survey.ofKind(KINDS.pod).filter((trouble) => {
    const { node, deletionDue, containers } = readPod(trouble);
    const hasOwnReason = containers.some(
      (container) =>
        lastRunOf(container)?.reason === 'OOMKilled' || container.state?.reason === 'CreateContainerConfigError',
    );
    return (
      node &&
      deletionDue === null &&
      !hasOwnReason &&
      !trouble.standing.hasEnded &&
      !survey.isSettling(trouble) &&
      nodeNamed(graph.cluster, node)?.ready !== false
    );
  });
  const healthyPlaces = new Map<KubeObject[], Map<string, KubeObject[]>>();
  const healthyOf = (pod: ObjectRef): Map<string, KubeObject[]> => {
    const siblings = siblingsOf(pod, graph);
    const places =
      healthyPlaces.get(siblings) ??
      Map.groupBy(
        siblings.filter((other) => !survey.at(other.ref) && readPod(other).phase === 'Running'),
        (other) => placeOf(readPod(other).node),
      );
    healthyPlaces.set(siblings, places);
    return places;
  };
  return [...Map.groupBy(failing, (trouble) => placeOf(readPod(trouble).node))].flatMap(([place, here]) => {
    const contrasted = here.filter(({ ref }) => healthyOf(ref).size > 0 && !healthyOf(ref).has(place));
    const alone = here.filter(({ ref }) => siblingsOf(ref, graph).length <= 1);
    const onset =
      (contrasted.length > 0 ? contrasted : alone)
        .map(({ since }) => since ?? 0)
        .sort((a, b) => a - b)
        .at(-1) ?? 0;
    const isTogether = ({ since }: Trouble): boolean => since === null || Math.abs(since - onset) <= TOGETHER;
    const [sure, pods] = [contrasted.filter(isTogether), [...contrasted, ...alone].filter(isTogether)];
    const workloads = (some: Trouble[]): number => new Set(some.map(({ ref }) => refKey(graph.workloadOf(ref)))).size;
    // Two pods may share a node by chance, but hardly also their way of failing.
    const isAlike =
      new Set(sure.map((pod) => readPod(pod).word)).size === 1 || sure.some(({ ref }) => isNodeAgent(ref));
    const isShown =
      workloads(sure) >= 3 ||
      (sure.length >= 2 && isAlike) ||
      (sure.length >= 1 && workloads(pods) >= 3 && pods.length >= 0.8 * failing.length) ||
      (pods.length >= 2 && pods.some(({ ref }) => isNodeAgent(ref)));
    const [contrast] = sure[0] ? [...healthyOf(sure[0].ref).values()].flat() : [];
    return place && isShown ? [{ place, pods, contrast }] : [];
  });
}

/** What the failing pods share that their healthy siblings lack: a node, or a zone. */
export function sharedPlaces(survey: Survey): {
  byPod: Map<string, Concentration>;
  byNode: Map<string, Concentration>;
  zones: Set<Concentration>;
} {
  const { graph } = survey;
  return graph.once('shared places', () => {
    const nodes = concentrations(survey, (node) => node);
    const spansNodes = ({ pods }: Concentration): boolean => {
      const counts = [...Map.groupBy(pods, (pod) => readPod(pod).node).values()].map((here) => here.length);
      return counts.length > 1 && Math.max(...counts) < 0.8 * pods.length;
    };
    const all = concentrations(survey, (node) => zoneOf(node, graph));
    const zones = all.length === 1 ? all.filter(spansNodes) : [];
    const byPod = new Map(
      [...nodes, ...zones].flatMap((shared) => shared.pods.map(({ ref }) => [refKey(ref), shared] as const)),
    );
    const own = nodes.filter(({ pods }) =>
      pods.some(({ ref }) => !zones.includes(byPod.get(refKey(ref)) as Concentration)),
    );
    return { byPod, byNode: new Map(own.map((shared) => [shared.place, shared])), zones: new Set(zones) };
  });
}

/** What most of them say. */
export function commonWords(pods: Trouble[], survey: Survey): Words[] {
  const all = pods.slice(0, 12).flatMap((pod) => wordsOfPod(pod, survey).slice(0, 1));
  const groups = Map.groupBy(all, ({ text }) => text.split(': ').at(-1));
  return [...groups.values()].sort((a, b) => b.length - a.length).flat();
}

export function* sharedPlace(trouble: Trouble, { survey, graph }: Walker): Answers {
  const { byPod, zones } = sharedPlaces(survey);
  const shared = byPod.get(refKey(trouble.ref));
  if (!shared) return;
  const nodes = graph.once(`nodes of ${shared.place}`, () => unique(shared.pods.map((pod) => readPod(pod).node)));
  if (zones.has(shared))
    yield graph.once(`zone ${shared.place}`, () =>
      zoneCause(
        shared.place,
        nodes,
        `${counted(shared.pods.length, 'pod')} fail`,
        commonWords(shared.pods, survey),
        graph,
      ),
    );
  else if (!isNodeAgent(trouble.ref))
    yield { to: refTo(KINDS.node, shared.place), reason: 'Its like on other nodes are healthy.' };
}

function zoneCause(zone: string, nodes: string[], what: string, words: Words[], graph: Graph): Cause {
  const objects = nodes.flatMap((name) => graph.object(refTo(KINDS.node, name)) ?? []);
  const labels = objects.map((node) => settingEvidence(node, ['metadata', 'labels', ZONE]));
  return {
    mechanism: 'zone-fails',
    culprit: refTo(KINDS.node, nodes[0] ?? ''),
    key: zone,
    title: `${capitalised(what)} in zone ${zone}, and none in the others${words[0] ? `: ${gistOfError(words[0].text, 110)}` : ''}`,
    evidence: [
      ...words.slice(0, 1).map(({ evidence }) => evidence),
      ...labels.slice(0, 2),
      ...words.slice(1, 4).map(({ evidence }) => evidence),
    ],
    values: { zone },
    proof: 'shown',
  };
}

/** Whether all the nodes of one zone went at once, and no others. */
export function* lostZone(trouble: Trouble, { survey, graph }: Walker): Answers<Cause> {
  const zone = zoneOf(trouble.ref.name, graph);
  const cause = graph.once(`lost zone ${zone}`, () => {
    const inZone = ({ name }: ClusterNode): boolean => zoneOf(name, graph) === zone;
    const [down, up] = [graph.cluster.nodes.filter(isDown), graph.cluster.nodes.filter(({ ready }) => ready)];
    const times = down.map((node) => conditionOf(node, 'Ready')?.since ?? 0);
    const isWhole =
      down.length > 1 &&
      up.length > 0 &&
      down.every(inZone) &&
      !up.some((node) => inZone(node) && down.some((lost) => lost.isMaster === node.isMaster));
    if (!zone || !isWhole || Math.max(...times) - Math.min(...times) > TOGETHER) return null;
    return zoneCause(
      zone,
      down.map(({ name }) => name),
      `${counted(down.length, 'node')} are not ready`,
      messagesOf(trouble, survey),
      graph,
    );
  });
  if (cause && !nodeNamed(graph.cluster, trouble.ref.name)?.ready) yield cause;
}

/** Whether a pod was admitted under another SCC than it is built for. */
export function* foreignScc(trouble: Trouble, words: Words[], { survey, graph }: Walker): Answers<Cause> {
  const name = textAt(trouble.body, ...SCC_ANNOTATION);
  if (!name) return;
  const [ref, workload] = [refTo(KINDS.scc, name), graph.workloadOf(trouble.ref)];
  const scc = graph.object(ref);
  const usual = graph.once(`usual scc ${refKey(workload)}`, () =>
    graph
      .podsOf(workload)
      .flatMap((pod) => (survey.at(pod) ? [] : textAt(graph.object(pod)?.body, ...SCC_ANNOTATION) || [])),
  );
  const differs = usual.length > 0 && !usual.includes(name);
  const isForeign = !DEFAULT_SCC.test(name) && isPlatformNamespace(trouble.ref.namespace);
  const edits = scc
    ? [...changesTo(scc, graph.nodeNames), ...(DEFAULT_SCC.test(name) ? [] : [creationOf(scc) ?? []].flat())]
    : [];
  const change = edits.find((edit) => isJustBefore(edit, trouble.since)) ?? null;
  const telling = words.find(({ text }) => ABOUT_PRIVILEGE.test(text));
  const signs = [differs, isForeign, change !== null, telling !== undefined].filter(Boolean).length;
  if (signs < 2 || (usual.includes(name) && !change)) return;
  const fields =
    change && !change.isCreation
      ? change.fields
      : [['readOnlyRootFilesystem'], ['priority'], ['runAsUser'], ['groups']];
  const settings = scc ? fields.filter((field) => valueAt(scc.body, ...field)).slice(0, 4) : [];
  const said = telling ?? words[0];
  yield {
    mechanism: 'scc-wrong-user',
    culprit: ref,
    title: (subjects) =>
      `${named(ref)} ${DEFAULT_SCC.test(name) && !differs ? 'no longer suits' : 'has taken over'} the pods of ${subjects}${differs ? ` from ${usual[0]}` : ''}${said ? `: ${gistOfError(said.text, 110)}` : ''}`,
    blame: describeChange(change, trouble.since, graph),
    evidence: [
      ...(scc && settings[0]
        ? [fieldEvidence(scc, settings[0], settings.map((field) => settingText(scc, field)).join('\n'))]
        : []),
      ...(said ? [said.evidence] : []),
      settingEvidence(trouble, SCC_ANNOTATION),
    ],
    values: { scc: name },
    proof: 'shown',
    isLasting: true,
  };
}
