import { Graph } from '../graph/graph.ts';
import { isAnyKind, isKind, KINDS, refKey, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import type { Container } from '../objects/containers.ts';
import { EVENT_KINDS, readEvent, withoutTwins, type EventDetail } from '../objects/events.ts';
import { readPod, type Pod } from '../objects/pod.ts';
import { lacksPods, readReplicas, REPLICATED_KINDS } from '../objects/workload.ts';
import { textAt } from '../text/json.ts';
import { isoTime, MINUTE } from '../text/time.ts';
import { isFromPaste } from './paste/pasted.ts';

/** So few that all can be read. */
const FEW_EVENTS = 300;
const RECENT = 10 * MINUTE;
const TIMES = /\d{4}-\d\d-\d\dT[\d:]{8}/g;
const SUBJECT_NAME = /(?:involvedObject|regarding)"?:[^]{0,400}?\bname"?: ?"?([\w.:-]+)/;
/** Failures that are announced as normal events. */
export const QUIET_FAILURE =
  /\b(?:FailedBinding|[A-Z]\w+Failed|ExternalProvisioning|Killing|NotTriggerScaleUp|JobAlreadyActive)\b/;
export const REMOVAL = /\b(?:Evicted|Preempted|MachineDeleted)\b/;
export const SKIPPED_RUN = 'JobAlreadyActive';

/** Once an init container has run, the pod is still Pending, but has its volumes, its network and that image. */
function isWaiting({ containers, phase }: Pod): boolean {
  const hasStarted = containers.some(({ state, restarts }) => restarts || (state && state.phase !== 'Waiting'));
  const waits = ({ state }: Container): boolean =>
    state?.phase === 'Waiting' && !/^(?:CrashLoopBackOff|PodInitializing)$/.test(state.reason);
  return (phase === 'Pending' && !hasStarted) || containers.some(waits);
}

/** What a pod must still show for an event of this reason to describe it. */
const STILL_SHOWN: [reason: RegExp, shows: (pod: Pod) => boolean][] = [
  [
    /^(?:FailedScheduling|NotTriggerScaleUp)$/,
    (pod) => pod.node === '' && (pod.phase === 'Pending' || pod.unscheduled !== null),
  ],
  [
    /^(?:FailedMount|FailedAttachVolume|FailedMapVolume|FailedCreatePodSandBox|ErrorAddingResource|InspectFailed|ErrImageNeverPull)$/,
    isWaiting,
  ],
  [/^(?:Unhealthy|ProbeError)$/, (pod) => pod.phase !== 'Pending' && pod.deletionDue === null],
  [/^(?:FailedKillPod|FailedPreStopHook)$/, (pod) => pod.deletionDue !== null],
];

export interface Warning extends EventDetail {
  /** `Reason: message` */
  text: string;
  /** What was reported of the same object afterwards. */
  sequel: string[];
  isPasted: boolean;
}

/** Events are history. One counts only while its object exists and still shows the trouble. */
export class Warnings {
  /** Of any age. They are picked out here, because a second pass over all events would cost as much again. */
  readonly removals: EventDetail[];
  private readonly bySubject = new Map<string, Warning[]>();

  constructor(graph: Graph, troubles: Map<string, KubeObject & { since: number | null }>) {
    const troubled = [...troubles.values()].map(({ ref }) => ref);
    const names = new Set(troubled.map(({ name }) => name));
    const filtered = EVENT_KINDS.map((kind) => candidateEvents(kind, graph, names));
    this.removals = filtered.flatMap(({ all }) => all.map(readEvent)).filter(({ reason }) => REMOVAL.test(reason));
    const events = [...withoutTwins(filtered.map(({ candidates }) => candidates))].map(readEvent);
    for (const [key, ofObject] of Map.groupBy(events, ({ about }) => refKey(about))) {
      const newestFirst = ofObject.reverse().sort((a, b) => (b.last ?? 0) - (a.last ?? 0));
      const texts = newestFirst.map(({ reason, message }) => [reason, message].filter(Boolean).join(': '));
      const trouble = troubles.get(key);
      const current = newestFirst.flatMap((event, position): Warning[] => {
        const isPasted = isFromPaste(graph, event.ref);
        const isWarning = event.type !== 'Normal' || QUIET_FAILURE.test(event.reason) || isPasted;
        if (
          !isWarning ||
          !(trouble
            ? describes(event, trouble, isPasted)
            : event.about.name || isPasted
              ? speaksForItself(event, graph, isPasted)
              : fitsItsNamespace(event, troubled, graph))
        )
          return [];
        const sequel = texts
          .slice(0, 50)
          .filter((_, at) => at !== position && (newestFirst[at]?.last ?? 0) >= (event.last ?? Infinity));
        if (event.reason === 'FailedCreate' && !trouble && sequel.some((later) => later.startsWith('SuccessfulCreate')))
          return [];
        return [{ ...event, text: texts[position] ?? '', sequel, isPasted }];
      });
      if (current.length > 0) this.bySubject.set(key, current);
    }
  }

  /** The newest first. */
  about(ref: ObjectRef): Warning[] {
    return this.bySubject.get(refKey(ref)) ?? [];
  }

  /** Whether someone has pasted a warning about it, which they would not if it had passed in a moment. */
  arePasted(ref: ObjectRef): boolean {
    return this.about(ref).some(({ type, isPasted }) => type === 'Warning' && isPasted);
  }

  all(): Warning[] {
    return [...this.bySubject.values()].flat();
  }
}

function describes(event: EventDetail, trouble: KubeObject & { since: number | null }, isPasted: boolean): boolean {
  const uid = textAt(trouble.body, 'metadata', 'uid');
  // A static pod's events carry the uid of its manifest.
  if (uid && event.uid.includes('-') && event.uid !== uid && !isKind(trouble.ref, KINDS.node)) return false;
  if (event.reason === 'FailedCreate' && isAnyKind(trouble.ref, KINDS.job, ...REPLICATED_KINDS) && !lacksPods(trouble))
    return false;
  if (!isKind(trouble.ref, KINDS.pod)) return isPasted || (event.last ?? Infinity) >= (trouble.since ?? 0) - RECENT;
  const pod = readPod(trouble);
  const shows =
    STILL_SHOWN.find(([reason]) => reason.test(event.reason))?.[1] ??
    (/[Pp]ull/.test(event.message) ? isWaiting : null);
  if (shows && pod.phase !== '' && !shows(pod)) return false;
  // What was said before the present trouble began is about an earlier one, except of a pod that dies again and again.
  return isPasted || (event.last ?? Infinity) >= (trouble.since ?? 0) - (pod.restarts > 0 ? RECENT : 0);
}

/** Without its object to bear it out, an event must have been repeated for a while, and still be. */
function speaksForItself({ about, first, last, type, reason }: EventDetail, graph: Graph, isPasted: boolean): boolean {
  const { now } = graph;
  const presence = graph.presence(about);
  if (presence === 'absent') return false;
  // An operator reports on its own Deployment, whose health is beside the point.
  const isOfOperator = (): boolean =>
    isKind(about, KINDS.deployment) &&
    about.name.endsWith('operator') &&
    graph
      .operatorsOf(about)
      .some(({ name }) => graph.cluster.operators.some((own) => own.name === name && own.health === 'bad'));
  if (presence === 'present' && !isOfOperator() && hasOutlived(about, graph, isPasted)) return false;
  if (isPasted) return true;
  if ((type === 'Normal' && reason !== SKIPPED_RUN) || (isKind(about, KINDS.pod) && graph.reader.count(KINDS.pod) > 0))
    return false;
  return now !== null && first !== null && last !== null && now - last < RECENT && last - first > RECENT;
}

/** Insights does not say what an event is about, or since when. A fresh one counts unless all around it is sound. */
function fitsItsNamespace({ ref, last }: EventDetail, troubled: ObjectRef[], { now, cluster }: Graph): boolean {
  const isFresh = now !== null && last !== null && now - last < RECENT;
  return isFresh && (cluster.operators.length === 0 || troubled.some(({ namespace }) => namespace === ref.namespace));
}

/** Whether an object that is not in trouble shows that it is well. Many kinds, and most pasted rows, have no way to. */
function hasOutlived(about: ObjectRef, graph: Graph, isPasted: boolean): boolean {
  const object = graph.object(about);
  if (!object) return false;
  const { health, state } = graph.standing(object);
  const { updated, wanted } = readReplicas(object);
  const isBehind = updated !== null && updated < (wanted ?? 0);
  if (isAnyKind(about, KINDS.pod, KINDS.claim, ...REPLICATED_KINDS)) return (health === 'ok' && !isBehind) || !isPasted;
  return !isPasted && (state !== '' || (!about.group.includes('.') && !isKind(about, KINDS.cronJob)));
}

/** `all` also has those that may tell of a removal and nothing else. */
function candidateEvents(kind: Kind, graph: Graph, troubled: Set<string>): Record<'all' | 'candidates', KubeObject[]> {
  const { now, reader } = graph;
  if (reader.count(kind) <= FEW_EVENTS || now === null) {
    const all = reader.objects(kind);
    return { all, candidates: all };
  }
  const recently = isoTime(now - RECENT);
  const mayWarn = (text: string): boolean => {
    if (!text.includes('Warning') && !QUIET_FAILURE.test(text)) return false;
    if (troubled.has(SUBJECT_NAME.exec(text)?.[1] ?? '')) return true;
    return !/kind"?: ?"?Pod\b/.test(text) && (text.match(TIMES) ?? []).some((time) => time >= recently);
  };
  const onlyRemovals = new Set<string>();
  const all = reader.filteredObjects(kind, (text, ref) => {
    if (mayWarn(text)) return true;
    if (!REMOVAL.test(text)) return false;
    onlyRemovals.add(refKey(ref));
    return true;
  });
  return { all, candidates: all.filter(({ ref }) => !onlyRemovals.has(refKey(ref))) };
}
