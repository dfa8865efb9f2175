import { hasYear } from '../logs/log-time.ts';
import { latest } from '../text/time.ts';
import { after } from './disagree.ts';
import type { Line } from './lines.ts';
import type { PastedState } from './paste.ts';
import { Profile } from './profile.ts';
import type { Placed } from './scan.ts';
import { printedTime } from './ticket.ts';

/** A leap year, so that every day of a log without years exists in it. */
const ARBITRARY_YEAR = 2000;

/** The moment of a state's commands, as near as the text tells. */
export function anchorOf(placed: Placed[], loose: Line[]): PastedState['anchor'] {
  const profile = new Profile();
  for (const block of placed) profile.absorb(Profile.of(block));
  const { lastSeen, changedAt, postedAt } = profile;
  const printed = latest(loose.map(({ text }) => printedTime(text)));
  const reference = printed ?? postedAt ?? changedAt;
  const seen = lastSeen === null || hasYear(lastSeen) ? lastSeen : reference && reference + after(lastSeen, reference);
  const moment = latest([printed, seen]) ?? postedAt;
  if (moment !== null) return { at: Math.max(moment, changedAt ?? moment), isReal: true };
  // An object's last change is no date to go by: any time may have passed since.
  return { at: changedAt ?? new Date(lastSeen ?? 0).setUTCFullYear(ARBITRARY_YEAR), isReal: false };
}
