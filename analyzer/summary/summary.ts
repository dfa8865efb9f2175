import type { ConfigPair } from '../cluster/configs.ts';
import { describeHoldings } from '../cluster/holdings.ts';
import { isAlarm, rootsOf, type Finding } from '../diagnosis/finding.ts';
import { cutAround } from '../diagnosis/excerpt.ts';
import { describeQuiet, firstSeen, RISK_LABELS, roleLabel, VERDICT_LABELS, whereIs } from '../diagnosis/wording.ts';
import { unifiedLines } from '../diff/unified.ts';
import type { ConfigComparison } from '../machine-config/diff.ts';
import {
  describeAttribute,
  describeCaveats,
  describeDisruption,
  describeSource,
  describeTerm,
  titleOfEntry,
} from '../machine-config/wording.ts';
import { maskSecrets } from '../redaction/mask.ts';
import type { SnapshotReport } from '../snapshot/report.ts';
import { capitalised, counted, listed, shortened, unique } from '../text/words.ts';
import { clusterFacts } from './cluster-facts.ts';
import type { Block, ListItem } from './document.ts';

const EVIDENCE_SHOWN = 2;
const EVIDENCE_LENGTH = 500;
const DIFF_LINES_SHOWN = 30;
const CHANGES_SHOWN = 12;
const TERMS_SHOWN = 8;
const PROBLEMS_SHOWN = 10;

/** The summary of one snapshot. Evidence and config text arrive with their secrets masked. */
export function buildSummary(report: SnapshotReport, compare: (step: ConfigPair) => ConfigComparison): Block[] {
  const roots = rootsOf(report.findings);
  const quiet = describeQuiet(report);
  const step = roots.find((finding) => finding.configStep)?.configStep;
  const notes = report.findings.filter((finding) => !isAlarm(finding) && finding.status !== 'history');
  return [
    { type: 'heading', level: 1, text: report.caseName },
    {
      type: 'facts',
      rows: [...clusterFacts(report.cluster), ['Based on', `snapshot ${report.number}, ${report.label}`]],
    },
    ...(roots.length === 0 ? section(2, quiet.headline, [{ type: 'paragraph', text: quiet.detail }]) : []),
    ...roots.flatMap((finding, position) => findingBlocks(finding, position === 0, report)),
    ...(step ? configBlocks(compare(step)) : []),
    ...section(2, 'Also worth knowing', list(notes.map(({ title }) => ({ text: title })))),
    ...section(2, 'What could not be checked', list(gaps(report))),
  ];
}

function section(level: 2 | 3, text: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: 'heading', level, text }, ...blocks] : [];
}

function list(items: ListItem[]): Block[] {
  return items.length > 0 ? [{ type: 'list', items }] : [];
}

function commandBlock(command: string | null): Block[] {
  return command ? [{ type: 'code', language: 'sh', text: command }] : [];
}

function findingBlocks(finding: Finding, isFirst: boolean, report: SnapshotReport): Block[] {
  const standing = [finding.severity, firstSeen(finding, report)].filter(Boolean).join(', ');
  const symptoms = (cause: Finding): Block[] =>
    list(
      report.findings
        .filter(({ explainedBy }) => explainedBy === cause.id)
        .map((symptom) => ({ text: symptom.title, children: symptoms(symptom) })),
    );
  const evidence = finding.evidence.slice(0, EVIDENCE_SHOWN).flatMap((piece): Block[] => [
    { type: 'paragraph', text: whereIs(piece) + (piece.count > 1 ? `, the last of ${piece.count} such lines` : '') },
    { type: 'code', language: 'text', text: cutAround(piece.text, piece.highlight, EVIDENCE_LENGTH).text },
  ]);
  const remedies = finding.remedies.map(({ risk, text, command, preconditions, scope, recheck }) => ({
    lead: `${RISK_LABELS[risk]}:`,
    text,
    children: [
      ...list(
        preconditions.map((condition) => ({
          text: `Only if ${condition.text} (${VERDICT_LABELS[condition.verdict]}).`,
        })),
      ),
      ...(scope ? [{ type: 'paragraph' as const, text: `${scope} To check:` }, ...commandBlock(recheck)] : []),
      ...(scope && command ? [{ type: 'paragraph' as const, text: 'Then:' }] : []),
      ...commandBlock(command),
    ],
  }));
  return section(2, `${roleLabel(finding, isFirst)}: ${finding.title}`, [
    { type: 'paragraph', text: finding.meaning },
    {
      type: 'paragraph',
      text: `${capitalised(standing)}. Confidence is ${finding.confidence.level}: ${finding.confidence.reason}.`,
    },
    ...section(3, 'Evidence', evidence),
    ...section(3, 'What follows from it', symptoms(finding)),
    ...section(3, 'What to do', list(remedies)),
    ...section(
      3,
      'What to collect next',
      list(finding.collect.map(({ text, command }) => ({ text, children: commandBlock(command) }))),
    ),
    ...section(3, 'References', list(finding.references.map(({ title, url }) => ({ text: title, link: url })))),
  ]);
}

function configBlocks({ diff, entry }: ConfigComparison): Block[] {
  const { headline, reason } = describeDisruption(diff);
  const notable = diff.changes.filter(({ group }) => group !== 'digests');
  const digests = diff.changes.filter(({ group }) => group === 'digests');
  const items = notable.slice(0, CHANGES_SHOWN).map((change): ListItem => {
    const { rows, attributes, terms } = entry(change.key, false);
    const changed = attributes.filter(({ before, after }) => change.change === 'modified' && before !== after);
    const lines = rows.some((row) => row.changed) ? unifiedLines(rows).map((line) => shortened(line, 200)) : [];
    const shown =
      lines.length > DIFF_LINES_SHOWN
        ? [...lines.slice(0, DIFF_LINES_SHOWN), `@@ ${lines.length - DIFF_LINES_SHOWN} more lines @@`]
        : lines;
    const details = [
      change.change,
      ...changed.map(describeAttribute),
      ...(change.origin.source ? [describeSource(change.origin)] : []),
    ];
    return {
      text: `${titleOfEntry(change)}: ${details.join(', ')}`,
      children: [
        ...list(terms.length <= TERMS_SHOWN ? terms.map((term) => ({ text: describeTerm(term) })) : []),
        ...(shown.length > 0 ? [{ type: 'code', language: 'diff', text: shown.join('\n') } as const] : []),
      ],
    };
  });
  return section(2, 'The pending config change', [
    { type: 'paragraph', text: `From ${diff.from} to ${diff.to}.` },
    { type: 'paragraph', lead: headline, text: [reason, ...describeCaveats(diff)].join(' ') },
    ...list([
      ...items,
      ...(notable.length > items.length ? [{ text: `${counted(notable.length - items.length, 'more change')}.` }] : []),
      ...(digests.length > 0 ? [{ text: `Only image digests differ in ${listed(digests.map(titleOfEntry))}.` }] : []),
    ]),
  ]);
}

function gaps({ held, unchecked, lacking, problems }: SnapshotReport): ListItem[] {
  const lacks = unique([...describeHoldings(held).lacks, ...lacking]);
  return [
    ...(lacks.length > 0 ? [`This snapshot has no ${listed(lacks, 'or')}.`] : []),
    ...(unchecked.length > 0 ? [`${counted(unchecked.length, 'signature')} could not be checked in full.`] : []),
    ...problems.slice(0, PROBLEMS_SHOWN).map(({ source, message }) => maskSecrets(`${source}: ${message}`)),
    ...(problems.length > PROBLEMS_SHOWN
      ? [`${counted(problems.length - PROBLEMS_SHOWN, 'more file')} could not be read in full.`]
      : []),
  ].map((text) => ({ text }));
}
