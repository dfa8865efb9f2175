import type { ObjectRef } from '../manifests/refs.ts';
import type { ConfigPair } from '../objects/configs.ts';
import type { FieldPath } from '../text/json.ts';

export const SEVERITIES = ['critical', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export function lesser(a: Severity, b: Severity): Severity {
  return SEVERITIES.indexOf(a) > SEVERITIES.indexOf(b) ? a : b;
}

export const RISKS = ['read-only', 'low', 'high', 'do-not'] as const;
export type Risk = (typeof RISKS)[number];

export type Verdict = 'met' | 'not-met' | 'unknown';

/** Customer text with its secrets masked, and the part of it that matched. */
export interface Excerpt {
  text: string;
  highlight: [start: number, end: number] | null;
}

/** A line of a file, or a field of an object in that file. */
export interface Evidence extends Excerpt {
  source: string;
  line: number | null;
  object: ObjectRef | null;
  field: FieldPath | null;
  /** How many lines of the file say the same. */
  count: number;
}

export interface Remedy {
  text: string;
  risk: Risk;
  command: string | null;
  preconditions: { text: string; verdict: Verdict }[];
  /** For a high risk: the cluster and the time for which the verdicts hold, and the commands that check them again. */
  scope: string | null;
  recheck: string | null;
}

/** Something to ask the customer for. */
export interface Request {
  text: string;
  command: string | null;
}

export interface Finding {
  /** The signature and its subject, so that it is the same after every rebuild. */
  id: string;
  signature: string;
  title: string;
  area: string;
  severity: Severity;
  role: 'cause' | 'symptom';
  /** `specific` gives a reason, `broad` only says what fails, and `advisory` matters for a later upgrade. */
  kind: 'specific' | 'broad' | 'advisory' | 'unrecognised';
  /** Its signature's id and tags, and those of the causes that can explain it. */
  names: string[];
  mayFollowFrom: string[];
  /** Whether it rests on pasted text. */
  pasted: boolean;
  /** `passing` is within the time that a normal rollout takes; `history` has cleared or does no harm now. */
  status: 'current' | 'passing' | 'history';
  explainedBy: string | null;
  /** Why it was linked to the finding that explains it. */
  linkReason: string | null;
  confidence: { level: 'high' | 'medium' | 'low'; reason: string };
  since: number | null;
  meaning: string;
  harmless: string | null;
  /** What it concerns. */
  objects: ObjectRef[];
  /** The config change that its node or pool is in the middle of. */
  configStep: ConfigPair | null;
  /** Strongest first. */
  evidence: Evidence[];
  remedies: Remedy[];
  collect: Request[];
  references: { title: string; url: string }[];
}

export interface Diagnosis {
  /** The likeliest root cause first. */
  findings: Finding[];
  /** Signatures that could not run, because this snapshot lacks what they read. */
  unchecked: string[];
  /** What they lacked, in words. */
  lacking: string[];
}

export function isAlarm(finding: Finding): boolean {
  return finding.severity !== 'info';
}

/** All that follows from a finding, depth first. */
export function symptomsOf(cause: Finding, findings: Finding[], depth = 0): { finding: Finding; depth: number }[] {
  return findings
    .filter((finding) => finding.explainedBy === cause.id)
    .flatMap((finding) => [{ finding, depth }, ...symptomsOf(finding, findings, depth + 1)]);
}

/** The warnings that no other finding explains. */
export function rootsOf(findings: Finding[]): Finding[] {
  return findings.filter((finding) => isAlarm(finding) && finding.explainedBy === null);
}
