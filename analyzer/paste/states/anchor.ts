import { refKey } from '../../manifests/refs.ts';
import { hasYear } from '../../text/log-time.ts';
import { DAY, latest, parseTime } from '../../text/time.ts';
import type { Line } from '../lines.ts';
import type { PastedState } from '../paste.ts';
import type { Placed } from '../scan.ts';
import { printedTime } from '../ticket.ts';
import { ageIn, isFields, listIn, textIn, type Tree } from '../tree.ts';
import { after } from './disagree.ts';
import { Profile } from './profile.ts';

/** A leap year, so that every day of a log without years exists in it. */
const ARBITRARY_YEAR = 2000;

/** The moment of a state's commands, as near as the text tells. */
export function anchorOf(placed: Placed[], loose: Line[]): PastedState['anchor'] {
  const profile = new Profile();
  for (const block of placed) profile.absorb(block.profile);
  const { lastSeen, changedAt, postedAt } = profile;
  const printed = latest(loose.map(({ text }) => printedTime(text)));
  const reference = printed ?? postedAt ?? changedAt;
  const seen = lastSeen === null || hasYear(lastSeen) ? lastSeen : reference && reference + after(lastSeen, reference);
  const moment = latest([printed, seen]) ?? momentByAges(placed) ?? postedAt;
  const showsAges = placed.some(({ output }) => output.views.some(({ tree }) => holdsAge(tree)));
  // An object's last change is no date to go by: any time may have passed since. Nor is a log from long before it.
  const isUndated = changedAt !== null && (moment === null || moment < changedAt - DAY);
  if (isUndated && !showsAges) return { at: changedAt, basis: 'lower-bound' };
  if (moment !== null) return { at: Math.max(moment, changedAt ?? moment), basis: 'inferred' };
  return { at: changedAt ?? new Date(lastSeen ?? 0).setUTCFullYear(ARBITRARY_YEAR), basis: 'relative' };
}

function holdsAge(tree: Tree): boolean {
  return Array.isArray(tree) || isFields(tree) ? Object.values(tree).some(holdsAge) : ageIn(tree) !== null;
}

/** A time that one view gives as an age and another as a timestamp dates the output, if the age counts in hours. */
function momentByAges(placed: Placed[]): number | null {
  const times = placed
    .flatMap(({ output }) => output.views)
    .filter(({ ref }) => ref.kind !== 'Event')
    .flatMap(({ ref, tree }) =>
      [
        { name: '', owner: tree, path: ['metadata', 'creationTimestamp'] },
        ...listIn(tree, 'status', 'conditions').map((owner) => ({
          name: textIn(owner, 'type'),
          owner,
          path: ['lastTransitionTime'],
        })),
      ].map(({ name, owner, path }) => ({
        key: `${refKey(ref)} ${name}`,
        age: ageIn(owner, ...path),
        at: parseTime(textIn(owner, ...path)),
      })),
    );
  const stamps = new Map(times.flatMap(({ key, at }) => (at === null ? [] : [[key, at] as const])));
  return latest(
    times.map(({ key, age }) => {
      const at = stamps.get(key);
      return at === undefined || age === null || age >= 2 * DAY ? null : at + age;
    }),
  );
}
