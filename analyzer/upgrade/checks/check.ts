import type { Graph } from '../../graph/graph.ts';
import type { AlertReport } from '../../health/alerts.ts';
import type { Located } from '../../manifests/refs.ts';
import { citeField, type Citation } from '../../objects/citation.ts';
import { conditionField, type Condition } from '../../objects/conditions.ts';
import type { KnownRisks } from '../risks.ts';
import type { UpgradeStatus } from '../status.ts';

/** The gravest first. What is not known outranks a warning, since it may hide a block. */
export const RESULTS = ['block', 'unknown', 'warn', 'pass'] as const;
export type Result = (typeof RESULTS)[number];

/** One object or line that bears on a check. With `pass`, it is worth knowing and does no harm. */
export interface Detail {
  result: Exclude<Result, 'unknown'>;
  text: string;
  evidence: Citation | null;
}

export interface Outcome {
  details: Detail[];
  /** What was looked at and found fine. It is told only if nothing is wrong. */
  fine: string;
  /** Where that can be checked. */
  evidence?: Citation | null;
  /** What is missing for a pass, and the command that collects it. */
  gap: { text: string; command: string | null } | null;
}

/** The update in question. Minor versions are counted as `minorOf` does, and are null if the version is not known. */
export interface Step {
  from: string | null;
  /** Null unless a whole version was given. */
  to: string | null;
  fromMinor: number | null;
  toMinor: number | null;
  /** True only if it is known to stay within one minor version. */
  isPatch: boolean;
}

export interface Subject {
  graph: Graph;
  step: Step;
  status: UpgradeStatus;
  alerts: AlertReport;
  /** Null without risk data or a whole target version. */
  known: KnownRisks | null;
}

export function detailOf(result: Detail['result'], lead: string, owner: Located, condition: Condition): Detail {
  const { field, text } = conditionField(condition);
  return { result, text: `${lead}: ${text}`, evidence: citeField(owner, ...field) };
}

export function gapOf(isMissing: boolean, text: string, command: string | null): Outcome['gap'] {
  return isMissing ? { text, command } : null;
}
