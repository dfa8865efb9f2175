import type { ObjectIndex } from '../graph/object-index.ts';
import { isAnyKind, refKey, type ObjectRef } from '../manifests/refs.ts';
import { managersOf } from '../objects/changes.ts';
import { AREAS, type Area, type Customization } from '../profile/customization.ts';
import type { FactValue } from '../profile/facts.ts';
import { describeChange, NOT_COLLECTED, subjectOf } from '../profile/profile-text.ts';
import type { Profile } from '../profile/profile.ts';
import { unique } from '../text/words.ts';
import type { Pair } from './side.ts';

export const LIKENESS_WORDS = {
  differs: 'Differs',
  'only-before': 'Only in first',
  'only-after': 'Only in second',
  unknown: 'Cannot tell',
  same: 'Same',
} as const;
type Likeness = keyof typeof LIKENESS_WORDS;

export interface ProfileRow extends Pair<FactValue[]> {
  /** Null for a fact. */
  area: Area | null;
  label: string;
  likeness: Likeness;
  /** The object that a change is about. */
  ref: ObjectRef | null;
}

interface ProfileSide {
  profile: Profile;
  index: ObjectIndex;
}

/** `differing` are the objects that both clusters have, with other contents: a one-line account may not show that. */
export function compareProfiles(sides: Pair<ProfileSide>, differing: ObjectRef[]): ProfileRow[] {
  const plain = (text: string): FactValue[] => [{ text, evidence: null }];
  const textsOf = (values: FactValue[]): string => JSON.stringify(values.map(({ text }) => text).sort());
  const facts = sides.before.profile.facts.map(({ id, label, values: before }): ProfileRow => {
    const after = sides.after.profile.facts.find((fact) => fact.id === id)?.values ?? [];
    const isKnown = before.length > 0 && after.length > 0;
    return {
      area: null,
      label,
      ref: null,
      likeness: !isKnown ? 'unknown' : textsOf(before) === textsOf(after) ? 'same' : 'differs',
      before: before.length > 0 ? before : plain(NOT_COLLECTED),
      after: after.length > 0 ? after : plain(NOT_COLLECTED),
    };
  });

  const keyOf = ({ ref, setting }: Customization): string => `${refKey(ref)} ${setting}`;
  const [earlier, later] = [sides.before, sides.after].map(({ profile }) => Map.groupBy(profile.changes, keyOf));
  const unlike = new Set(differing.map(refKey));
  const keys = unique([...(earlier?.keys() ?? []), ...(later?.keys() ?? [])]);
  const changes = keys.flatMap((key): ProfileRow[] => {
    const [first, second] = [earlier?.get(key), later?.get(key)];
    const [change] = first ?? second ?? [];
    if (!change) return [];
    const valuesOf = (own: Customization[] | undefined, side: ProfileSide): FactValue[] =>
      own?.map((each) => ({ text: describeChange(each) || 'Present', evidence: each.evidence })) ??
      plain(stateWithout(change, side) ?? 'not known');
    const [before, after] = [valuesOf(first, sides.before), valuesOf(second, sides.after)];
    const isAlike =
      textsOf(before) === textsOf(after) && !(change.action === 'added' && unlike.has(refKey(change.ref)));
    const likeness = (): Likeness => {
      if (first && second) return isAlike ? 'same' : 'differs';
      if (stateWithout(change, first ? sides.after : sides.before) === null) return 'unknown';
      return first ? 'only-before' : 'only-after';
    };
    return [{ area: change.area, label: subjectOf(change), ref: change.ref, likeness: likeness(), before, after }];
  });
  const areas: (string | null)[] = Object.keys(AREAS);
  return [...facts, ...changes.sort((a, b) => areas.indexOf(a.area) - areas.indexOf(b.area))];
}

/** How a side stands that does not have this change; null if it could not have shown it. */
function stateWithout({ ref, action }: Customization, { profile, index }: ProfileSide): string | null {
  const twin = index.object(ref);
  if (twin) return twin.partial || (action === 'edited' && managersOf(twin).length === 0) ? null : 'Default';
  const isWhole = ref.namespace === '' && isAnyKind(ref, ...profile.wholeKinds);
  return isWhole || index.presence(ref) === 'absent' ? 'None' : null;
}

export function describeLikeness(rows: ProfileRow[]): string {
  const count = (...wanted: Likeness[]): number => rows.filter(({ likeness }) => wanted.includes(likeness)).length;
  const unknown = count('unknown') > 0 ? `, and ${count('unknown')} cannot be compared for lack of data` : '';
  return `${count('differs', 'only-before', 'only-after')} of ${rows.length} things differ${unknown}.`;
}

/** The rows that are not the same, in the manner of a diff. */
export function profileComparisonLines(rows: ProfileRow[]): string[] {
  const told = rows
    .filter(({ likeness }) => likeness !== 'same')
    .flatMap(({ label, likeness, before, after }) => [
      `${label} (${LIKENESS_WORDS[likeness].toLowerCase()})`,
      ...before.map(({ text }) => `- ${text}`),
      ...after.map(({ text }) => `+ ${text}`),
    ]);
  return [describeLikeness(rows), ...told.map((line) => line.replaceAll('\n', ' '))];
}
