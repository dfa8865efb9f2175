import { likenessOf, SEVERITIES, type Finding } from '../diagnosis/finding.ts';
import type { Headline } from '../diagnosis/headline.ts';
import { flagAt, isObject, textAt, textsAt } from '../text/json.ts';
import type { StoredVerdict } from './casework.ts';
import { CONCLUSION, isConclusion, type Conclusion } from './conclusion.ts';
import type { CaseCause } from './decisions.ts';
import { groundsOf, type Grounds } from './grounds.ts';
import { isConfirmedCause, judge } from './judge.ts';

type BriefFinding = Pick<Finding, 'id' | 'signature' | 'title' | 'severity' | 'role' | 'explainedBy'> & {
  grounds?: Grounds;
  pasted?: boolean;
};

/** Enough of a diagnosis to list its snapshot under any verdicts. */
export interface Digest extends Omit<Headline, 'finding'> {
  /** That of the cache which held the diagnosis. */
  stamp: string;
  findings: BriefFinding[];
}

export interface Cause {
  signature: string;
  likeness: string;
  title: string;
  isConfirmed: boolean;
}

/** A headline that heeds the user's verdicts. */
export interface JudgedHeadline extends Headline {
  finding: (NonNullable<Headline['finding']> & { isConfirmed: boolean }) | null;
  /** Those that the user confirmed, or else the likeliest. The conclusion is the case's, and not among them. */
  causes: Cause[];
  dismissed: number;
}

/** Takes what it can from the documents of a cache, which any release may have written. */
export function digestOf({ stamp, headline, findings }: Record<string, unknown>): Digest | null {
  if (typeof stamp !== 'string' || !isObject(headline) || !Array.isArray(findings)) return null;
  return {
    stamp,
    version: textAt(headline, 'version') || null,
    collectedAt: typeof headline.collectedAt === 'number' ? headline.collectedAt : null,
    clusterId: textAt(headline, 'clusterId') || null,
    masters: textsAt(headline, 'masters'),
    findings: findings.map((finding: unknown) => ({
      id: textAt(finding, 'id'),
      signature: textAt(finding, 'signature'),
      title: textAt(finding, 'title'),
      severity: SEVERITIES.find((severity) => severity === textAt(finding, 'severity')) ?? 'warning',
      role: textAt(finding, 'role') === 'cause' ? 'cause' : 'symptom',
      explainedBy: textAt(finding, 'explainedBy') || null,
      grounds: groundsOf(finding),
      pasted: flagAt(finding, 'pasted') === true,
    })),
  };
}

/** `conclusion` is given for the snapshot where it was drawn, and for those that show the same failure. */
export function judgedHeadline(digest: Digest, verdicts: StoredVerdict[], conclusion?: Conclusion): JudgedHeadline {
  const { version, collectedAt, clusterId, masters } = digest;
  const ids = new Set(digest.findings.map(({ id }) => id));
  // A confirmed cause stays the cause, also where its signature is missing.
  const remembered = verdicts
    .filter(
      ({ findingId, verdict, finding }) => !ids.has(findingId) && verdict === 'confirmed' && finding.role === 'cause',
    )
    .map(({ findingId, finding }): BriefFinding => ({ ...finding, id: findingId, explainedBy: null }));
  const { findings, dismissed } = judge(
    [...digest.findings, ...remembered],
    verdicts,
    conclusion && [causeOf(conclusion)],
  );
  const top = findings.find(({ severity }) => severity !== 'info');
  const confirmed = findings.filter(isConfirmedCause);
  const isKnownCause = ({ role, signature }: BriefFinding): boolean => role === 'cause' && signature !== 'unrecognised';
  return {
    version,
    collectedAt,
    clusterId,
    masters,
    finding: top
      ? {
          title: top.title,
          severity: top.severity,
          isCause: isKnownCause(top),
          isPasted: top.pasted === true,
          isConfirmed: isConfirmedCause(top),
        }
      : null,
    causes: (confirmed.length > 0 || !top ? confirmed : [top])
      .filter((finding) => isKnownCause(finding) && !isConclusion(finding))
      .map(({ id, signature, title }) => ({
        signature,
        likeness: likenessOf({ id, signature }),
        title,
        isConfirmed: confirmed.length > 0,
      })),
    dismissed: dismissed.length,
  };
}

function causeOf({ title, severity, replaces, explains }: Conclusion): CaseCause<BriefFinding> {
  const finding = { id: CONCLUSION, signature: CONCLUSION, title, severity, role: 'cause', explainedBy: null } as const;
  return { finding, replaces, explains, isInForce: true };
}
