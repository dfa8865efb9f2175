import { refKey } from '../../manifests/refs.ts';
import type { View } from '../output.ts';
import { countUpTo } from '../restore/clean.ts';
import type { LooseLine, Placed } from '../scan.ts';
import { areFarApart, differ } from './disagree.ts';
import { Profile } from './profile.ts';
import { factsOfView } from './standing.ts';

/** Fewer showings of an object are a before and after, which people want side by side. */
const FEWEST_POLLS = 5;
/** This much prose between two blocks is a discussion, and not a caption. */
export const DISCUSSION = 300;
const SWITCHES_CLUSTER = /\b(?:oc login|use-context|om[cg] use|export KUBECONFIG=|env:KUBECONFIG)/;

/** Marks the blocks of each terminal session that asks one cluster the same again and again. */
export function markPolls(placed: Placed[], loose: LooseLine[]): void {
  for (const [position, session] of sessionsOf(placed, loose).entries()) {
    const showings = new Map<string, number>();
    const numbers = session.map((block) => {
      const keys = keysOf(block);
      const number = 1 + keys.reduce((most, key) => Math.max(most, showings.get(key) ?? 0), 0);
      for (const key of keys) showings.set(key, number);
      return number;
    });
    if (!numbers.some((number) => number >= FEWEST_POLLS)) continue;
    for (const [at, block] of session.entries()) {
      block.series = position;
      const isPolled = keysOf(block).some((key) => showings.get(key) !== 1);
      if (isPolled) block.output.label += `, poll ${numbers[at]}`;
    }
  }
}

/** What a block shows, and in answer to what. */
function keysOf({ output, asked }: Placed): string[] {
  return output.views.map(({ ref }) => `${output.form} ${asked} ${refKey(ref)}`);
}

function sessionsOf(placed: Placed[], loose: LooseLine[]): Placed[][] {
  const sessions: Placed[][] = [];
  const starts = loose.map(({ start }) => start);
  const seen = new Set<string>();
  let [profile, end] = [new Profile(), 0];
  for (const block of placed) {
    const between = loose.slice(countUpTo(starts, end - 1), countUpTo(starts, block.output.start));
    // What a loop prints besides, such as the date or a tool's report, is no discussion.
    const fresh = between.filter(({ text }) => seen.size < seen.add(text.replace(/[\d\s.]+/g, ' ')).size);
    const prose = Math.min(
      block.prose,
      fresh
        .filter(({ text }) => !/\S {2}|[|=-]{3}/.test(text))
        .map(({ text }) => text)
        .join('').length,
    );
    const switches = between.some(({ text }) => SWITCHES_CLUSTER.test(text));
    if (
      sessions.length === 0 ||
      block.inNewComment ||
      prose > DISCUSSION ||
      switches ||
      areFarApart(profile, block.profile)
    ) {
      sessions.push([]);
      profile = new Profile();
    }
    sessions.at(-1)?.push(block);
    profile.absorb(block.profile);
    end = block.output.end;
  }
  return sessions;
}

/** The blocks without what a later poll among them has overtaken. Lines of logs all stay. */
export function withoutEarlierPolls(placed: Placed[]): Placed[] {
  const polledAgain = new Set<string>();
  const latest = new Map<string, Map<string, string>>();
  const stillHolds = (series: number, view: View): boolean => {
    const [key, standing] = [`${series} ${refKey(view.ref)}`, factsOfView(view)];
    const later = latest.get(key);
    if (!later) latest.set(key, standing);
    return !later || !differ(standing, later);
  };
  return placed
    .toReversed()
    .map((block) => {
      const { series, output, profile } = block;
      if (series === undefined) return block;
      const keys = keysOf(block).map((key) => `${series} ${key}`);
      // An object that the later poll no longer lists is gone.
      const isOvertaken = keys.some((key) => polledAgain.has(key));
      for (const key of keys) polledAgain.add(key);
      const views = isOvertaken ? [] : output.views.filter((view) => stillHolds(series, view));
      if (views.length === output.views.length) return block;
      const kept = { ...output, views, lines: isOvertaken ? [] : output.lines };
      return { ...block, output: kept, profile: Profile.of(kept, profile.postedAt) };
    })
    .reverse();
}

/**
 * A series is one state, that of its last poll. If all is well by then, it is cut after the last poll that shows a
 * failure, which would otherwise be hidden.
 */
export function cutAtRecovery(series: Placed[]): Placed[][] {
  const fails = ({ profile }: Placed): boolean => profile.showsFailure;
  const lastFailing = series.findLastIndex(fails);
  if (lastFailing === -1 || withoutEarlierPolls(series).some(fails)) return [series];
  // The cut falls where the next round of commands begins.
  const later = new Set(series.slice(lastFailing + 1).flatMap(keysOf));
  const opening = new Set(series.map(keysOf).find((keys) => keys.some((key) => later.has(key))));
  const next = series.findIndex((block, at) => at > lastFailing && keysOf(block).some((key) => opening.has(key)));
  const cut = next === -1 ? lastFailing + 1 : next;
  return [series.slice(0, cut), series.slice(cut)];
}
