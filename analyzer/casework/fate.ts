import { Counterparts } from '../compare/blind-spots.ts';
import { isExhaustive, type CompareSide, type Pair } from '../compare/side.ts';
import { isAlarm, type Evidence, type Finding } from '../diagnosis/finding.ts';
import { counted } from '../text/words.ts';
import type { Fate } from './decisions.ts';
import { traceOf } from './traces.ts';

/** A cause, in the terms of the snapshot where it was established. */
export interface Established {
  /** Null unless the diagnosis has it too. */
  finding: Finding | null;
  evidence: Evidence[];
  symptoms: Finding[];
}

/** The same failure in another snapshot. An id holds its subject, which a pasted excerpt may leave out. */
export function twinOf(finding: Finding, others: Finding[]): Finding | undefined {
  const present = others.filter(({ status }) => status !== 'history');
  const mayBeRenamed = (twin: Finding): boolean =>
    twin.signature === finding.signature &&
    finding.kind !== 'unrecognised' &&
    [twin, finding].some(({ id }) => id.endsWith(':cluster'));
  return present.find(({ id }) => id === finding.id) ?? present.find(mayBeRenamed);
}

/** A long ticket quotes several clusters, so a cause that another part of it lacks may never have been there. */
export function fateInSameTicket(fate: Fate): Fate {
  const detail = 'It does not show here, but this part of the text may be of another cluster.';
  return fate.state === 'present'
    ? fate
    : { state: 'unseen', symptoms: 'unknown', detail: fate.state === 'gone' ? detail : fate.detail };
}

/** A cause is called gone only if the other snapshot holds the place where it would show. */
export function fateOf({ finding, evidence, symptoms }: Established, sides: Pair<CompareSide>): Fate {
  const { before, after } = sides;
  const counterparts = new Counterparts(before, after, false);
  const alarms = after.findings.filter(isAlarm);
  const remaining = symptoms.filter((symptom) => twinOf(symptom, alarms));
  const absences = symptoms.map((symptom) => counterparts.absenceOf(symptom));
  // An object that still fails in other words has not recovered.
  const areOver =
    symptoms.length > 0 && absences.every(({ blindSpot, caveat }) => !blindSpot && !caveat?.includes('still has'));
  const standing = remaining.length > 0 ? 'remain' : areOver ? 'gone' : 'unknown';
  const ofSymptoms = {
    remain: `${counted(remaining.length, 'symptom')} of ${symptoms.length} ${remaining.length > 1 ? 'remain' : 'remains'}.`,
    gone: symptoms.length > 1 ? `Its ${symptoms.length} symptoms are gone.` : 'Its symptom is gone.',
    unknown: '',
  }[standing];
  const fate = (state: Fate['state'], ...details: (string | null)[]): Fate => ({
    state,
    symptoms: standing,
    detail: [...details, ofSymptoms].filter(Boolean).join(' '),
  });

  if (finding) {
    if (twinOf(finding, after.findings)) return fate('present', 'The diagnosis finds it here too.');
    const { blindSpot, caveat } = counterparts.absenceOf(finding);
    if (blindSpot) return fate('unseen', `This snapshot ${blindSpot}.`);
    const [strongest] = finding.evidence;
    const trace = strongest && standing !== 'gone' && !isExhaustive(after) ? traceOf(strongest, sides) : null;
    return trace?.sign === 'active' || trace?.sign === 'lingers'
      ? fate('unseen', trace.detail, 'The snapshot holds too little to tell whether that still does harm.')
      : fate('gone', 'The diagnosis no longer finds it.', caveat);
  }

  const traces = evidence.map((piece) => traceOf(piece, sides));
  const [active, lingering, gone, unknown] = (['active', 'lingers', 'gone', 'unknown'] as const).map((sign) =>
    traces.find((trace) => trace.sign === sign),
  );
  if (active) return fate('present', active.detail);
  // A setting may be as it was, and harmless now: the Secret that it names has been made.
  if (standing === 'gone') return fate('gone', (gone ?? lingering)?.detail ?? null);
  if (lingering) return gone ? fate('unseen', gone.detail, lingering.detail) : fate('present', lingering.detail);
  if (gone && !unknown) return fate('gone', gone.detail);
  return fate('unseen', unknown?.detail ?? 'It has no evidence to look for.');
}
