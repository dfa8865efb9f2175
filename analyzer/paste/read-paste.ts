import { poolInConfigName } from '../objects/configs.ts';
import type { TextRange } from '../text/range.ts';
import { splitLines } from './lines.ts';
import type { Paste } from './paste.ts';
import { countUpTo } from './restore/clean.ts';
import { joinedText } from './restore/joined-text.ts';
import { uncollapse } from './restore/uncollapse.ts';
import { unwrapTables } from './restore/unwrap.ts';
import { scan } from './scan.ts';
import { assemble } from './states/assemble.ts';
import { markPolls, withoutEarlierPolls } from './states/polls.ts';
import { Profile } from './states/profile.ts';
import { splitStates } from './states/split.ts';

export interface ProfiledPaste extends Paste {
  /** What all of it tells of its cluster and time. */
  profile(): Profile;
}

/** Finds the output of commands in a terminal session or a ticket, and divides it into cluster states. */
export function readPaste(text: string): ProfiledPaste {
  const { clean, breaks } = joinedText(text);
  const breakStarts = breaks.map(({ start }) => start);
  const { placed, loose } = scan(unwrapTables(splitLines(withoutCutName(clean.text)).flatMap(uncollapse)));
  markPolls(placed, loose);
  const originalStart = ({ start }: { start: number }): number => clean.original({ start, end: start }).start;
  const [blockStarts, lineStarts] = [placed.map(({ output }) => originalStart(output)), loose.map(originalStart)];

  const states: TextRange[][] = [];
  const turns = splitStates(placed, loose);
  const cuts = turns.map((turn, position) => (position === 0 ? 0 : originalStart(turn)));
  turns.forEach(({ state }, at) =>
    (states[state] ??= []).push({ start: cuts[at] ?? 0, end: cuts[at + 1] ?? text.length }),
  );

  return {
    blocks: placed.map(({ output }) => ({ ...clean.original(output), form: output.form, label: output.label })),
    states,
    wasWrapped: breaks.length > 0,
    quote(range) {
      let [quoted, from] = ['', range.start];
      for (const { start, end, text: spaces } of within(breaks, breakStarts, [range])) {
        quoted += text.slice(from, start) + spaces;
        from = end;
      }
      return quoted + text.slice(from, range.end);
    },
    profile() {
      const whole = new Profile();
      for (const block of placed) whole.absorb(block.profile);
      return whole;
    },
    assemble: (ranges, printedAt) =>
      assemble(
        withoutEarlierPolls(within(placed, blockStarts, ranges)),
        within(loose, lineStarts, ranges),
        clean,
        printedAt,
      ),
  };
}

/** If the text breaks off inside a rendered config's name, the stump would be reported as a config that is missing. */
function withoutCutName(text: string): string {
  const stump = /(?:[nN]ame|Config): +(rendered-[\w-]*)$/.exec(text.slice(-200))?.[1];
  return stump && !poolInConfigName(stump) ? text.slice(0, -stump.length) : text;
}

/** The items that start in any of the ranges, in order and once each. */
function within<T>(items: T[], starts: number[], ranges: TextRange[]): T[] {
  let taken = 0;
  return ranges
    .toSorted((a, b) => a.start - b.start)
    .flatMap(({ start, end }) => {
      const from = Math.max(taken, countUpTo(starts, start - 1));
      taken = Math.max(from, countUpTo(starts, end - 1));
      return items.slice(from, taken);
    });
}
