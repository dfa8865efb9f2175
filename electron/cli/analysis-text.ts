import { fateLabel } from '#analyzer/casework/decisions.ts';
import { judge, judgedLabel, type Judged } from '#analyzer/casework/judge.ts';
import { isAlarm, rootsOf, stepsInOrder, symptomsOf } from '#analyzer/diagnosis/finding.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { isTicket, ticketOf, type TicketFailure } from '#analyzer/diagnosis/ticket.ts';
import { firstSeen, RISK_LABELS, VERDICT_LABELS, whereIs } from '#analyzer/diagnosis/wording.ts';
import { clusterFacts } from '#analyzer/summary/cluster-facts.ts';
import { describeNoCause } from '#analyzer/summary/sections/causes.ts';
import { cutAround } from '#analyzer/text/excerpt.ts';
import { counted, listed } from '#analyzer/text/words.ts';
import type { OutgoingReport } from '../service/local/outgoing.ts';
import { plain, styled, tell } from './terminal.ts';

const EVIDENCE_SHOWN = 3;
const OBJECTS_NAMED = 3;
const EVIDENCE_LENGTH = 320;
const PROBLEMS_SHOWN = 20;

export function analysisLines(diagnosed: OutgoingReport): string[] {
  const judgement = judge(diagnosed.findings, diagnosed.verdicts, diagnosed.causes);
  const report = { ...diagnosed, findings: judgement.findings };
  const roots = rootsOf(report.findings) as Judged[];
  const quiet = describeNoCause({ report, judgement });
  const notes = report.findings.filter((finding) => !isAlarm(finding));
  return [
    styled('bold', report.label),
    ...clusterFacts(report.cluster).map(([label, value]) => plain(`  ${`${label}:`.padEnd(14)}${value}`)),
    ...diagnosed.causes.flatMap((cause) =>
      cause.fate
        ? section(
            `Cause of the case: ${cause.finding.title}`,
            [plain(`  ${fateLabel(cause)}. ${cause.fate.detail}`)],
            '',
          )
        : [],
    ),
    ...(roots.length === 0 ? ['', styled('bold', quiet.headline), plain(`  ${quiet.detail}`)] : []),
    ...roots.flatMap((finding, position) => findingLines(finding, position === 0, report)),
    ...section(
      'Dismissed',
      judgement.dismissed.map(({ title }) => plain(`  ${title}`)),
      '',
    ),
    ...section(
      'Information',
      notes.map(({ title }) => plain(`  ${title}`)),
      '',
    ),
    ...(report.unchecked.length > 0
      ? [
          '',
          styled(
            'dim',
            `${counted(report.unchecked.length, 'signature')} could not be checked, for lack of ${listed(report.lacking)}.`,
          ),
        ]
      : []),
  ];
}

export function warnOfProblems({ problems }: SnapshotReport): void {
  for (const { source, message } of problems.slice(0, PROBLEMS_SHOWN)) tell(`warning: ${source}: ${message}`);
  if (problems.length > PROBLEMS_SHOWN)
    tell(`warning: ${problems.length - PROBLEMS_SHOWN} more problems; analyze --json lists them all`);
}

function section(title: string, lines: string[], indent = '  '): string[] {
  return lines.length > 0 ? ['', indent + styled('bold', title), ...lines] : [];
}

function chainLines({ chain }: Judged): string[] {
  return stepsInOrder(chain).flatMap(({ step: { objects, count, state, evidence }, depth }) => {
    const indent = `    ${'  '.repeat(Math.max(0, depth - 1))}`;
    const names = [
      ...objects.slice(0, OBJECTS_NAMED).map(({ name }) => name),
      ...(count > OBJECTS_NAMED ? [`${count - OBJECTS_NAMED} more`] : []),
    ];
    const quoted =
      evidence &&
      cutAround(evidence.text, evidence.highlight, EVIDENCE_LENGTH / 2)
        .text.trim()
        .replace(/\s+/g, ' ');
    return [
      plain(`${indent}${depth > 0 ? '└ ' : ''}${objects[0]?.kind} ${listed(names)}${state && `: ${state}`}`),
      ...(quoted ? [styled('dim', `${indent}${depth > 0 ? '  ' : ''}  ${quoted}`)] : []),
    ];
  });
}

function findingLines(finding: Judged, isFirst: boolean, report: SnapshotReport): string[] {
  const standing = [finding.severity, firstSeen(finding, report), `${finding.confidence.level} confidence`]
    .filter(Boolean)
    .join(', ');
  const command = (text: string | null): string[] =>
    text ? text.split('\n').map((line) => styled('cyan', `      ${line}`)) : [];
  return [
    '',
    styled(
      ['bold', finding.severity === 'critical' ? 'red' : 'yellow'],
      `${judgedLabel(finding, isFirst)}: ${finding.title}`,
    ),
    styled('dim', `  ${standing}`),
    plain(`  ${finding.meaning}`),
    ...section(
      'Evidence',
      finding.evidence
        .slice(0, EVIDENCE_SHOWN)
        .flatMap((piece) => [
          styled('dim', `    ${whereIs(piece)}`),
          plain(cutAround(piece.text, piece.highlight, EVIDENCE_LENGTH).text.trim().replace(/^/gm, '      ')),
        ]),
    ),
    ...section('From cause to impact', finding.chain.length > 1 ? chainLines(finding) : []),
    ...section(
      'What follows from it',
      symptomsOf(finding, report.findings).map(({ finding: symptom, depth }) =>
        plain(`    ${'  '.repeat(depth)}└ ${symptom.title}`),
      ),
    ),
    ...section(
      'What to do',
      finding.remedies.flatMap((remedy) => [
        plain(`    [${RISK_LABELS[remedy.risk]}] ${remedy.text}`),
        ...remedy.preconditions.map(({ text, verdict }) =>
          plain(`      Only if ${text} (${VERDICT_LABELS[verdict]}).`),
        ),
        ...(remedy.scope ? [plain(`      ${remedy.scope} To check:`), ...command(remedy.recheck)] : []),
        ...(remedy.scope && remedy.command ? [plain('      Then:')] : []),
        ...command(remedy.command),
      ]),
    ),
    ...section(
      'Ask the customer for',
      finding.collect.flatMap((request) => [plain(`    ${request.text}`), ...command(request.command)]),
    ),
  ];
}

/** What stands before the parts of a text that shows several clusters or times. */
export function ticketLines(reports: OutgoingReport[]): string[] {
  if (!isTicket(reports)) return [];
  const { failures, quiet } = ticketOf(reports);
  const named = (parts: TicketFailure['parts']): string =>
    `${parts.length > 1 ? 'Parts' : 'Part'} ${listed(parts.map(({ position }) => String(position)))}`;
  return [
    styled('bold', `The whole ticket: ${reports.length} clusters or times`),
    ...failures.flatMap(({ parts, title, followsFrom }) => [
      plain(`  ${named(parts)}: ${title}`),
      ...(followsFrom ? [plain(`    ${followsFrom.reason}`)] : []),
    ]),
    ...(quiet.length > 0 ? [plain(`  ${named(quiet)}: no failure`)] : []),
    '',
  ];
}
