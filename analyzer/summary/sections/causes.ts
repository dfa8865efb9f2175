import { isConfirmedCause, judgedLabel, type Judged } from '../../casework/judge.ts';
import { isAlarm } from '../../diagnosis/finding.ts';
import { describeQuiet, firstSeen } from '../../diagnosis/wording.ts';
import { capitalised, counted } from '../../text/words.ts';
import type { Audience, Block, ListItem } from '../document.ts';
import { namesACause, type Story } from '../story.ts';
import { asTyped, few, headed, isPlainSentence, list, paragraph } from './blocks.ts';

const SYMPTOMS_SHOWN = 8;
const OTHERS_SHOWN = 6;

export function causeBlocks(story: Story, audience: Audience): Block[] {
  if (story.causes.length === 0) {
    const { headline, detail } = describeNoCause(story);
    return headed(2, headline, [paragraph(detail)]);
  }
  return story.causes.flatMap((cause) => {
    const symptoms = symptomList(cause, story);
    return headed(2, `${labelOf(cause, story)}: ${cause.title}`, [
      ...(cause.meaning ? [paragraph(cause.meaning)] : []),
      paragraph(audience === 'customer' ? plainStanding(cause) : standing(cause, story)),
      ...(isPlainSentence(cause.verdict?.reason ?? '') ? [] : asTyped(cause.verdict?.reason ?? '')),
      ...(symptoms.length > 0 ? [paragraph('What follows from it:'), ...symptoms] : []),
    ]);
  });
}

/** Having dismissed every finding does not make a cluster healthy. */
export function describeNoCause({ report, judgement }: Pick<Story, 'report' | 'judgement'>): {
  headline: string;
  detail: string;
} {
  const dismissed = judgement.dismissed.filter(isAlarm).length;
  if (dismissed === 0) return describeQuiet(report);
  return {
    headline: 'No cause established',
    detail: `${counted(dismissed, 'finding was', 'findings were')} looked into and ruled out. No other known failure shows in the data.`,
  };
}

/** Only the user's word takes the "likely" away. */
export function labelOf(finding: Judged, { causes }: Story): string {
  const label = judgedLabel(finding, finding === causes[0]);
  return label === 'Separate cause' ? 'Likely separate cause' : label;
}

export function symptomList(cause: Judged, story: Story): Block[] {
  const symptoms = story.judgement.findings
    .filter(({ explainedBy }) => explainedBy === cause.id)
    .map((symptom): ListItem => ({ text: symptom.title, children: symptomList(symptom, story) }));
  return list(few(symptoms, SYMPTOMS_SHOWN, 'symptom'));
}

function standing(finding: Judged, { report }: Story): string {
  const { severity, confidence, verdict } = finding;
  const gravity = capitalised([severity, firstSeen(finding, report)].filter(Boolean).join(', '));
  if (verdict) return `${gravity}. Confirmed${isPlainSentence(verdict.reason) ? `: ${verdict.reason}` : '.'}`;
  return `${gravity}. Not confirmed; confidence is ${confidence.level}, as ${confidence.reason}.`;
}

function plainStanding(finding: Judged): string {
  if (isConfirmedCause(finding)) return 'We have confirmed this.';
  if (!namesACause(finding)) return 'The data shows this failure, but not yet what causes it.';
  return finding.confidence.level === 'high'
    ? 'The data points clearly to this, but we have not confirmed it yet.'
    : 'This is our best reading of the data so far, and we have not confirmed it yet.';
}

/** What else was found, by name alone. */
export function otherFindingBlocks(story: Story, audience: Audience): Block[] {
  const notes = story.judgement.findings.filter((finding) => !isAlarm(finding) && finding.status !== 'history');
  const items = [
    ...story.minorCauses.map(({ title, severity }) => ({ lead: `${capitalised(severity)}:`, text: title })),
    ...(audience === 'customer' ? [] : notes.map(({ title }) => ({ lead: 'Note:', text: title }))),
  ];
  const most = Math.max(OTHERS_SHOWN, story.minorCauses.filter(({ severity }) => severity === 'critical').length);
  return headed(2, 'Also found', list(few(items, most, 'finding')));
}

export function ruledOutBlocks({ judgement }: Story): Block[] {
  const items = judgement.dismissed.map(({ title, verdict }) => ({
    text: title,
    children: asTyped(verdict?.reason ?? ''),
  }));
  return headed(2, 'Ruled out', list(items));
}
