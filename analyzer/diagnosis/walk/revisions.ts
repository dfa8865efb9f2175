import { isKind, isSameRef, KINDS, refKey, type KubeObject } from '../../manifests/refs.ts';
import { createdAtOf } from '../../objects/changes.ts';
import { isObject, textAt, valueAt, type FieldPath } from '../../text/json.ts';
import { MINUTE } from '../../text/time.ts';
import { unique } from '../../text/words.ts';
import { Survey, type Trouble } from '../survey.ts';
import { valueText } from './quoting.ts';

/** A field in which the failing pods differ from those before them. */
export interface Difference {
  object: KubeObject;
  field: FieldPath;
  before: string;
}

const REVISION = ['metadata', 'annotations', 'deployment.kubernetes.io/revision'];
/** These differ between any two pods. */
const OF_ONE_POD = /^(?:nodeName|hostname|subdomain|affinity|imagePullSecrets|volumes|volumeMounts|tolerations)$/;
const MOST_DIFFERENCES = 8;

/** What sets a failing pod apart from its workload's last revision, or from a healthy pod of the same workload. */
export function differencesOf(pod: Trouble, survey: Survey): Difference[] {
  const { graph } = survey;
  const [owner, workload] = [graph.from(pod.ref, 'owned-by')[0]?.to, graph.workloadOf(pod.ref)];
  const set = owner && isKind(owner, KINDS.replicaSet) ? graph.object(owner) : null;
  if (!owner || isSameRef(workload, pod.ref)) return [];
  return graph.once(`differences ${refKey(owner)}`, () => {
    if (!set) {
      const healthy = graph.podsOf(workload).find((other) => !survey.at(other));
      const sibling = healthy && graph.object(healthy);
      return sibling ? between(pod, sibling, ['spec'], ['spec'], OF_ONE_POD).slice(0, MOST_DIFFERENCES) : [];
    }
    const revision = (object: KubeObject): number => Number(textAt(object.body, ...REVISION));
    const [previous] = graph
      .to(workload, 'owned-by', [KINDS.replicaSet])
      .flatMap(({ from }) => graph.object(from) ?? [])
      .filter((other) => revision(other) < revision(set))
      .sort((a, b) => revision(b) - revision(a));
    const createdAt = createdAtOf(set);
    // A revision that ran well for a while is not what broke it.
    const isNew = createdAt !== null && pod.since !== null && pod.since - createdAt < 30 * MINUTE;
    const spec = ['spec', 'template', 'spec'];
    const current = graph.object(workload) ?? set;
    return previous && isNew
      ? between(set, previous, spec, spec, /^$/)
          .slice(0, MOST_DIFFERENCES)
          .map((found) =>
            valueText(current, found.field) === valueText(set, found.field) ? { ...found, object: current } : found,
          )
      : [];
  });
}

function between(
  object: KubeObject,
  older: KubeObject,
  field: FieldPath,
  olderField: FieldPath,
  skipped: RegExp,
): Difference[] {
  const [ours, theirs] = [valueAt(object.body, ...field), valueAt(older.body, ...olderField)];
  if (JSON.stringify(ours) === JSON.stringify(theirs)) return [];
  const deeper = (step: string | number, olderStep = step): Difference[] =>
    between(object, older, [...field, step], [...olderField, olderStep], skipped);
  if (isObject(ours) && isObject(theirs))
    return unique([...Object.keys(ours), ...Object.keys(theirs)])
      .filter((key) => !skipped.test(key))
      .flatMap((key) => deeper(key));
  const nameOf = (item: unknown): string => textAt(item, 'name');
  if (
    Array.isArray(ours) &&
    Array.isArray(theirs) &&
    ours.every(nameOf) &&
    theirs.every((item) => ours.some((own) => nameOf(own) === nameOf(item)))
  )
    return ours.flatMap((item, position) =>
      deeper(
        position,
        theirs.findIndex((other) => nameOf(other) === nameOf(item)),
      ),
    );
  return [{ object, field, before: valueText(older, olderField) }];
}
