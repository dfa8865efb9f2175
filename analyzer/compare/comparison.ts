import { clusterConflict, headlineOf } from '../diagnosis/headline.ts';
import { datedTime } from '../objects/collection-time.ts';
import { describeInventory } from '../objects/inventory.ts';
import { formatDuration, MINUTE } from '../text/time.ts';
import { capitalised, counted, listed } from '../text/words.ts';
import { compareFindings, countAlarms, type Fate, type FindingChange } from './findings.ts';
import {
  compareNodes,
  compareOperators,
  comparePools,
  compareVersions,
  type ComparedRow,
  type Difference,
  type Trend,
} from './rows.ts';
import type { CompareSide, Pair } from './side.ts';

export const PARTS = ['operators', 'nodes', 'pools'] as const;
type Part = (typeof PARTS)[number];

/** `rows` is empty, and `lacking` says why, unless both snapshots have some. */
export interface ComparedPart {
  rows: ComparedRow[];
  lacking: string | null;
}

export interface Comparison extends Record<Part, ComparedPart> {
  areDifferentClusters: boolean;
  /** The answer in a sentence. */
  outcome: string;
  /** What to bear in mind when reading it. */
  cautions: string[];
  findings: FindingChange[];
  versions: Difference[];
}

/** Between two clusters nothing comes or goes. */
export function fateWord(fate: Fate, areDifferentClusters: boolean): string {
  const words = areDifferentClusters
    ? { new: 'Only in second', remaining: 'In both', gone: 'Only in first' }
    : { new: 'New', remaining: 'Remaining', gone: 'Gone' };
  return fate === 'unknown' ? 'Cannot tell' : words[fate];
}

export const TREND_WORDS: Record<Trend, string> = {
  worse: 'Worse',
  better: 'Better',
  changed: 'Changed',
  'only-before': 'Only in first',
  'only-after': 'Only in second',
  same: 'Same',
};

export function compareSnapshots(sides: Pair<CompareSide>): Comparison {
  const { before, after } = sides;
  const conflict = clusterConflict(headlineOf(before), headlineOf(after));
  const areDifferentClusters = conflict !== null;
  const clusters = { before: before.cluster, after: after.cluster };
  const findings = compareFindings(sides, areDifferentClusters);
  const part = (name: Part, rows: ComparedRow[]): ComparedPart => {
    const [inBefore, inAfter] = [clusters.before[name].length > 0, clusters.after[name].length > 0];
    if (inBefore && inAfter) return { rows, lacking: null };
    const which = inBefore ? 'The second snapshot has no' : inAfter ? 'The first snapshot has no' : 'Neither has any';
    return { rows: [], lacking: `${which} ${name}.` };
  };
  return {
    areDifferentClusters,
    outcome: outcomeOf(findings, areDifferentClusters),
    cautions: cautionsOf(sides, conflict),
    findings,
    versions: compareVersions(clusters),
    operators: part('operators', compareOperators(clusters)),
    nodes: part('nodes', compareNodes(clusters, areDifferentClusters)),
    pools: part('pools', comparePools(clusters)),
  };
}

function outcomeOf(findings: FindingChange[], areDifferentClusters: boolean): string {
  const counts = countAlarms(findings);
  const [gone, remaining, added] = areDifferentClusters
    ? ['only in the first', 'in both', 'only in the second']
    : ['gone', 'still there', 'new'];
  const parts = (
    [
      [counts.gone, gone],
      [counts.remaining, remaining],
      [counts.new, added],
    ] as const
  ).filter(([count]) => count > 0);
  const told = parts.map(([count, words], position) =>
    position === 0
      ? `${counted(count, 'problem is', 'problems are')} ${words}`
      : `${count} ${count === 1 ? 'is' : 'are'} ${words}`,
  );
  const untold =
    counts.unknown > 0 &&
    `The second snapshot lacks the data to tell about ${counted(counts.unknown, told.length > 0 ? 'other' : 'problem')}.`;
  const { new: unproven } = countAlarms(findings.filter(({ note }) => note));
  const doubt =
    unproven > 0 &&
    `The first could not have shown ${unproven === counts.new && told.length === 1 ? (unproven === 1 ? 'it' : 'them') : `${unproven} of them`}.`;
  return (
    [told.length > 0 && `${capitalised(listed(told))}.`, doubt, untold].filter(Boolean).join(' ') ||
    'Neither snapshot shows a problem.'
  );
}

function cautionsOf({ before, after }: Pair<CompareSide>, conflict: string | null): string[] {
  const [earlier, later] = [before, after].map(({ cluster: { collected } }) =>
    collected?.basis === 'lower-bound' ? null : datedTime(collected),
  );
  const lead = earlier && later ? earlier - later : 0;
  const lost = (side: CompareSide, other: CompareSide): string[] =>
    describeInventory(side.held).lacks.filter((noun) => describeInventory(other.held).holds.includes(noun));
  const ofSide = (name: string, side: CompareSide, other: CompareSide): (string | false)[] => [
    side.completion?.state === 'incomplete' && `The ${name} snapshot is incomplete. ${side.completion.reason}`,
    lost(side, other).length > 0 && `The ${name} snapshot has no ${listed(lost(side, other), 'or')}.`,
  ];
  return [
    conflict !== null && `These are different clusters: ${conflict}.`,
    conflict === null && !isOneCluster(before, after) && 'Nothing in them shows whether they are of the same cluster.',
    !conflict && lead >= MINUTE && `The second snapshot was collected ${formatDuration(lead)} before the first.`,
    ...ofSide('first', before, after),
    ...ofSide('second', after, before),
  ].filter((caution) => caution !== false);
}

function isOneCluster({ cluster: before }: CompareSide, { cluster: after }: CompareSide): boolean {
  const names = new Set(before.nodes.map(({ name }) => name));
  const id = before.version?.clusterId;
  return (Boolean(id) && id === after.version?.clusterId) || after.nodes.some(({ name }) => names.has(name));
}
