import { countUpTo } from '../restore/clean.ts';
import type { LooseLine, Placed } from '../scan.ts';
import { isCommentHead } from '../ticket.ts';
import { areOtherClusters, contradict, diverge, overlap } from './disagree.ts';
import { cutAtRecovery, DISCUSSION, withoutEarlierPolls } from './polls.ts';
import { Profile } from './profile.ts';

/** Blocks of one terminal session that agree with each other. */
interface Run {
  first: Placed;
  end: number;
  profile: Profile;
  /** True for the polls after a recovery. */
  isNewState?: boolean;
}

/** Where the text passes to a state, counted from 0 in order of appearance. */
interface Turn {
  start: number;
  state: number;
}

/** How many states back a ticket may return to a cluster. */
const MEMORY = 10;

export function splitStates(placed: Placed[], loose: LooseLine[]): Turn[] {
  const states: Profile[] = [];
  const turns: Turn[] = [{ start: 0, state: 0 }];
  const starts = loose.map(({ start }) => start);
  let [current, end] = [0, 0];
  for (const run of runsOf(placed)) {
    const previous = states[current];
    const state = previous ? stateFor(run, states, current) : 0;
    if (previous && state !== current) {
      const between = loose.slice(countUpTo(starts, end - 1), countUpTo(starts, run.first.lead));
      turns.push({ start: boundary(between, end, run, previous), state });
    }
    (states[state] ??= new Profile()).absorb(run.profile);
    [current, end] = [state, run.end];
  }
  return turns;
}

function runsOf(placed: Placed[]): Run[] {
  const runs: Run[] = [];
  const bySeries = Map.groupBy(placed, ({ series }) => series);
  for (const block of placed) {
    if (block.series !== undefined) {
      const series = bySeries.get(block.series) ?? [];
      if (series[0] === block) runs.push(...cutAtRecovery(series).map(runOfPolls));
      continue;
    }
    let run = runs.at(-1);
    if (!run || block.prose > 0 || contradict(run.profile, block.profile)) {
      run = { first: block, end: 0, profile: new Profile() };
      runs.push(run);
    }
    run.profile.absorb(block.profile);
    run.end = block.output.end;
  }
  return runs;
}

function runOfPolls(polls: Placed[], position: number): Run {
  const profile = new Profile();
  for (const block of withoutEarlierPolls(polls)) profile.absorb(block.profile);
  return { first: polls[0] as Placed, end: polls.at(-1)?.output.end ?? 0, profile, isNewState: position > 0 };
}

function stateFor({ first, profile, isNewState }: Run, states: Profile[], current: number): number {
  if (isNewState) return states.length;
  const fits = (state: Profile): boolean => !contradict(state, profile) && !diverge(state, profile);
  const present = states[current];
  if (!present) return current;
  const isFar = first.inNewComment || first.prose > DISCUSSION;
  // Nothing ties a healthy table to errors that were logged in another part of the ticket, and it would refute them.
  const wouldHide = isFar && present.hasLogs && !present.showsHealth && profile.showsHealth && !profile.showsFailure;
  if (fits(present) && !wouldHide) return current;
  if (!areOtherClusters(present, profile)) return states.length;

  const from = Math.max(0, states.length - MEMORY);
  const isSameCluster = (state: Profile): boolean =>
    (['clusterIds', 'domains', 'masters'] as const).some((mark) => overlap(state[mark], profile[mark]));
  const earlier = states.slice(from).findLastIndex(isSameCluster);
  const candidate = earlier === -1 ? undefined : states[from + earlier];
  return candidate && fits(candidate) ? from + earlier : states.length;
}

/** Divides the prose between two states: at a comment's head, by what it names, or else in the middle. */
function boundary(between: LooseLine[], from: number, { first, profile }: Run, previous: Profile): number {
  const head = between.findLast(({ text, quoted }) => !quoted && isCommentHead(text) && !text.startsWith('(In reply'));
  if (head) return head.start;
  const names = (line: LooseLine, own: Profile, other: Profile): boolean =>
    (line.text.match(/[\w.-]*\w/g) ?? []).some((word) =>
      (['releases', 'domains', 'nodes', 'configs'] as const).some(
        (mark) => own[mark].has(word) && !other[mark].has(word),
      ),
    );
  const lastOfOld =
    between.findLast((line) => names(line, previous, profile) && !names(line, profile, previous))?.start ?? -1;
  const firstOfNew =
    between.find((line) => line.start > lastOfOld && names(line, profile, previous))?.start ?? first.lead;
  const allowed = between.filter(({ start }) => start > lastOfOld && start <= firstOfNew);
  const paragraphs = allowed.filter((line) => line.first && (line.afterBlank || line.collapsed));
  const middle = (from + first.lead) / 2;
  const candidates = (paragraphs.length > 0 ? paragraphs : allowed.slice(0, 1)).map(({ start }) => start);
  // The paragraph just before a command introduces it.
  const before = candidates.filter((start) => start < first.lead);
  return (before.length > 0 ? before : [first.lead]).reduce((best, start) =>
    Math.abs(start - middle) < Math.abs(best - middle) ? start : best,
  );
}
