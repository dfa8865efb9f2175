import { PRESENCE_LABELS } from '../graph/edge.ts';
import { Graph } from '../graph/graph.ts';
import { isAnyKind, isKind, isSameRef, KINDS, refKey, type ObjectRef } from '../manifests/refs.ts';
import { isSetting } from '../objects/changes.ts';
import { isEventKind, readEvent } from '../objects/events.ts';
import { REPLICATED_KINDS } from '../objects/workload.ts';
import { unique } from '../text/words.ts';
import type { Context } from './context.ts';
import type { ChainStep, Evidence } from './finding.ts';
import type { Draft } from './observation.ts';
import { Survey, UNCHECKED, type Trouble } from './survey.ts';
import { isCause } from './walk/answer.ts';
import { Walk } from './walk/walk.ts';
import { messagesOf } from './walk/words.ts';

interface Link {
  ref: ObjectRef;
  after: string | null;
}

const MOST_OBJECTS = 50;
const MOST_STEPS = 16;

/** The objects from a cause to all that it affects, each after the one that it depends on. */
export function linksOf(root: Draft, symptoms: Draft[], walk: Walk): Link[] {
  const links = new Map<string, Link>();
  const add = (ref: ObjectRef, after: ObjectRef | undefined): ObjectRef => {
    const key = refKey(ref);
    if (!links.has(key)) links.set(key, { ref, after: after && !isSameRef(after, ref) ? refKey(after) : null });
    return ref;
  };
  const addVia = (via: ObjectRef[] | undefined, start: ObjectRef | undefined): ObjectRef | undefined =>
    (via ?? []).reduceRight((after, ref) => add(ref, after), start);
  const addWalked = (ref: ObjectRef, start: ObjectRef | undefined): ObjectRef | undefined => {
    if (links.has(refKey(ref))) return ref;
    const answer = walk.answerAt(ref);
    if (!answer) return add(ref, start);
    // A workload whose pods fail by themselves follows from them.
    const isCulpritApart =
      isCause(answer) &&
      (answer.proof === 'shown' || answer.blame || !isSameRef(answer.culprit, walk.graph.workloadOf(ref)));
    const below = !isCause(answer) ? addWalked(answer.to, start) : isCulpritApart ? add(answer.culprit, start) : start;
    // A ReplicaSet is only how a Deployment counts.
    return isKind(ref, KINDS.replicaSet) ? below : add(ref, addVia(answer.via, below));
  };
  const isShown = (ref: ObjectRef): boolean =>
    !isAnyKind(ref, KINDS.replicaSet, KINDS.endpoints) &&
    !(isKind(ref, KINDS.config) && walk.graph.presence(ref) === 'not-collected') &&
    (!isKind(ref, KINDS.pool) || walk.survey.at(ref) !== undefined);
  const isGoneConfig = (ref: ObjectRef): boolean => isKind(ref, KINDS.config) && walk.graph.presence(ref) === 'absent';

  const anchors = new Map<Draft, ObjectRef | undefined>();
  for (const draft of [root, ...symptoms]) {
    const before = draft.link ? anchors.get(draft.link.cause) : undefined;
    const walked = unique(draft.observations.flatMap(({ found }) => found ?? [])).flatMap(({ victims, followers }) => [
      ...victims,
      ...followers,
    ]);
    const addAll = (start: ObjectRef | undefined): void => walked.forEach(({ ref }) => addWalked(ref, start));
    // What a signature saw on a node comes before the operators that report it.
    const isOfNode = draft.nodes.length > 0 && !draft.observations[0]?.found;
    if (!isOfNode) addAll(before);
    // What is gone comes before those that still name it.
    const own = draft.objects
      .filter((ref, position) => position === 0 || isShown(ref))
      .sort((a, b) => Number(draft === root && isGoneConfig(b)) - Number(draft === root && isGoneConfig(a)));
    const [first] = own;
    for (const ref of own.filter((each) => draft === root || !isKind(each, KINDS.config)))
      add(ref, first && !isKind(ref, first) ? first : before);
    addAll(first);
    anchors.set(draft, first ?? before);
  }
  return [...links.values()];
}

/** Folds like objects that follow from the same step into one. */
export function chainOf(links: Link[], evidence: Evidence[], { survey, graph }: Context): ChainStep[] {
  const steps: ChainStep[] = [];
  const positions = new Map<string, number>();
  const byShape = new Map<string, ChainStep>();
  const states = new Map<ChainStep, Set<string>>();
  for (const { ref, after } of links) {
    const before = positions.get(after ?? '') ?? null;
    const trouble = survey.at(ref);
    const shape = [before, ref.group, ref.kind, isKind(ref, KINDS.operator) && trouble?.standing.state].join();
    const step = byShape.get(shape) ?? {
      objects: [],
      count: 0,
      ...stateOf(ref, trouble, graph),
      isHeld: graph.presence(ref) === 'present',
      after: before,
      evidence: null,
    };
    if (!byShape.has(shape)) steps.push(step);
    byShape.set(shape, step);
    states.set(step, (states.get(step) ?? new Set<string>()).add(stateOf(ref, trouble, graph).state));
    if (step.count++ < MOST_OBJECTS) step.objects.push(ref);
    positions.set(refKey(ref), steps.indexOf(step));
  }
  return steps.slice(0, MOST_STEPS).map((step) => ({
    ...step,
    state: jointState(states.get(step)),
    evidence: evidenceAt(step.objects, evidence, survey),
  }));
}

/** The first object's state must not pass for that of all. */
function jointState(states = new Set<string>()): string {
  const [first = '', ...others] = [...states].filter(Boolean);
  return others.length > 1 ? `${first} and other states` : [first, ...others].join(' or ');
}

function stateOf(ref: ObjectRef, trouble: Trouble | undefined, graph: Graph): Pick<ChainStep, 'state' | 'health'> {
  if (trouble?.standing.state === UNCHECKED && isSetting(ref) && ref.group.endsWith('openshift.io'))
    return { state: '', health: 'warn' };
  if (trouble) return { state: trouble.standing.state, health: trouble.standing.health };
  const presence = graph.presence(ref);
  return {
    state: presence === 'present' ? '' : PRESENCE_LABELS[presence],
    health: presence === 'absent' ? 'bad' : 'unknown',
  };
}

/** What the finding quotes of these objects or their logs, or else what the first says of itself. */
function evidenceAt(objects: ObjectRef[], evidence: Evidence[], survey: Survey): Evidence | null {
  const isOfOne = ({ object, source }: Evidence): boolean => {
    const origin = object ? null : survey.graph.reader.files().find((file) => file.source === source)?.origin;
    const event = object && isEventKind(object) ? survey.graph.object(object) : null;
    const subject = event ? readEvent(event).about : object;
    return objects.some((ref) => (subject ? isSameRef(subject, ref) : ref.name === (origin?.pod ?? origin?.node)));
  };
  const trouble = objects[0] && survey.at(objects[0]);
  const isWorkload = trouble && isAnyKind(trouble.ref, ...REPLICATED_KINDS);
  return evidence.find(isOfOne) ?? (trouble && !isWorkload ? messagesOf(trouble, survey)[0]?.evidence : null) ?? null;
}
