import type { Edge } from '../../graph/edge.ts';
import { Graph } from '../../graph/graph.ts';
import { isEcho, operatorsRunning } from '../../graph/operators.ts';
import {
  isAnyKind,
  isKind,
  isSameRef,
  KINDS,
  refKey,
  refTo,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { qualified, resolveKind } from '../../objects/names.ts';
import { readPod } from '../../objects/pod.ts';
import { readReplicas, templateField } from '../../objects/workload.ts';
import { objectAt, textMapAt } from '../../text/json.ts';
import { fieldEvidence } from '../sign.ts';
import { UNCHECKED, type Trouble } from '../survey.ts';
import { isExplained, stepsTo, through, type Answer, type Answers, type Cause, type Walker } from './answer.ts';
import {
  blamed,
  changeOf,
  changesBeforeOnset,
  describeChange,
  findValue,
  holdsWord,
  isJustBefore,
  traceValue,
} from './blame.ts';
import { named, namedInFull, settingEvidence } from './quoting.ts';
import { scaledToZero } from './wiring.ts';
import { messagesOf, type Words } from './words.ts';

const NOT_FOUND =
  /\b(?<word>[A-Za-z]{3,40})(?<group>(?:\.[a-z0-9-]+){0,5}) "(?:(?<namespace>[a-z0-9-]+)\/)?(?<name>[\w.:-]+)" (?:not found|does not exist|was not found)|no (?<word2>PriorityClass) with name (?<name2>[\w.-]+)/g;
const KEY_NOT_FOUND =
  /couldn't find key (?<key>\S+) in (?:Secret|ConfigMap)|non-existent (?:secret|config) key: (?<key2>\S+)/;
/** The platform makes these by itself, within moments. */
const MADE_ON_DEMAND =
  /^(?:kube-root-ca\.crt|openshift-service-ca\.crt|default|builder|deployer)$|-(?:dockercfg|token)-\w{5}$/;
/** A pod that has started needs these only when it is made again. */
const NEEDED_TO_START = [KINDS.secret, KINDS.configMap, KINDS.claim, KINDS.networkAttachment];

const SIGNER = refTo(KINDS.deployment, 'service-ca', 'openshift-service-ca');

/** The objects that a text says do not exist. */
function saidAbsent(text: string, namespace: string, graph: Graph): ObjectRef[] {
  return [...text.replace(/\\+"/g, '"').matchAll(NOT_FOUND)].flatMap(({ groups = {} }) => {
    const [word, name] = [groups.word ?? groups.word2 ?? '', groups.name ?? groups.name2 ?? ''];
    const kind =
      resolveKind(word + (groups.group ?? ''), graph.kinds()) ??
      Object.values(KINDS).find((known) => known.kind.toLowerCase() === word.toLowerCase());
    const isClusterWide = kind && /Class$|^(?:Node|Namespace|PersistentVolume|Cluster\w+)$/.test(kind.kind);
    return kind && !isAnyKind(kind, KINDS.pod, KINDS.node, KINDS.config)
      ? [refTo(kind, name, isClusterWide ? '' : (groups.namespace ?? namespace))]
      : [];
  });
}

/** Whether the object cannot do without this reference at present. */
function isBlockedBy(trouble: Trouble, { to, optional, role }: Edge, words: Words[]): boolean {
  if (
    words.some(
      ({ text }) =>
        holdsWord(text, to.name) &&
        /not found|not exist|missing|no such|unable to retrieve|(?:failed|unable) to (?:get|find)|NotFound/i.test(text),
    )
  )
    return !optional || !isKind(trouble.ref, KINDS.pod) || (role === 'Pull secret' && isPulling(trouble));
  if (isKind(trouble.ref, KINDS.pod)) {
    const { phase, failing } = readPod(trouble);
    const isWaiting =
      phase === 'Pending' ||
      failing.some(({ state }) => /^(?:CreateContainerConfigError|ContainerCreating)$/.test(state?.reason ?? ''));
    if (role === 'Pull secret')
      return isPulling(trouble) && words.some(({ text }) => /unauthori|authenticat|denied/i.test(text));
    return !optional && isWaiting && isAnyKind(to, ...NEEDED_TO_START);
  }
  return (
    !optional &&
    !templateField(trouble.ref) &&
    !isAnyKind(to, KINDS.endpoints, KINDS.csv, KINDS.installPlan, KINDS.config, KINDS.pod)
  );
}

export function isPulling(pod: KubeObject): boolean {
  return readPod(pod).failing.some(({ state }) => /Image/.test(state?.reason ?? ''));
}

/** Does what it names exist? `holders` are the objects whose references count, if not only its own. */
export function* absentReferences(
  trouble: Trouble,
  words: Words[],
  walker: Walker,
  holders: KubeObject[] = [trouble],
): Answers {
  const { graph } = walker;
  const said = words.flatMap((each) =>
    saidAbsent(each.text, trouble.ref.namespace, graph).map((ref) => ({ ref, words: each })),
  );
  const saying = (to: ObjectRef): Words | undefined =>
    said.find(({ ref }) => isKind(ref, to) && ref.name === to.name)?.words;
  for (const holder of holders) {
    for (const edge of graph.from(holder.ref, 'references')) {
      const presence = graph.presence(edge.to);
      const isAbsent = presence === 'absent' || (presence === 'not-collected' && saying(edge.to));
      // An operator's settings may name what it does not need, so there only its own word or a recent edit counts.
      const isNew = (): boolean => {
        const change = changeOf(holder, edge.field ?? [], graph);
        return change !== null && isJustBefore(change, trouble.since);
      };
      const isNeeded = isSameRef(holder.ref, trouble.ref)
        ? isBlockedBy(trouble, edge, words)
        : words.some(({ text }) => holdsWord(text, edge.to.name)) ||
          (!edge.optional && !templateField(holder.ref) && isNew());
      if (isAbsent && isNeeded) yield* makersOf(edge.to, trouble, walker);
      if (isAbsent && isNeeded)
        yield absence(
          trouble,
          holder,
          edge,
          saying(edge.to) ?? words.find(({ text }) => holdsWord(text, edge.to.name)) ?? words[0],
          graph,
        );
      if (presence === 'present' && holder === trouble && isKind(trouble.ref, KINDS.pod))
        yield* missingKey(trouble, edge, words, graph);
    }
  }
  for (const { ref, words: telling } of said) {
    const field = holders
      .map((holder) => ({
        holder,
        field: findValue(holder.body, ref.name, ['spec']) ?? findValue(holder.body, ref.name, ['data']),
      }))
      .findLast((found) => found.field);
    const isThere = graph
      .refs(ref)
      .some(({ name, namespace }) => name === ref.name && (namespace === ref.namespace || !trouble.ref.namespace));
    if (field?.field && !isThere) yield absence(trouble, field.holder, { to: ref, field: field.field }, telling, graph);
  }
}

/** A failing object may be meant to make the absent one, as a Certificate makes its Secret. */
function makersOf(absent: ObjectRef, trouble: Trouble, walker: Walker): Answer[] {
  const { survey, graph } = walker;
  const customs = graph.once('failing custom objects', () =>
    [...survey.troubles.values()].filter(
      ({ ref, standing }) =>
        ref.group.includes('.') &&
        !isEcho(ref) &&
        !isAnyKind(ref, KINDS.operator, KINDS.route, KINDS.ingress, KINDS.ingressController, KINDS.machine) &&
        standing.state !== UNCHECKED,
    ),
  );
  const owners = graph.owners(trouble.ref);
  const makers = customs.filter(({ ref, body }) => {
    const isThere = ref.namespace === absent.namespace || findValue(body, absent.namespace, ['spec']) !== null;
    const isUser =
      [trouble.ref, ...owners].some((user) => isSameRef(user, ref)) ||
      messagesOf(survey.at(ref) ?? trouble, survey).some(({ text }) =>
        saidAbsent(text, absent.namespace, graph).some((other) => isSameRef(other, absent)),
      );
    return isThere && (ref.name === absent.name || findValue(body, absent.name, ['spec']) !== null) && !isUser;
  });
  const signer =
    isKind(absent, KINDS.secret) && isAskedFor(absent, graph) ? [refTo(KINDS.operator, 'service-ca'), SIGNER] : [];
  const stopped = signer.length > 0 ? graph.object(SIGNER) : null;
  if (stopped && readReplicas(stopped).wanted === 0) {
    const evidence = messagesOf(trouble, survey).map((words) => words.evidence);
    return through(
      [absent],
      [scaledToZero(stopped, 'no serving certificates are issued', { trouble, evidence }, graph)],
    );
  }
  const steps = stepsTo(
    [...makers.map(({ ref }) => ref), ...signer],
    `That object should have made ${named(absent)}.`,
    walker,
  );
  return through(
    [absent],
    steps.filter((step) => isExplained(step, walker)),
  );
}

function absence(
  trouble: Trouble,
  holder: KubeObject,
  { to, field }: Pick<Edge, 'to' | 'field'>,
  words: Words | undefined,
  graph: Graph,
): Cause {
  const origin = traceValue(holder, field ?? [], to.name, graph);
  const { setting, ...blame } = blamed(origin, trouble, graph, to.name);
  const isOfPod = isKind(trouble.ref, KINDS.pod) && isAnyKind(to, KINDS.secret, KINDS.configMap);
  const place = to.namespace && to.namespace !== origin.object.ref.namespace ? ` in ${to.namespace}` : '';
  const subject = origin.object.ref;
  return {
    ...blame,
    // If the reference is old, what changed is that its target went.
    blame:
      origin.change && (!origin.change.isCreation || isJustBefore(origin.change, trouble.since))
        ? blame.blame
        : undefined,
    mechanism: isOfPod ? 'pod-missing-config' : 'reference-missing',
    key: refKey(to),
    via: [to],
    title: `${namedInFull(subject)} names ${named(to)}, which does not exist${place}`,
    evidence: [
      setting,
      ...(words ? [words.evidence] : []),
      ...(isSameRef(subject, holder.ref) || !field ? [] : [settingEvidence(holder, field, to.name)]),
    ],
    values: {
      type: to.kind.toLowerCase(),
      missing: to.name,
      missingKind: qualified(to.kind, to).toLowerCase(),
      missingNamespace: to.namespace || 'default',
    },
    proof: 'shown',
    isLasting: !MADE_ON_DEMAND.test(to.name) && !isOnItsWay(to, graph),
  };
}

/** A busy operator creates things in any order. */
function isOnItsWay(target: ObjectRef, graph: Graph): boolean {
  const isBusy = ({ name }: ObjectRef): boolean =>
    graph.cluster.operators.some((operator) => operator.name === name && operator.health === 'busy');
  return operatorsRunning(target, graph).some(isBusy) || (isKind(target, KINDS.secret) && isAskedFor(target, graph));
}

/** The service CA writes a Secret for each Service that asks for one. */
function isAskedFor(secret: ObjectRef, graph: Graph): boolean {
  const annotations = graph
    .objects(KINDS.service, secret.namespace)
    .flatMap(({ body }) => Object.entries(textMapAt(body, 'metadata', 'annotations')));
  return annotations.some(([key, name]) => key.endsWith('/serving-cert-secret-name') && name === secret.name);
}

function* missingKey(trouble: Trouble, edge: Edge, words: Words[], graph: Graph): Answers<Cause> {
  const target = edge.keys && !edge.optional ? graph.object(edge.to) : null;
  if (!target || !isBlockedBy(trouble, edge, [])) return;
  const held = ['data', 'binaryData'].flatMap((part) => Object.keys(objectAt(target.body, part)));
  const telling = words.find(({ text }) => KEY_NOT_FOUND.test(text));
  // Collectors empty some Secrets.
  const key = edge.keys?.find(
    (wanted) => !held.includes(wanted) && (held.length > 0 || telling?.text.includes(wanted)),
  );
  if (key === undefined) return;
  const origin = traceValue(trouble, edge.field ?? [], key, graph);
  const [change] = changesBeforeOnset([target, origin.object], trouble.since, graph).filter(
    ({ isCreation }) => !isCreation,
  );
  yield {
    mechanism: 'config-key-missing',
    culprit: target.ref,
    title: `${namedInFull(target.ref)} has no key ${key}, which ${named(origin.object.ref)} needs`,
    blame: describeChange(change ?? null, trouble.since, graph),
    evidence: [
      fieldEvidence(target, ['data'], `keys: ${held.join(', ') || 'none'}`),
      settingEvidence(origin.object, origin.field, key),
      ...(telling ? [telling.evidence] : []),
    ],
    values: { key },
    proof: 'shown',
    isLasting: true,
  };
}
