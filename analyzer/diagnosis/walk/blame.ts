import { actBehind } from '../../audit/trail.ts';
import { Graph } from '../../graph/graph.ts';
import {
  isAnyKind,
  isKind,
  isSameRef,
  KINDS,
  MCO,
  refKey,
  uniqueRefs,
  type KubeObject,
  type ObjectRef,
} from '../../manifests/refs.ts';
import { changesTo, isSetting, lastChangeOf, type Change } from '../../objects/changes.ts';
import { describeManager } from '../../objects/managers.ts';
import { templateField } from '../../objects/workload.ts';
import { textAt, valueAt, type FieldPath } from '../../text/json.ts';
import { formatDuration, MINUTE } from '../../text/time.ts';
import type { Evidence } from '../finding.ts';
import type { Trouble } from '../survey.ts';
import type { Cause } from './answer.ts';
import { named, settingEvidence } from './quoting.ts';

/** The field in which a value was set, and the change that set it. */
export interface Origin {
  object: KubeObject;
  field: FieldPath;
  change: Change | null;
}

/** An operator may wait this long before it reports what a change has broken. */
const JUST_BEFORE = 40 * MINUTE;
/** Times of conditions are rounded, and a rollout's first pod fails before its last write. */
const SLACK = 2 * MINUTE;
const DEEPEST = 12;

/** What people edit to configure the operator that runs an object, and what those settings name. */
function settingsOfOperators(ref: ObjectRef, graph: Graph): KubeObject[] {
  return graph.operatorsOf(ref).flatMap((operator) =>
    graph.once(`settings ${operator.name}`, () => {
      const settings = graph
        .from(operator, 'manages')
        .filter(
          ({ to, role, wholesale }) =>
            role === 'Settings' || (isSetting(to) && to.group !== MCO && !(wholesale && !to.namespace)),
        )
        .map(({ to }) => to)
        .filter((to) => !isAnyKind(to, KINDS.node, KINDS.operator));
      const referenced = settings.flatMap((setting) => graph.from(setting, 'references').map(({ to }) => to));
      return uniqueRefs([...settings, ...referenced]).flatMap((setting) => graph.object(setting) ?? []);
    }),
  );
}

/** The objects from which an object takes its fields, the nearest first. */
export function sourcesOf(ref: ObjectRef, graph: Graph): KubeObject[] {
  const owners = graph.owners(ref).filter((owner) => !isAnyKind(owner, KINDS.node, KINDS.clusterVersion));
  // Of several IngressControllers, only its own has a say.
  const isRival = (other: ObjectRef): boolean => owners.some((owner) => isKind(owner, other));
  const settings = settingsOfOperators(ref, graph).filter((setting) => !isRival(setting.ref));
  return [...[ref, ...owners].flatMap((own) => graph.object(own) ?? []), ...settings];
}

/** The first field at or below `path` that is called `wanted`, or holds it as a whole word. */
export function findValue(root: unknown, wanted: string, path: FieldPath): FieldPath | null {
  const value = valueAt(root, ...path);
  if (typeof value !== 'object' || value === null) return holdsWord(textAt(value), wanted) ? path : null;
  if (path.length > DEEPEST) return null;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const found = key === wanted ? [...path, key] : findValue(root, wanted, [...path, key]);
    if (found) return found;
  }
  return null;
}

export function holdsWord(text: string, word: string): boolean {
  for (let at = word ? text.indexOf(word) : -1; at !== -1; at = text.indexOf(word, at + 1))
    if (!/[\w-]/.test(text.charAt(at - 1)) && !/[\w-]/.test(text.charAt(at + word.length))) return true;
  return false;
}

export function changeOf(object: KubeObject, field: FieldPath, graph: Graph): Change | null {
  return lastChangeOf(object, field, graph.nodeNames);
}

export function originAt(object: KubeObject, field: FieldPath, graph: Graph): Origin {
  return { object, field, change: changeOf(object, field, graph) };
}

/** Follows a value up from where it takes effect to where someone set it, since an edit anywhere below would be undone. */
export function traceValue(object: KubeObject, field: FieldPath, value: string, graph: Graph): Origin {
  const owners = new Set(graph.owners(object.ref).map(refKey));
  const template = templateField(object.ref);
  const origins = sourcesOf(object.ref, graph).flatMap((source): Origin[] => {
    if (isSameRef(source.ref, object.ref) || isKind(source.ref, KINDS.secret)) return [];
    const itsTemplate = templateField(source.ref);
    const starts =
      template && itsTemplate
        ? [field.length, template.length + 2].map((end) => [...itsTemplate, ...field.slice(template.length, end)])
        : [['spec'], ['data']];
    const found = starts.map((start) => findValue(source.body, value, start)).find(Boolean);
    const origin = found && originAt(source, found, graph);
    // A word may stand in an operator's settings by chance, unless someone put it there.
    const isLikely = owners.has(refKey(source.ref))
      ? itsTemplate || isDistinctive(value) || origin?.change
      : origin?.change || (isDistinctive(value) && isKind(source.ref, KINDS.configMap));
    return origin && isLikely ? [origin] : [];
  });
  return origins.findLast(({ change }) => change) ?? origins.at(-1) ?? originAt(object, field, graph);
}

/** Unlike a plain word or a small number, which two texts may share by chance. */
export function isDistinctive(word: string): boolean {
  return word.length >= 4 && /[a-z][A-Z]|[\w][._/-]\w|\d[A-Za-z]|[A-Za-z]\d|^\d{4,}$/.test(word);
}

export function isJustBefore({ at }: Pick<Change, 'at'>, onset: number | null): boolean {
  return onset !== null && at <= onset + SLACK && at >= onset - JUST_BEFORE;
}

/** Edits, and the arrival of an object in a cluster that was long there, just before the onset. The last comes first. */
export function changesBeforeOnset(objects: KubeObject[], onset: number | null, graph: Graph): Change[] {
  return objects
    .flatMap((object) => changesTo(object, graph.nodeNames))
    .filter(
      (change) =>
        isJustBefore(change, onset) &&
        change.fields.some((field) => field[0] !== 'metadata' || isKind(change.object.ref, KINDS.namespace)),
    )
    .sort((a, b) => Number(a.isCreation) - Number(b.isCreation) || b.at - a.at);
}

/** "Service web was edited with kubectl 3 min before" */
export function describeChange(change: Change | null, onset: number | null, graph: Graph): string | undefined {
  if (!change) return undefined;
  const { object, at, by, isCreation } = change;
  const [lead, user] = [describeLead(at, onset, graph), actBehind(change, graph)?.user];
  const tool = by && describeManager(by).replace(/^(kubectl|oc)-.*/, '$1');
  const how = `${user ? ` by ${user}` : ''}${tool ? ` with ${tool}` : ''}`;
  return lead && `${named(object.ref)} was ${isCreation ? 'created' : 'edited'}${how} ${lead}`;
}

/** "3 min before" the onset, or else "before collection". */
export function describeLead(at: number, onset: number | null, graph: Graph): string | undefined {
  const isBefore = onset !== null && at <= onset + SLACK;
  const moment = isBefore ? onset : graph.now;
  if (moment === null) return undefined;
  return `${moment - at < MINUTE ? 'just' : formatDuration(moment - at)} before${isBefore ? '' : ' collection'}`;
}

/** The parts of a cause that come from the field to change. */
export function blamed(
  { object, field, change }: Origin,
  trouble: Trouble,
  graph: Graph,
  marked = '',
): Pick<Cause, 'culprit' | 'blame'> & { setting: Evidence } {
  return {
    culprit: object.ref,
    blame: describeChange(change, trouble.since, graph),
    setting: settingEvidence(object, field, marked),
  };
}

/** The same field in the template of the pod's workload, if it is there. */
export function inWorkload(pod: KubeObject, field: FieldPath, graph: Graph): Origin {
  const workload = graph.object(graph.workloadOf(pod.ref)) ?? pod;
  const there = [...(templateField(workload.ref) ?? []), ...field.slice(templateField(pod.ref)?.length)];
  return valueAt(workload.body, ...there) === undefined
    ? originAt(pod, field, graph)
    : originAt(workload, there, graph);
}
