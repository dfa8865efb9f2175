import type { ObjectRef } from '../manifests/refs.ts';
import type { Health } from '../objects/conditions.ts';
import type { ConfigPair } from '../objects/configs.ts';
import type { Excerpt } from '../text/excerpt.ts';
import type { FieldPath } from '../text/json.ts';

export const SEVERITIES = ['critical', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export function lesser(a: Severity, b: Severity): Severity {
  return SEVERITIES.indexOf(a) > SEVERITIES.indexOf(b) ? a : b;
}

export const RISKS = ['read-only', 'low', 'high', 'do-not'] as const;
export type Risk = (typeof RISKS)[number];

export type Verdict = 'met' | 'not-met' | 'unknown';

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

/** Like objects that stand at one place between a cause and its impact. */
export interface ChainStep {
  /** The first few, of `count`. */
  objects: ObjectRef[];
  count: number;
  state: string;
  health: Health;
  /** False if the snapshot only names them. */
  isHeld: boolean;
  /** The position of the step that it follows from. */
  after: number | null;
  evidence: Evidence | null;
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
  /** Those of them that explain it wherever they stand, with no need of a shared node, pod or time. */
  knownEffectOf: { causes: string[]; because: string }[];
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
  /** For a cause: the objects from it to its impact. */
  chain: ChainStep[];
  /** The findings that this one line stands for. */
  folded: Finding[];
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

/** An operator that merely quotes a node's error has a finding of its own, which says more about it. */
export function isMainlyAbout({ objects }: Finding, { kind }: ObjectRef): boolean {
  return objects[0]?.kind === kind || (kind === 'ClusterOperator' && !objects.some((ref) => ref.kind === 'Node'));
}

const symptomIndexes = new WeakMap<Finding[], Map<string | null, Finding[]>>();

/** All that follows from a finding, depth first. */
export function symptomsOf(cause: Finding, findings: Finding[], depth = 0): { finding: Finding; depth: number }[] {
  const byCause = symptomIndexes.get(findings) ?? Map.groupBy(findings, ({ explainedBy }) => explainedBy);
  symptomIndexes.set(findings, byCause);
  return (byCause.get(cause.id) ?? []).flatMap((finding) => [
    { finding, depth },
    ...symptomsOf(finding, findings, depth + 1),
  ]);
}

/** The steps of a chain, each before those that follow from it. */
export function stepsInOrder(
  chain: ChainStep[],
  after: number | null = null,
  depth = 0,
): { step: ChainStep; depth: number }[] {
  return chain.flatMap((step, position) =>
    step.after === after ? [{ step, depth }, ...stepsInOrder(chain, position, depth + 1)] : [],
  );
}

/** With those that stand folded into one line, so that any can be found by its id. */
export function unfolded(findings: Finding[]): Finding[] {
  return findings.flatMap((finding) => [finding, ...finding.folded]);
}

/** What two findings share if they are the same failure: their signature or, where that says little, their error. */
export function likenessOf({ id, signature }: Pick<Finding, 'id' | 'signature'>): string {
  return /^[^@]*:says\/[^@]*/.exec(id)?.[0] ?? signature;
}

/** The warnings that no other finding explains. */
export function rootsOf(findings: Finding[]): Finding[] {
  return findings.filter((finding) => isAlarm(finding) && finding.explainedBy === null);
}
