import { unifiedLines } from '../../diff/unified.ts';
import { describeAttribute } from '../../machine-config/compare-entry.ts';
import type { ConfigChange, ConfigComparison } from '../../machine-config/diff.ts';
import {
  describeCaveats,
  describeDisruption,
  describeSource,
  describeTerm,
  titleOfEntry,
} from '../../machine-config/wording.ts';
import { counted } from '../../text/words.ts';
import type { Block, ListItem } from '../document.ts';
import { chainOf, type Story } from '../story.ts';
import { clipped, few, headed, list, paragraph } from './blocks.ts';

const CHANGES_SHOWN = 8;
const DIFFS_SHOWN = 5;
const TERMS_SHOWN = 6;
const DIFF_LINES = 24;
const LONGEST_LINE = 200;
const SHORTEST_TELLING_LINE = 12;

/** The config that the failing node or pool is moving to. What the evidence speaks of comes first. */
export function configBlocks(story: Story): Block[] {
  const { comparison } = story;
  if (!comparison) return [];
  const { diff } = comparison;
  const evidence = chainOf(story)
    .flatMap((finding) => [finding.title, ...finding.evidence.map(({ text }) => text)])
    .join('\n');
  const isNamed = (change: ConfigChange): boolean =>
    change.group === 'os'
      ? comparison
          .entry(change.key, false)
          .rows.some(({ changed, right }) => changed && isQuoted(right?.text.trim() ?? '', evidence))
      : change.group === 'content' && isQuoted(change.name, evidence);
  const named = new Set(diff.changes.filter(isNamed));
  const notable = [...named, ...diff.changes.filter((change) => change.group !== 'digests' && !named.has(change))];
  const items = notable.map((change, position) =>
    changeItem(change, comparison, named.has(change), position < DIFFS_SHOWN),
  );
  const digests = diff.changes.length - notable.length;
  const { headline, reason } = describeDisruption(diff);
  return headed(2, 'The pending config change', [
    paragraph(`From ${diff.from} to ${diff.to}.`),
    paragraph([reason, ...describeCaveats(diff)].join(' '), headline),
    ...list([
      ...few(items, CHANGES_SHOWN, 'change'),
      ...(digests > 0 ? [`Only image digests differ in ${counted(digests, 'more entry', 'more entries')}.`] : []),
    ]),
  ]);
}

function isQuoted(text: string, evidence: string): boolean {
  return text.length >= SHORTEST_TELLING_LINE && evidence.includes(text);
}

function changeItem(change: ConfigChange, comparison: ConfigComparison, isNamed: boolean, withDiff: boolean): ListItem {
  const title = `${titleOfEntry(change)}:`;
  if (!withDiff)
    return { lead: title, text: [change.change, describeSource(change.origin)].filter(Boolean).join(', ') };
  const { rows, attributes, terms } = comparison.entry(change.key, false);
  const changed = attributes.filter(({ before, after }) => change.change === 'modified' && before !== after);
  const details = [change.change, ...changed.map(describeAttribute), describeSource(change.origin)].filter(Boolean);
  const lines = rows.some((row) => row.changed) ? withLittleContext(unifiedLines(rows)) : [];
  // Two digests tell a reader nothing, unless an error quotes one of them.
  const isWorthShowing = lines.length > 0 && (isNamed || !change.kind.endsWith('Image'));
  const text = clipped(lines.join('\n'), DIFF_LINES, LONGEST_LINE);
  return {
    lead: title,
    text: `${details.join(', ')}.${isNamed ? ' The error names it.' : ''}`,
    children: [
      ...list(terms.length <= TERMS_SHOWN ? terms.map(describeTerm) : []),
      ...(isWorthShowing ? [{ type: 'code', language: 'diff', text } as const] : []),
    ],
  };
}

/** Keeps one unchanged line on either side of a change. */
function withLittleContext(lines: string[]): string[] {
  const isChange = (position: number): boolean => /^[+-]/.test(lines[position] ?? '');
  const kept = lines.flatMap((line, position) =>
    !line.startsWith('@@') && [position - 1, position, position + 1].some(isChange) ? { line, position } : [],
  );
  return kept.flatMap(({ line, position }, at) =>
    position - (kept[at - 1]?.position ?? position) > 1 ? ['@@ … @@', line] : line,
  );
}
