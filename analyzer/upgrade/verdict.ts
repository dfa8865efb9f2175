import type { Citation } from '../objects/citation.ts';
import { shortVersion } from '../objects/version.ts';
import { counted, listed, withVisibleControls } from '../text/words.ts';
import type { Detail, Result } from './checks/check.ts';

export interface Check {
  id: string;
  title: string;
  result: Result;
  /** What was found fine, or what was not collected. Empty if the details say it all. */
  summary: string;
  /** The gravest first. */
  details: Detail[];
  /** What to do about a block or a warning. */
  advice: string | null;
  /** Also set beside a block or a warning, if what is missing could hide more. */
  lacksData: boolean;
  /** The command that collects what is missing. */
  collect: string | null;
  /** For a pass. */
  evidence: Citation | null;
}

/** Whether a cluster can take an update, as it stood when it was collected. Secrets are masked. */
export interface Readiness {
  from: string | null;
  /** A whole or a minor version. Null if neither the cluster's version nor a target is known. */
  to: string | null;
  /** The gravest result of any check, and at best `unknown` if one lacks data. */
  verdict: Result;
  headline: string;
  checks: Check[];
}

export const RESULT_WORDS: Record<Result, string> = {
  block: 'Blocks',
  unknown: 'Not known',
  warn: 'Warning',
  pass: 'Passed',
};

export function describeVerdict(verdict: Result, to: string | null, checks: Check[]): string {
  const count = (result: Result): number => checks.filter((check) => check.result === result).length;
  const goal = to === null ? 'to upgrade' : `for ${shortVersion(to)}`;
  if (verdict === 'pass') return `Ready ${goal}: all ${checks.length} checks passed`;
  const lacking = checks.filter(({ lacksData }) => lacksData).length;
  const tally = [
    count('block') > 0 ? counted(count('block'), 'blocker') : 'no blocker found',
    count('warn') > 0 && counted(count('warn'), 'warning'),
    lacking > 0 && `${counted(lacking, 'check')} short of data`,
  ].filter((part) => part !== false);
  const lead = { block: 'Not ready', unknown: 'Not known to be ready', warn: 'Ready' }[verdict];
  return `${lead} ${goal}: ${listed(tally)}`;
}

export function gravestFirst(checks: Check[]): Check[] {
  const order: Result[] = ['block', 'warn', 'unknown', 'pass'];
  return checks.toSorted((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
}

const DETAILS_TOLD = 10;

/** A check's findings as sentences, the first few of them. */
export function sentencesOf({ details, summary, result }: Check, most = DETAILS_TOLD): string[] {
  const more = details.length > most ? [`And ${details.length - most} more.`] : [];
  const told = [...details.slice(0, most).map(({ text }) => text), ...more];
  return (result === 'pass' ? [summary, ...told] : [...told, summary]).filter(Boolean);
}

export function readinessLines(
  { headline, checks }: Readiness,
  mark = (_: Result, word: string): string => word,
): string[] {
  const indented = (text: string): string => withVisibleControls(`${' '.repeat(9)}${text}`);
  return [
    withVisibleControls(`${headline}.`),
    '',
    ...gravestFirst(checks).flatMap((check) => [
      `${mark(check.result, check.result.toUpperCase().padEnd(9))}${check.title}`,
      ...sentencesOf(check).map(indented),
      ...(check.advice ? [indented(`To do: ${check.advice}`)] : []),
      ...(check.collect ? [indented(`Collect: ${check.collect}`)] : []),
    ]),
  ];
}
