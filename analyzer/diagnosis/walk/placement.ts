import { Graph } from '../../graph/graph.ts';
import { isOfNode, isReserved, objectionsTo, PROJECT_SELECTOR, type Objection } from '../../graph/scheduling.ts';
import { gistOfError } from '../../logs/telling.ts';
import { isKind, isSameRef, KINDS, refKey, refTo, type KubeObject, type ObjectRef } from '../../manifests/refs.ts';
import { PHASE_HEALTH } from '../../objects/nodes.ts';
import { readPod } from '../../objects/pod.ts';
import { parseQuantity, readableQuantity } from '../../objects/quantity.ts';
import { describeRequirement, formatSelector, labelsOf, readSelector } from '../../objects/selectors.ts';
import { describeTaint } from '../../objects/taints.ts';
import { readReplicas, templateField } from '../../objects/workload.ts';
import { fieldsAt, objectAt, textAt, valueAt, type FieldPath } from '../../text/json.ts';
import { counted, listed, unique } from '../../text/words.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import { stepsTo, type Answers, type Cause, type Mechanism, type Walker } from './answer.ts';
import { blamed, describeChange, findValue, isJustBefore, originAt, traceValue, type Origin } from './blame.ts';
import { fewNames, named, namedInFull, selectorText, settingEvidence } from './quoting.ts';
import { whyNoRoom } from './shortage.ts';
import { messagesOf, type Words } from './words.ts';

interface Verdict {
  node: KubeObject;
  objections: Objection[];
}

interface Unplaced {
  trouble: Trouble;
  walker: Walker;
  /** The scheduler's own account. */
  words: Words | undefined;
}

/** The control plane puts these on a node that is in trouble. */
const OF_A_CONDITION = /^node\.(?:cloudprovider\.)?kubernetes\.io\//;

/** Why a pod has no node, by the scheduler's filters. Its message fills in what the snapshot cannot show. */
export function* whyUnplaced(trouble: Trouble, walker: Walker): Answers {
  const { graph, survey } = walker;
  const words = messagesOf(trouble, survey).find(({ text }) =>
    /nodes are available|no nodes available|FailedScheduling/.test(text),
  );
  const unplaced = { trouble, walker, words };
  const said = words?.text.split(/(?: no new claims to deallocate,)? preemption:/)[0] ?? '';
  const claims = graph.from(trouble.ref, 'references').flatMap(({ to }) => (isKind(to, KINDS.claim) ? [to] : []));
  // A row does not show its volumes.
  if (trouble.partial && claims.length === 0 && said.includes('unbound'))
    claims.push(
      ...survey.ofKind(KINDS.claim).flatMap(({ ref }) => (ref.namespace === trouble.ref.namespace ? [ref] : [])),
    );
  if (isKind(trouble.ref, KINDS.pod)) yield* neverConsidered(unplaced);
  if (!said || /[Cc]laim|VolumeBinding|persistent volumes/.test(said))
    yield* stepsTo(
      claims.filter((claim) => walker.causeBelow(claim)),
      'The pod waits for that claim.',
      walker,
    );

  const owner = graph.from(trouble.ref, 'owned-by')[0]?.to;
  const isReplica = owner && isKind(owner, KINDS.replicaSet);
  const verdicts = graph.once(`verdicts ${refKey(isReplica ? owner : trouble.ref)}`, () =>
    graph
      .objects(KINDS.node)
      .filter(showsScheduling)
      .map((node) => ({ node, objections: objectionsTo(trouble, node, graph) })),
  );
  const isWhole = verdicts.length > 0 && verdicts.length >= Number(/\d+\/(\d+) nodes/.exec(said)?.[1] ?? 0);
  // A description leaves out affinity, which may be what rules out a node that seems to fit.
  const isAccountedFor = !trouble.partial || verdicts.every(({ objections }) => objections.length > 0);
  if (isWhole && showsScheduling(trouble) && isAccountedFor) yield* byFilters(verdicts, said, unplaced);
  yield* byMessage(said, unplaced);
}

/** A row of a table shows neither labels nor tolerations. */
function showsScheduling(object: KubeObject): boolean {
  if (!object.partial) return true;
  return isKind(object.ref, KINDS.node)
    ? 'kubernetes.io/hostname' in labelsOf(object)
    : valueAt(object.body, ...(templateField(object.ref) ?? []), 'spec', 'tolerations') !== undefined;
}

function cause(
  mechanism: Mechanism,
  origin: Origin,
  claim: string,
  { trouble, walker, words }: Unplaced,
  more: Evidence[] = [],
): Cause {
  const { setting, ...blame } = blamed(origin, trouble, walker.graph);
  const evidence = [setting, ...(words ? [words.evidence] : []), ...more];
  return {
    ...blame,
    mechanism,
    title: `${namedInFull(origin.object.ref)} ${claim}`,
    evidence,
    proof: 'shown',
    isLasting: true,
  };
}

function* neverConsidered(unplaced: Unplaced): Answers {
  const { trouble, walker, words } = unplaced;
  const [gate, scheduler] = [
    ['spec', 'schedulingGates', 0, 'name'],
    ['spec', 'schedulerName'],
  ].map((field) => ({ field, name: textAt(trouble.body, ...field) }));
  const held = (field: FieldPath, name: string, claim: string): Cause => ({
    ...cause('pod-never-scheduled', traceValue(trouble, field, name, walker.graph), claim, unplaced),
    isLasting: false,
  });
  if (gate?.name) yield held(gate.field, gate.name, `has the scheduling gate ${gate.name}, which nothing has lifted`);
  if (words || readPod(trouble).unscheduled) return;
  if (scheduler?.name && scheduler.name !== 'default-scheduler')
    yield held(
      scheduler.field,
      scheduler.name,
      `names the scheduler ${scheduler.name}, which does not take up its pods`,
    );
  yield* stepsTo([refTo(KINDS.operator, 'kube-scheduler')], 'No scheduler has looked at the pod.', walker);
}

function* byFilters(verdicts: Verdict[], said: string, unplaced: Unplaced): Answers {
  const { trouble, walker } = unplaced;
  const { graph } = walker;
  const without = (filter: Objection['filter'], some: Verdict[]): Verdict[] =>
    some.filter(({ objections }) => objections.every((objection) => objection.filter !== filter));
  const selected = without('selector', verdicts);
  if (selected.length === 0) return yield* noSuchLabel(verdicts, unplaced);
  const open = selected.filter(({ objections }) => !objections.some(isReserved));
  const wanted = open.length > 0 ? open : selected;

  const withheld = wanted.filter(({ objections }) => objections.length > 0 && objections.every(isOfNode));
  const isFull =
    /Insufficient|Too many pods|free ports/.test(said) && wanted.some(({ objections }) => objections.length === 0);
  yield* stepsTo(
    withheld.map(({ node }) => node.ref),
    'The node that could take the pod is in trouble.',
    walker,
  );
  yield* withheldNodes(withheld, isFull, unplaced);

  const [first] = wanted
    .flatMap(({ objections }) => objections)
    .filter((objection) => !isOfNode(objection) && without(objection.filter, wanted).length === 0);
  if (first?.filter === 'volume') {
    const claim = `can be used only on nodes with ${selectorText([first.requirement])}, and ${named(graph.workloadOf(trouble.ref))} has no such node`;
    const selector = ['nodeSelector', 'affinity'].flatMap((key) =>
      valueAt(trouble.body, 'spec', key) ? [settingEvidence(trouble, ['spec', key])] : [],
    );
    yield cause(
      'volume-zone-conflict',
      originAt(first.volume, ['spec', 'nodeAffinity'], graph),
      claim,
      unplaced,
      selector,
    );
  } else if (first?.filter === 'size') {
    const amountOf = (node: KubeObject): string => textAt(node.body, 'status', 'allocatable', first.resource);
    const [largest] = wanted
      .map(({ node }) => node)
      .sort((a, b) => (parseQuantity(amountOf(b)) ?? 0) - (parseQuantity(amountOf(a)) ?? 0));
    const [asked, most] = [textAt(trouble.body, ...first.field), largest ? amountOf(largest) : ''];
    const claim = `requests ${asked} of ${first.resource} for each pod, and ${parseQuantity(most) ? `no node has more than ${readableQuantity(most, first.resource)}` : 'no node has any'}`;
    const found = cause('pod-insufficient-resources', traceValue(trouble, first.field, asked, graph), claim, unplaced);
    // What no node has at all is one lack, however many ask for it.
    yield parseQuantity(most) ? found : { ...found, key: first.resource };
  } else if (first?.filter === 'anti-affinity' || first?.filter === 'affinity')
    yield* neighbours(first.filter, first.field, wanted.length, unplaced);
}

function* noSuchLabel(verdicts: Verdict[], unplaced: Unplaced): Answers {
  const { trouble, walker } = unplaced;
  const { graph } = walker;
  const unmet = verdicts.flatMap(({ objections }) =>
    objections.flatMap((objection) => (objection.filter === 'selector' ? [objection] : [])),
  );
  const groups = [...Map.groupBy(unmet, ({ requirement }) => describeRequirement(requirement)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [commonest] = groups[0] ?? [];
  if (!commonest) return;
  const { requirement, field } = commonest;
  const labels =
    groups[0]?.length === verdicts.length
      ? [requirement]
      : groups.flatMap(([objection]) => objection?.requirement ?? []);
  const own = traceValue(trouble, field, requirement.key, graph);
  // Admission adds these to each pod, so they are not in its template.
  const defaults: [ObjectRef, FieldPath][] = [
    [refTo(KINDS.namespace, trouble.ref.namespace), PROJECT_SELECTOR],
    [refTo(KINDS.scheduler, 'cluster'), ['spec', 'defaultNodeSelector']],
    [refTo(KINDS.runtimeClass, textAt(trouble.body, 'spec', 'runtimeClassName')), ['scheduling', 'nodeSelector']],
  ];
  const [added] = defaults.flatMap(([ref, at]) => {
    const object = graph.object(ref);
    return object && findValue(object.body, requirement.key, at) ? [originAt(object, at, graph)] : [];
  });
  const origin = added && (isSameRef(own.object.ref, trouble.ref) || !own.change) ? added : own;
  const present = unique(verdicts.flatMap(({ node }) => labelsOf(node)[requirement.key] ?? [])).filter(Boolean);
  const others = present.length > 0 && present.length <= 3 ? ` (nodes have ${listed(present)})` : '';
  yield cause(
    'pod-placement-impossible',
    origin,
    `asks for nodes labelled ${selectorText(labels)}, and there are none${others}`,
    unplaced,
  );
}

/** `isFull` says that there are other nodes for the pod, which have no room. */
function* withheldNodes(withheld: Verdict[], isFull: boolean, { trouble, walker, words }: Unplaced): Answers {
  const { graph } = walker;
  const reasons = withheld.flatMap(({ node, objections }) => {
    const taint = objections.flatMap((objection) => (objection.filter === 'taint' ? [objection.taint] : []))[0];
    const origin = originAt(node, taint ? taint.field : ['spec', 'unschedulable'], graph);
    // Nodes that were set aside long ago are not why the others are full.
    const isNew = !taint || (origin.change !== null && isJustBefore(origin.change, trouble.since));
    return OF_A_CONDITION.test(taint?.key ?? '') || (isFull && !isNew) ? [] : [{ node, taint, origin, isNew }];
  });
  const [alike = []] = [...Map.groupBy(reasons, ({ taint }) => taint?.key).values()].sort(
    (a, b) => Number(b[0]?.isNew) - Number(a[0]?.isNew) || b.length - a.length,
  );
  const [first] = alike;
  if (!first) return;
  const { node, taint, origin } = first;
  const isUpdating = ({ ref }: KubeObject): boolean =>
    graph.cluster.nodes.some(({ name, update }) => name === ref.name && PHASE_HEALTH[update.phase] === 'busy');
  if (!taint && alike.every((each) => isUpdating(each.node)))
    return yield { to: node.ref, reason: 'The node that could take the pod is being updated.' };
  const nodes = fewNames(
    alike.map((each) => each.node.ref.name),
    'node',
  );
  const subject = alike.length > 2 ? nodes : `Node${alike.length > 1 ? 's' : ''} ${nodes}`;
  const state = taint
    ? `${alike.length > 1 ? 'have' : 'has'} the taint ${describeTaint(taint)}`
    : `${alike.length > 1 ? 'are' : 'is'} cordoned`;
  const chosen = ['nodeSelector'].flatMap((key) =>
    valueAt(trouble.body, 'spec', key)
      ? [traceValue(trouble, ['spec', key], Object.keys(objectAt(trouble.body, 'spec', key)).at(-1) ?? '', graph)]
      : [],
  );
  const [recent] = [origin, ...chosen].filter(({ change }) => change && isJustBefore(change, trouble.since));
  yield {
    mechanism: taint ? 'pod-placement-impossible' : 'nodes-cordoned',
    culprit: node.ref,
    key: `nodes/${taint?.key ?? 'cordon'}`,
    title: (subjects, plural) =>
      `${subject} ${state}, ${taint ? `which ${subjects} ${plural ? 'do' : 'does'} not tolerate` : `and ${subjects} can run nowhere else`}`,
    blame: describeChange((recent ?? origin).change, trouble.since, graph),
    evidence: [
      settingEvidence(node, origin.field),
      ...(words ? [words.evidence] : []),
      ...(recent && recent !== origin ? [settingEvidence(recent.object, recent.field)] : []),
      ...alike.slice(1, 6).map((each) => settingEvidence(each.node, each.origin.field)),
    ],
    values: { withheld: node.ref.name },
    proof: 'shown',
    isLasting: taint !== undefined,
  };
}

function* neighbours(
  filter: 'affinity' | 'anti-affinity',
  field: FieldPath,
  nodes: number | null,
  unplaced: Unplaced,
): Answers {
  const { trouble, walker } = unplaced;
  const { graph } = walker;
  const [key, others] = [
    textAt(trouble.body, ...field, 'topologyKey'),
    formatSelector(valueAt(trouble.body, ...field, 'labelSelector')),
  ];
  const origin = inWorkload(trouble, field, graph);
  const { wanted } = readReplicas(origin.object);
  const room =
    nodes !== null && key === 'kubernetes.io/hostname' ? ` of the ${counted(nodes, 'node')} that it may use` : '';
  const claim =
    filter === 'affinity'
      ? `needs by pod affinity to run beside pods labelled ${others}, and there are none that it can join`
      : `${wanted && wanted > 1 ? `wants ${wanted} replicas, but its` : 'has a'} pod anti-affinity ${wanted && wanted > 1 ? '' : 'that '}keeps them from pods labelled ${others || 'alike'}, which take every ${key.replace(/.*\//, '').replace('hostname', 'one') || 'node'}${room}`;
  yield { ...cause('pod-spread-impossible', origin, claim, unplaced), isLasting: filter === 'affinity' };
}

/** The same field in the template of the pod's workload, if it is there. */
export function inWorkload(pod: KubeObject, field: FieldPath, graph: Graph): Origin {
  const workload = graph.object(graph.workloadOf(pod.ref)) ?? pod;
  const there = [...(templateField(workload.ref) ?? []), ...field.slice(templateField(pod.ref)?.length)];
  return valueAt(workload.body, ...there) === undefined
    ? originAt(pod, field, graph)
    : originAt(workload, there, graph);
}

/** Signatures know these, or the claim's own fields tell more. */
const KNOWN_OBJECTION = /node affinity|node selector|taint|free ports|volume zone|ReadWriteOncePod|persistent volumes/;
const OF_NODES_IN_TROUBLE = /unschedulable|node\.kubernetes\.io\//;

/** What depends on all the other pods of the cluster, or on nodes that were not collected. */
function* byMessage(said: string, unplaced: Unplaced): Answers {
  const { trouble, walker } = unplaced;
  const { graph } = walker;
  const { containers } = readPod(trouble);
  const has = (...field: FieldPath): boolean => valueAt(trouble.body, ...field) !== undefined;
  const passing = (found: Cause): Cause => ({ ...found, isLasting: false });
  if (unplaced.words) yield* whyNoRoom(trouble, { ...unplaced.words, text: said }, walker);
  const exposed = containers.find(({ ports }) => ports.some(({ hostPort }) => hostPort));
  if (exposed && said.includes('free ports')) {
    const ports = exposed.ports.flatMap(({ hostPort }) => hostPort || []);
    yield passing(
      cause(
        'pod-host-port-conflict',
        inWorkload(trouble, [...exposed.specField, 'ports'], graph),
        `needs hostPort ${listed(ports)}, which is taken on every node that it may use`,
        unplaced,
      ),
    );
  }
  const spread = fieldsAt(trouble.body, ['spec'], 'topologySpreadConstraints.*').find(
    (field) => textAt(trouble.body, ...field, 'whenUnsatisfiable') === 'DoNotSchedule',
  );
  if (spread && said.includes('topology spread')) {
    const key = textAt(trouble.body, ...spread, 'topologyKey');
    const isUnlabelled = said.includes('missing required label');
    const claim = `has a topology spread constraint over ${key}, ${isUnlabelled ? 'a label that its nodes lack' : 'which no further pod can meet'}`;
    yield {
      ...cause('pod-spread-impossible', inWorkload(trouble, spread, graph), claim, unplaced),
      isLasting: isUnlabelled,
    };
  }
  for (const [filter, key] of [
    ['anti-affinity', 'podAntiAffinity'],
    ['affinity', 'podAffinity'],
  ] as const) {
    const field = ['spec', 'affinity', key, 'requiredDuringSchedulingIgnoredDuringExecution', 0];
    if (said.includes(`pod ${filter}`) && has(...field) && !OF_NODES_IN_TROUBLE.test(said))
      yield* neighbours(filter, field, null, unplaced);
  }
  const selector = readSelector({ matchLabels: valueAt(trouble.body, 'spec', 'nodeSelector') }).filter(
    ({ key }) => key !== 'kubernetes.io/os',
  );
  const onlySelector =
    /node (?:affinity|selector)/.test(said) &&
    !/Insufficient|unschedulable|ports|volume|pod (?:anti-)?affinity|taint (?!\{node-role\.kubernetes\.io\/(?:master|control-plane))/.test(
      said,
    );
  if (onlySelector && selector[0])
    yield cause(
      'pod-placement-impossible',
      traceValue(trouble, ['spec', 'nodeSelector'], selector[0].key, graph),
      `asks for nodes labelled ${selectorText(selector)}, and the scheduler finds none`,
      unplaced,
    );
  const cordoned = graph.cluster.nodes.filter((node) => node.cordoned && node.ready && node.update.state !== 'Working');
  const [node] = cordoned.flatMap(({ ref }) => graph.object(ref) ?? []);
  if (node?.partial && unplaced.words && said.includes('unschedulable') && graph.cluster.pools.length === 0)
    yield {
      mechanism: 'nodes-cordoned',
      culprit: node.ref,
      title: (subjects) =>
        `${subjects} can run nowhere while ${fewNames(
          cordoned.map(({ name }) => name),
          'node',
        )} ${cordoned.length > 1 ? 'are' : 'is'} cordoned`,
      evidence: [settingEvidence(node, ['spec', 'unschedulable']), unplaced.words.evidence],
      values: { withheld: node.ref.name },
      proof: 'logged',
    };
  // Whatever else the scheduler holds against the nodes that are not set aside for the control plane.
  const objection = said
    .replace(/^.*?available: /, '')
    .replace(
      /(?:, )?\d+ node\(s\) had (?:untolerated )?taint \{node-role[^}]*\}(?:, that the pod didn't tolerate)?/g,
      '',
    );
  const isOfSpread = /pod (?:anti-)?affinity|topology spread/.test(objection);
  if (
    unplaced.words &&
    /node\(s\)/.test(objection) &&
    !OF_NODES_IN_TROUBLE.test(said) &&
    (isOfSpread || !KNOWN_OBJECTION.test(objection))
  )
    yield {
      mechanism: isOfSpread ? 'pod-spread-impossible' : 'unrecognised',
      culprit: graph.workloadOf(trouble.ref),
      title: (subjects) => `${subjects} cannot be scheduled: ${gistOfError(objection.replace(/^, /, ''))}`,
      evidence: [unplaced.words.evidence],
      proof: 'logged',
    };
}
