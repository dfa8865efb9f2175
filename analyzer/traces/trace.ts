import { deletionOf, describeAct } from '../audit/trail.ts';
import { Graph } from '../graph/graph.ts';
import { describeRef, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { citeLine, type Citation } from '../objects/citation.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { alignedRows, capitalised, counted, listed, shortened, unique } from '../text/words.ts';

/**
 * - `warn` works, but not as it should, and `waiting` is for something else to happen first
 * - `unknown` was not collected, or cannot be told from what was
 * - `skipped` has nothing to look at, because of an earlier step or by design
 */
export type StepResult = 'pass' | 'broken' | 'warn' | 'waiting' | 'unknown' | 'skipped';

export interface Step {
  /** Such as `Service`. */
  step: string;
  result: StepResult;
  text: string;
  /** Those of the objects that it speaks of that are in the snapshot. */
  objects: ObjectRef[];
  evidence: Citation[];
}

/** The way of a request to a Route's pods, or of a claim to its node. */
export interface Trace {
  verdict: string;
  /** A position in `steps`. */
  firstBroken: number | null;
  steps: Step[];
}

export const RESULT_LABELS: Record<StepResult, string> = {
  pass: 'OK',
  broken: 'Broken',
  warn: 'Warning',
  waiting: 'Waiting',
  unknown: 'Unknown',
  skipped: 'Skipped',
};

const MOST_OBJECTS = 6;
const LONGEST_MESSAGE = 400;

type StepMaker = (result: StepResult, text: string, objects?: KubeObject[], evidence?: Citation[]) => Step;

export function stepNamed(step: string): StepMaker {
  return (result, text, objects = [], evidence = []) => ({
    step,
    result,
    text,
    objects: objects.slice(0, MOST_OBJECTS).map(({ ref }) => ref),
    evidence: evidence.slice(0, MOST_OBJECTS),
  });
}

/** For an object that a field names, and that the snapshot does not have. */
export function lacking(step: StepMaker, ref: ObjectRef, named: Citation, graph: Graph): Step {
  const deletion = deletionOf(ref, graph);
  const subject = `${ref.kind} ${ref.name}`;
  if (deletion)
    return step(
      'broken',
      `${subject} was ${describeAct(deletion)}.`,
      [],
      [named, citeLine(deletion.source, deletion.line)],
    );
  return graph.presence(ref) === 'absent'
    ? step('broken', `${subject} does not exist.`, [], [named])
    : step('unknown', `${subject} was not collected.`, [], [named]);
}

/** A cluster's own words, to end a sentence. */
export function quoted(message: string): string {
  return `${shortened(maskSecrets(message).replace(/\s+/g, ' ').trim(), LONGEST_MESSAGE).replace(/\.$/, '')}.`;
}

export function namesOf(objects: KubeObject[], noun: string): string {
  const names = objects.map(({ ref }) => ref.name);
  return names.length > 2 ? counted(names.length, noun) : `${noun}${names.length > 1 ? 's' : ''} ${listed(names)}`;
}

/** `sound` is the verdict if every step passes. */
export function traceOf(steps: Step[], sound: string): Trace {
  const broken = steps.findIndex(({ result }) => result === 'broken');
  const named = (result: StepResult): string =>
    listed(unique(steps.filter((each) => each.result === result).map(({ step }) => step)));
  const [unknown, waiting, warned] = [named('unknown'), named('waiting'), named('warn')];
  const reservations = [
    waiting && `it waits at ${waiting}`,
    warned && `see ${warned}`,
    unknown && `${unknown} could not be checked`,
  ].filter(Boolean);
  const otherwise = reservations.length > 0 ? `No step is known to be broken, but ${reservations.join('; ')}.` : sound;
  return {
    verdict: broken === -1 ? otherwise : `The first broken step is ${steps[broken]?.step}.`,
    firstBroken: broken === -1 ? null : broken,
    steps: steps.map((step) => ({ ...step, text: capitalised(step.text) })),
  };
}

/** For a terminal or a pin. */
export function traceLines({ verdict, firstBroken, steps }: Trace): string[] {
  const rows = steps.map(({ step, result, text }, at) => [
    `${at === firstBroken ? '>' : ' '} ${step}`,
    RESULT_LABELS[result],
    text,
  ]);
  return [verdict, ...alignedRows(rows)];
}

export function quoteTrace(trace: Trace, object: ObjectRef): { title: string; text: string; object: ObjectRef } {
  return { title: `Trace of ${describeRef(object)}`, text: traceLines(trace).join('\n'), object };
}
