import { caseHeading } from '#analyzer/casework/case-fields.ts';
import { fateLabel, type FollowedCause } from '#analyzer/casework/decisions.ts';
import { describeLikeness, type Precedent } from '#analyzer/casework/precedents.ts';
import type { Finding } from '#analyzer/diagnosis/finding.ts';
import { RISK_LABELS, VERDICT_LABELS, whereIs } from '#analyzer/diagnosis/wording.ts';
import { formatTime, isoTime } from '#analyzer/text/time.ts';
import { capitalised, formatBytes } from '#analyzer/text/words.ts';
import type { ListedCase } from '../service/cases.ts';
import type { Casework } from '../service/casework/api.ts';
import { plain, styled } from './terminal.ts';

interface WholeCase extends Omit<Casework, 'record'> {
  record: ListedCase;
  seenBefore: Precedent[];
}

const isoOrNull = (time: number | null | undefined): string | null => (time ? isoTime(time) : null);

export function caseJson(record: ListedCase): object {
  const { name, number, title, customer, status, tags, resolution, bytes, conclusion } = record;
  return {
    name,
    number,
    title,
    customer,
    status,
    tags,
    resolution,
    createdAt: isoTime(record.createdAt),
    updatedAt: isoTime(record.updatedAt),
    closedAt: isoOrNull(record.closedAt),
    bytes,
    conclusion: conclusion && {
      title: conclusion.title,
      explanation: conclusion.explanation,
      fix: conclusion.fix,
      prevention: conclusion.prevention,
      snapshot: numberOf(record, conclusion.snapshotId) ?? null,
      evidence: conclusion.pinIds,
      explains: conclusion.explains,
      decidedAt: isoTime(conclusion.decidedAt),
    },
    snapshots: record.snapshots.map(({ number, label, importedAt, headline, bytes }) => ({
      number,
      label,
      importedAt: isoTime(importedAt),
      collectedAt: isoOrNull(headline?.collectedAt),
      version: headline?.version ?? null,
      topFinding: headline?.finding?.title ?? null,
      confirmed: headline?.finding?.isConfirmed ?? false,
      bytes,
    })),
  };
}

export function wholeCaseJson({ record, pins, verdicts, seenBefore }: WholeCase): object {
  return {
    schema: 1,
    ...caseJson(record),
    notes: record.notes,
    pins: pins.map(({ id, snapshotId, target, title, text, comment, createdAt }) => ({
      id,
      snapshot: numberOf(record, snapshotId),
      kind: target.kind,
      title,
      text,
      comment,
      createdAt: isoTime(createdAt),
    })),
    verdicts: verdicts.map(({ snapshotId, findingId, finding, verdict, reason, decidedAt }) => ({
      snapshot: numberOf(record, snapshotId),
      finding: findingId,
      signature: finding.signature,
      title: finding.title,
      verdict,
      reason,
      decidedAt: isoTime(decidedAt),
    })),
    seenBefore: seenBefore.map(({ name, status, resolution, version, cause, conclusion }) => ({
      name,
      status,
      resolution,
      version,
      signature: cause.signature,
      confirmed: cause.isConfirmed,
      conclusion: conclusion?.title ?? null,
    })),
  };
}

function indented(text: string, by = '  '): string[] {
  return text === '' ? [] : text.split('\n').map((line) => by + line);
}

function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', styled('bold', title), ...lines.map((line) => plain(`  ${line}`))];
}

export function conclusionLines(cause: FollowedCause, diagnosed: Finding[]): string[] {
  const { title, meaning, evidence, remedies } = cause.finding;
  return [
    styled('bold', `Conclusion: ${title}`),
    ...indented(meaning).map(plain),
    ...(cause.fate ? [plain(`  ${fateLabel(cause)}. ${cause.fate.detail}`)] : []),
    ...section('Evidence', evidence.map(whereIs)),
    ...section(
      'It explains',
      diagnosed.flatMap((finding) => (cause.explains.includes(finding.id) ? finding.title : [])),
    ),
    ...section(
      'What to do',
      remedies.flatMap(({ risk, text, preconditions, command }) => [
        `[${RISK_LABELS[risk]}] ${text}`,
        ...preconditions.map((condition) => `  Only if ${condition.text} (${VERDICT_LABELS[condition.verdict]}).`),
        ...indented(command ?? '', '    '),
      ]),
    ),
  ];
}

export function wholeCaseLines({ record, pins, verdicts, conclusion, seenBefore }: WholeCase): string[] {
  const facts = {
    Name: record.name,
    Customer: record.customer,
    Status: record.closedAt ? `closed on ${formatTime(record.closedAt)}` : record.status,
    Tags: record.tags.join(', '),
    'On disk': formatBytes(record.bytes),
  };
  return [
    styled('bold', caseHeading(record)),
    ...Object.entries(facts).flatMap(([label, value]) => (value ? plain(`  ${label.padEnd(10)}${value}`) : [])),
    ...section(
      'Conclusion',
      conclusion
        ? [
            conclusion.title,
            ...indented(conclusion.explanation),
            ...indented(conclusion.fix && `Fix: ${conclusion.fix}`),
          ]
        : [],
    ),
    ...section('How it ended', indented(record.resolution, '')),
    ...section(
      'Snapshots',
      record.snapshots.flatMap(({ number, label, headline, bytes }) => [
        `${number}. ${[label, headline?.version, formatBytes(bytes)].filter(Boolean).join(', ')}`,
        ...indented(headline?.finding?.title ?? '', '   '),
      ]),
    ),
    ...section(
      'Verdicts',
      verdicts.flatMap(({ snapshotId, findingId, finding, verdict, reason }) => [
        `${capitalised(verdict)}: ${finding.title} (snapshot ${numberOf(record, snapshotId)}, ${findingId})`,
        ...indented(reason),
      ]),
    ),
    ...section(
      'Pins',
      pins.flatMap(({ id, snapshotId, title, text, comment }) => [
        `${id.slice(0, 8)} ${title} (snapshot ${numberOf(record, snapshotId)})`,
        ...indented(comment),
        ...indented(text, '  | '),
      ]),
    ),
    ...section(
      'Seen before',
      seenBefore.flatMap((precedent) => [
        `${precedent.heading} (${precedent.status}, ${describeLikeness(precedent).toLowerCase()})`,
        ...indented([precedent.conclusion?.title, precedent.conclusion?.fix].filter(Boolean).join('\n')),
        ...indented(precedent.resolution),
      ]),
    ),
    ...section('Notes', indented(record.notes.trimEnd(), '')),
  ];
}

function numberOf({ snapshots }: ListedCase, snapshotId: string | null): number | undefined {
  return snapshots.find(({ id }) => id === snapshotId)?.number;
}
