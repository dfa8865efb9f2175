import type { Finding } from '../diagnosis/finding.ts';
import { Counterparts } from './blind-spots.ts';
import type { CompareSide, Pair } from './side.ts';

/** `unknown`: the first snapshot has it, and the second lacks the data to tell. */
const FATES = ['new', 'remaining', 'unknown', 'gone'] as const;
export type Fate = (typeof FATES)[number];

type FindingBrief = Pick<Finding, 'id' | 'signature' | 'title' | 'severity' | 'role'>;

export interface FindingChange extends Pair<FindingBrief | null> {
  fate: Fate;
  note: string | null;
}

/** History is left out: it is not wrong with either cluster now. Within each fate, the likeliest cause comes first. */
export function compareFindings({ before, after }: Pair<CompareSide>, areDifferentClusters: boolean): FindingChange[] {
  const present = ({ findings }: CompareSide): Finding[] => findings.filter(({ status }) => status !== 'history');
  const [earlier, later] = [present(before), present(after)];
  const twins = pairUp(earlier, later, areDifferentClusters);
  const paired = new Set(twins.values());
  const forwards = new Counterparts(before, after, areDifferentClusters);
  const backwards = new Counterparts(after, before, areDifferentClusters);

  const ofLater = later.map((finding): FindingChange => {
    const twin = twins.get(finding);
    if (twin) return { fate: 'remaining', before: brief(twin), after: brief(finding), note: noteOn(twin, finding) };
    const { blindSpot } = backwards.absenceOf(finding);
    const note = blindSpot && `It may have been there before: the first snapshot ${blindSpot}.`;
    return { fate: 'new', before: null, after: brief(finding), note };
  });
  const ofEarlier = earlier
    .filter((finding) => !paired.has(finding))
    .map((finding): FindingChange => {
      const { blindSpot, caveat } = forwards.absenceOf(finding);
      const note = blindSpot ? `The second snapshot ${blindSpot}.` : caveat;
      return { fate: blindSpot ? 'unknown' : 'gone', before: brief(finding), after: null, note };
    });
  return [...ofLater, ...ofEarlier].sort((a, b) => FATES.indexOf(a.fate) - FATES.indexOf(b.fate));
}

/** Gives each later finding its earlier self. */
function pairUp(earlier: Finding[], later: Finding[], areDifferentClusters: boolean): Map<Finding, Finding> {
  const unpaired = new Map(earlier.map((finding) => [finding.id, finding]));
  const twins = new Map<Finding, Finding>();
  const pair = (finding: Finding, twin: Finding | undefined): void => {
    if (twin && unpaired.delete(twin.id)) twins.set(finding, twin);
  };
  for (const finding of later) pair(finding, unpaired.get(finding.id));
  // An id holds its subject, which another cluster names differently, and which a pasted excerpt may leave out.
  for (const finding of later.filter((other) => !twins.has(other) && other.kind !== 'unrecognised')) {
    const mayBeRenamed = (twin: Finding): boolean =>
      areDifferentClusters || [twin, finding].some(({ id }) => id.endsWith(':cluster'));
    pair(
      finding,
      [...unpaired.values()].find((twin) => twin.signature === finding.signature && mayBeRenamed(twin)),
    );
  }
  return twins;
}

function noteOn(earlier: Finding, later: Finding): string | null {
  const withoutAge = ({ title }: Finding): string => title.replace(/ \(for [^)]+\)$/, '');
  const notes = [
    withoutAge(earlier) !== withoutAge(later) && `Before: ${earlier.title}.`,
    earlier.severity !== later.severity && `Its severity was ${earlier.severity}.`,
  ];
  return notes.filter(Boolean).join(' ') || null;
}

function brief({ id, signature, title, severity, role }: Finding): FindingBrief {
  return { id, signature, title, severity, role };
}

/** How many warnings met each fate. One that has only become milder remains. */
export function countAlarms(changes: FindingChange[]): Record<Fate, number> {
  const counts = { new: 0, remaining: 0, unknown: 0, gone: 0 };
  for (const { fate, before, after } of changes) {
    if ([before, after].some((finding) => finding && finding.severity !== 'info')) counts[fate]++;
  }
  return counts;
}
