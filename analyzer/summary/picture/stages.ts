import type { Cited } from '../../casework/decisions.ts';
import { symptomsOf, type Finding } from '../../diagnosis/finding.ts';
import { isKind, isSameRef, KINDS, type ObjectRef } from '../../manifests/refs.ts';
import type { Health } from '../../objects/conditions.ts';
import { shortKind } from '../../objects/names.ts';
import { originOfLog } from '../../snapshot/log-origin.ts';
import { counted } from '../../text/words.ts';
import { boxesOf, pluralKind } from './boxes.ts';

/** One box of the chain in the window, with what stands behind it. */
export interface Stage {
  heading: string;
  /** What its objects are called, or a finding's title. */
  name: string;
  state: string;
  health: Health;
  after: number | null;
  /** The first few, of `count`. */
  objects: { ref: ObjectRef; isHeld: boolean }[];
  count: number;
  evidence: Cited[];
}

const MOST_SYMPTOMS = 8;

/** The objects from a cause to its impact or, where the data shows too few, its symptoms. None if nothing follows. */
export function stagesOf(cause: Finding, findings: Finding[]): Stage[] {
  const symptoms = symptomsOf(cause, findings).map(({ finding }) => finding);
  const ofObjects = objectStages(cause, symptoms);
  const isTelling = ofObjects.length > 1 && cause.chain.some(({ isHeld }) => isHeld);
  if (isTelling || symptoms.length === 0) return ofObjects.length > 1 ? ofObjects : [];
  const shown = [cause, ...symptoms.slice(0, MOST_SYMPTOMS)];
  return shown.map((each) =>
    findingStage(each, each === cause ? null : shown.findIndex(({ id }) => id === each.explainedBy)),
  );
}

function findingStage({ title, role, evidence }: Finding, after: number | null): Stage {
  const heading = role === 'cause' ? 'Cause' : 'Symptom';
  return {
    heading,
    name: title,
    state: '',
    health: after === null ? 'unknown' : 'warn',
    after,
    objects: [],
    count: 0,
    evidence,
  };
}

/** "2 Pods", "SCC" */
export function headingOf(kind: string, count: number): string {
  const noun = shortKind(kind);
  return count > 1 ? counted(count, noun, noun === kind ? pluralKind(kind) : `${noun}s`) : noun;
}

/** `router-…` for the pods of one workload, or else the first names. */
export function commonName(names: string[], count: number): string {
  const [first = '', ...others] = names;
  if (count <= 1) return first;
  const words = first.split('-');
  const shared = words.findIndex((word, at) => others.some((other) => other.split('-')[at] !== word));
  if (shared > 0 && shared >= words.length - 2) return `${words.slice(0, shared).join('-')}-…`;
  if (count === 2 && others[0]) return `${first}, ${others[0]}`;
  return `${first} and ${(count - 1).toLocaleString('en-US')} more`;
}

function objectStages(cause: Finding, symptoms: Finding[]): Stage[] {
  const { chain, evidence } = cause;
  // A cause that names no object, such as one read from a log, is not the first object that suffers from it.
  const head = cause.objects.length === 0 ? [findingStage({ ...cause, evidence: [] }, null)] : [];
  const ofSymptoms = symptoms.flatMap((symptom) => symptom.evidence);
  const rest = boxesOf(chain).map(({ steps, state, health, after }): Stage => {
    const objects = steps.flatMap(({ objects, isHeld }) => objects.map((ref) => ({ ref, isHeld })));
    const count = steps.reduce((sum, step) => sum + step.count, 0);
    const names = objects.map(({ ref }) => ref.name);
    const heading = headingOf(objects[0]?.ref.kind ?? '', count);
    const own = steps.flatMap(
      (step) => step.evidence ?? ofSymptoms.find((piece) => step.objects.some((ref) => isOf(piece, ref))) ?? [],
    );
    return {
      heading,
      name: commonName(names, count),
      state,
      health,
      after: after === null ? (head.length > 0 ? 0 : null) : after + head.length,
      objects,
      count,
      evidence: own,
    };
  });
  const stages = [...head, ...rest];
  // What no object claims speaks of the cause.
  const homeOf = (piece: Cited): Stage | undefined =>
    stages.find((stage) => stage.evidence.some((own) => isSamePlace(own, piece))) ??
    stages.find(({ objects }) => objects.some(({ ref }) => isOf(piece, ref))) ??
    stages[0];
  const quoted = Map.groupBy(evidence, homeOf);
  return stages.map((stage) => {
    const first = quoted.get(stage) ?? [];
    const others = stage.evidence.filter((own) => !first.some((piece) => isSamePlace(own, piece)));
    return { ...stage, evidence: [...first, ...others] };
  });
}

function isOf({ object, source }: Cited, ref: ObjectRef): boolean {
  if (object) return isSameRef(object, ref);
  const origin = originOfLog(source);
  return isKind(ref, KINDS.pod) ? ref.name === origin?.pod : isKind(ref, KINDS.node) && ref.name === origin?.node;
}

function isSamePlace(a: Cited, b: Cited): boolean {
  const place = ({ source, line, object, field }: Cited): string => JSON.stringify([source, line, object, field]);
  return place(a) === place(b);
}
