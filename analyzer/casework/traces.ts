import { Counterparts } from '../compare/blind-spots.ts';
import type { CompareSide, Pair } from '../compare/side.ts';
import type { Evidence } from '../diagnosis/finding.ts';
import { comparableObject } from '../diff/object-diff.ts';
import { Graph } from '../graph/graph.ts';
import { timeOfLine } from '../logs/line.ts';
import { isKind, KINDS, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { originOfLog } from '../snapshot/log-origin.ts';
import { valueAt, type FieldPath } from '../text/json.ts';
import { MINUTE } from '../text/time.ts';
import { essenceOf } from './grounds.ts';

/** What has become of one piece of evidence. `lingers` is there still, which need not mean that it does harm. */
interface Trace {
  sign: 'active' | 'lingers' | 'gone' | 'unknown';
  detail: string;
}

const LOG_END = 1 << 20;
const MOST_LOGS = 40;
const JUST_NOW = 2 * MINUTE;
/** Controllers back off for a quarter of an hour, and collecting takes about as long. */
const LATELY = 30 * MINUTE;

export function traceOf(evidence: Evidence, sides: Pair<CompareSide>): Trace {
  if (evidence.object) return traceOfObject(evidence.object, evidence.field ?? [], sides);
  if (evidence.line === null)
    return { sign: 'unknown', detail: 'Only its symptoms can tell whether a change still does harm.' };
  return traceOfLine(evidence, sides);
}

function traceOfObject(pinned: ObjectRef, field: FieldPath, { before, after }: Pair<CompareSide>): Trace {
  const [then, now] = [new Graph(before.reader, before.cluster), new Graph(after.reader, after.cluster)];
  // A pod's successor has another name, and may fail in the same way.
  const isReplaced = isKind(pinned, KINDS.pod) && !now.object(pinned);
  const ref = isReplaced ? then.workloadOf(pinned) : pinned;
  const name = `${ref.kind} ${ref.name}`;
  const [old, present] = [then.object(ref), now.object(ref)];
  if (!present && now.presence(ref) === 'absent' && !isKind(ref, KINDS.event))
    return { sign: 'gone', detail: `${name} no longer exists.` };
  if (!old || !present) return { sign: 'unknown', detail: `This snapshot does not have ${name}.` };

  const isFailing = (graph: Graph, object: KubeObject): boolean => /bad|warn/.test(graph.standing(object).health);
  const isOfState = isReplaced || field.length === 0 || field[0] === 'status';
  if (isOfState && isFailing(then, old)) {
    const { health, state } = now.standing(present);
    if (isFailing(now, present)) return { sign: 'lingers', detail: `${name} still fails: ${state}.` };
    if (health === 'ok') return { sign: 'gone', detail: `${name} is healthy.` };
  }
  const settingOf = ({ body }: KubeObject): string | undefined =>
    JSON.stringify(
      isOfState && field[0] !== 'status'
        ? comparableObject({ ...body, status: null, metadata: { labels: valueAt(body, 'metadata', 'labels') } }, true)
        : valueAt(body, ...field),
    );
  const what = isOfState ? name : `${field.findLast((step) => typeof step === 'string')} of ${name}`;
  if (settingOf(old) === settingOf(present)) return { sign: 'lingers', detail: `${what} is as it was.` };
  const isPartial = old.partial || present.partial;
  return isPartial || isReplaced
    ? { sign: 'unknown', detail: `This snapshot does not show enough of ${name}.` }
    : { sign: 'gone', detail: `${what} has changed.` };
}

function traceOfLine(evidence: Evidence, { before, after }: Pair<CompareSide>): Trace {
  const age = ageOfLine(evidence, after);
  if (age <= JUST_NOW) return { sign: 'active', detail: 'Its log line is still being written.' };
  const isLater = (after.cluster.collected?.at ?? 0) > (before.cluster.collected?.at ?? Infinity) + JUST_NOW;
  if (age <= LATELY || (age < Infinity && !isLater)) return { sign: 'lingers', detail: 'Its log line is here too.' };
  const { blindSpot } = new Counterparts(before, after, false).absenceOf({ signature: '', evidence: [evidence] });
  if (blindSpot) return { sign: 'unknown', detail: `This snapshot ${blindSpot}.` };
  return ageOfLine(evidence, before) <= LATELY
    ? { sign: 'gone', detail: 'Its log line is no longer written.' }
    : { sign: 'unknown', detail: 'Its log line was not being repeated, so that its absence proves nothing.' };
}

/** How long before collection the same program last wrote such a line. Infinity if it has not. */
function ageOfLine({ source, text }: Evidence, { reader, cluster }: CompareSide): number {
  const [origin, essence, now] = [originOfLog(source), essenceOf(text), cluster.collected?.at ?? null];
  const longestWord = (essence.match(/[a-z]+/gi) ?? []).reduce((a, b) => (b.length > a.length ? b : a), '');
  const logs = reader.files().filter((file) => {
    const other = origin && file.role === 'log' ? originOfLog(file.source) : null;
    if (!origin || !other) return file.source === source;
    return other.program === origin.program && other.namespace === origin.namespace && other.node === origin.node;
  });
  const lines = [
    ...logs
      .sort((a, b) => Number(b.source === source) - Number(a.source === source))
      .slice(0, MOST_LOGS)
      .flatMap((file) =>
        reader
          .readEnd(file.source, LOG_END)
          .text.split('\n')
          .filter((line) => line.includes(longestWord)),
      ),
    ...reader.pastedLines().flatMap((line) => (line.isProse ? [] : line.text)),
  ];
  return lines.reduceRight((least, line) => {
    const time = timeOfLine(line, now);
    const age = time === null || now === null ? LATELY : now - time;
    return age < least && essenceOf(line) === essence ? age : least;
  }, Infinity);
}
