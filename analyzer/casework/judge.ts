import { isAlarm, type Finding } from '../diagnosis/finding.ts';
import { roleLabel } from '../diagnosis/wording.ts';
import type { FindingVerdict, StoredVerdict } from './casework.ts';
import { isConclusion } from './conclusion.ts';
import type { CaseCause } from './decisions.ts';

type Judgeable = Pick<Finding, 'id' | 'severity' | 'role' | 'explainedBy'> & { folded?: Judgeable[] };
/** A stored verdict also says what the finding was when it was judged. */
type Given = FindingVerdict & { finding?: Pick<Finding, 'role'> };

export type Judged<F = Finding, V = FindingVerdict> = F & { verdict: V | null };

/** A diagnosis as it stands after the user's verdicts. */
export interface Judgement<F = Finding, V = FindingVerdict> {
  /** The conclusion and confirmed causes first, then as diagnosed. Nothing here is dismissed, or explained by what is. */
  findings: Judged<F, V>[];
  dismissed: Judged<F, V>[];
  /** Verdicts on findings that this diagnosis lacks: their signature is not installed, or no longer matches. */
  orphans: V[];
}

export function isConfirmedCause(finding: Judged<Pick<Finding, 'id' | 'role'>>): boolean {
  return isConclusion(finding) || (finding.role === 'cause' && finding.verdict?.verdict === 'confirmed');
}

/** `verdicts` and `causes` are those that bear on the findings' snapshot. */
export function judge<F extends Judgeable, V extends Given>(
  listed: F[],
  verdicts: V[],
  causes: CaseCause<F>[] = [],
): Judgement<F, V> {
  const byFinding = new Map(verdicts.map((verdict) => [verdict.findingId, verdict]));
  const inForce = causes.filter(({ isInForce }) => isInForce);
  const replacedBy = new Map(inForce.map(({ finding, replaces }) => [replaces ?? finding.id, finding.id]));
  const explainerOf = new Map(
    inForce.toReversed().flatMap(({ finding, explains }) => explains.map((id) => [id, finding.id] as const)),
  );
  // One that the user has judged gets a line of its own.
  const diagnosed = listed.flatMap((finding) => [
    finding,
    ...((finding.folded ?? []) as F[]).filter(({ id }) => byFinding.has(id)),
  ]);
  const standingHere = [...inForce.map(({ finding }) => finding), ...diagnosed.filter(({ id }) => !replacedBy.has(id))];
  const isDismissed = (id: string | null): boolean =>
    id !== null && !replacedBy.has(id) && byFinding.get(id)?.verdict === 'dismissed';
  const all = standingHere.map((finding): Judged<F, V> => {
    const judged = { ...finding, verdict: byFinding.get(finding.id) ?? null };
    const parent = finding.explainedBy;
    if (isDismissed(parent)) Object.assign(judged, { explainedBy: null, linkReason: null });
    else if (parent !== null) judged.explainedBy = replacedBy.get(parent) ?? parent;
    // A later diagnosis may see further, but what the user confirmed as the cause stays the cause.
    if (judged.verdict?.verdict === 'confirmed' && judged.verdict.finding?.role === 'cause' && finding.role !== 'cause')
      Object.assign(judged, { role: 'cause', explainedBy: null, linkReason: null });
    const explainer = isDismissed(finding.id) ? undefined : explainerOf.get(finding.id);
    if (explainer !== undefined) {
      Object.assign(judged, { role: 'symptom', remedies: [], collect: [], chain: [] });
      if (judged.explainedBy !== explainer && !explainerOf.has(judged.explainedBy ?? ''))
        Object.assign(judged, { explainedBy: explainer, linkReason: 'The cause of this case explains it.' });
    }
    // What looked harmless or over is a warning once the user calls it the cause.
    if (isConfirmedCause(judged) && judged.severity === 'info') Object.assign(judged, { severity: 'warning' });
    return judged;
  });
  const standing = (finding: Judged<F, V>): number => {
    if (isConfirmedCause(finding)) return 0;
    if (finding.severity === 'info') return 3;
    return finding.explainedBy === null ? 1 : 2;
  };
  const kept = all.filter(({ id }) => !isDismissed(id));
  const ids = new Set([...diagnosed, ...standingHere].map(({ id }) => id));
  return {
    findings: verdicts.length + inForce.length === 0 ? kept : kept.sort((a, b) => standing(a) - standing(b)),
    dismissed: all.filter(({ id }) => isDismissed(id)),
    orphans: verdicts.filter(({ findingId }) => !ids.has(findingId) && !replacedBy.has(findingId)),
  };
}

/** Confirmed causes that the diagnosis lacks, such as those found by a colleague's own signatures. */
export function rememberedCauses({ orphans }: { orphans: StoredVerdict[] }): StoredVerdict[] {
  return orphans.filter((verdict) => isConfirmedCause({ id: verdict.findingId, role: verdict.finding.role, verdict }));
}

/** The finding to call the root cause. There is none if the only confirmed cause is a remembered one. */
export function leadingFinding(
  judgement: Judgement<Finding, StoredVerdict>,
): Judged<Finding, StoredVerdict> | undefined {
  const [first] = judgement.findings;
  return first && (isConfirmedCause(first) || rememberedCauses(judgement).length === 0) ? first : undefined;
}

/** Only the user's word turns a likely cause into the cause. */
export function judgedLabel(finding: Judged, isFirst: boolean): string {
  if (finding.verdict?.verdict === 'dismissed') return 'Dismissed';
  if (isConfirmedCause(finding)) return isFirst ? 'Confirmed root cause' : 'Confirmed cause';
  if (finding.verdict && isAlarm(finding))
    return finding.explainedBy ? 'Confirmed symptom' : 'Confirmed symptom, cause not found';
  return roleLabel(finding, isFirst);
}

/** False for a failure whose reason the data does not give. */
export function namesACause({ role, kind }: Pick<Finding, 'role' | 'kind'>): boolean {
  return role === 'cause' && kind !== 'unrecognised';
}
