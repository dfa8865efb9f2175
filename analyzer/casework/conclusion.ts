import type { Finding, Remedy, Severity } from '../diagnosis/finding.ts';
import { LONGEST, withinLimit } from './case-fields.ts';
import type { PinTarget } from './casework.ts';

/** The id of the finding that stands for the conclusion. Those of the diagnosis all have a colon. */
export const CONCLUSION = 'conclusion';

export const FIX_RISKS = ['low', 'high'] as const;
export const CONCLUSION_TEXTS = ['title', 'explanation', 'fix', 'prevention'] as const;
export const MOST_EVIDENCE = 100;

/** A remedy, without the verdicts that hold for one snapshot only. */
export interface Step extends Pick<Remedy, 'text' | 'command' | 'risk'> {
  conditions: string[];
}

/** What the user writes. It is meant for the customer. */
export interface ConclusionTexts extends Record<(typeof CONCLUSION_TEXTS)[number], string> {
  /** Of the fix. With null, its words decide. */
  risk: (typeof FIX_RISKS)[number] | null;
  /** The remedies of a finding that the user took over. */
  steps: Step[];
}

/** What the user holds to be the cause of a case. */
export interface Conclusion extends ConclusionTexts {
  /** Where it was drawn. Null once that snapshot is deleted. */
  snapshotId: string | null;
  decidedAt: number;
  severity: Severity;
  /** The finding whose place it takes. */
  replaces: string | null;
  /** The ids of its symptoms. */
  explains: string[];
  /** Its evidence. A pin that is gone is passed over. */
  pinIds: string[];
  /** By which other cases are found; see `likenessOf`. */
  likenesses: { ofCause: string[]; ofSymptoms: string[] };
}

/** A conclusion in the making. */
export interface ConclusionDraft extends ConclusionTexts, Pick<Conclusion, 'explains' | 'pinIds'> {
  /** The finding that it starts from. */
  findingId: string | null;
  /** Evidence that is still to be pinned. */
  targets: PinTarget[];
}

export function isConclusion({ id }: Pick<Finding, 'id'>): boolean {
  return id === CONCLUSION;
}

export function stepOf({ text, command, risk, preconditions }: Remedy): Step {
  return { text, command, risk, conditions: preconditions.map((condition) => condition.text) };
}

/** Tidies what was typed, and refuses what cannot be stored. */
export function validTexts({ title, explanation, fix, prevention, risk, steps }: ConclusionTexts): ConclusionTexts {
  if (title.trim() === '') throw new Error('Say in the title what the cause is.');
  const prose = (text: string, what: string): string =>
    withinLimit(
      text
        .replace(/\r\n?/g, '\n')
        .replace(/^\s*\n/, '')
        .trimEnd(),
      LONGEST.comment,
      what,
    );
  return {
    title: withinLimit(title.replace(/\s+/g, ' ').trim(), LONGEST.field, 'the title'),
    explanation: prose(explanation, 'the explanation'),
    fix: prose(fix, 'the fix'),
    prevention: prose(prevention, 'the prevention'),
    risk,
    steps,
  };
}
