import { isOfNode, isReserved, PROJECT_SELECTOR, type Objection } from '#analyzer/graph/scheduling.ts';
import { isSameRef, KINDS, refTo, type KubeObject, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { PHASE_HEALTH } from '#analyzer/objects/nodes.ts';
import { parseQuantity, readableQuantity } from '#analyzer/objects/quantity.ts';
import { describeRequirement, labelsOf } from '#analyzer/objects/selectors.ts';
import { describeTaint } from '#analyzer/objects/taints.ts';
import { objectAt, textAt, valueAt, type FieldPath } from '#analyzer/text/json.ts';
import { listed, unique } from '#analyzer/text/words.ts';
import { stepsTo, type Answers } from '../answer.ts';
import { describeChange, findValue, isJustBefore, originAt, traceValue } from '../blame.ts';
import { fewNames, named, selectorText, settingEvidence } from '../quoting.ts';
import { cause, neighbours, type Unplaced } from './unplaced.ts';

export interface Verdict {
  node: KubeObject;
  objections: Objection[];
}

/** The control plane puts these on a node that is in trouble. */
const OF_A_CONDITION = /^node\.(?:cloudprovider\.)?kubernetes\.io\//;

export function* byFilters(verdicts: Verdict[], said: string, unplaced: Unplaced): Answers {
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
