import { isConclusion } from '../../casework/conclusion.ts';
import { fateLabel, FATE_LABELS, type FollowedCause } from '../../casework/decisions.ts';
import { judgedLabel, type Judged } from '../../casework/judge.ts';
import { isAlarm } from '../../diagnosis/finding.ts';
import { describeQuiet, firstSeen } from '../../diagnosis/wording.ts';
import { describeCollectionTime } from '../../objects/cluster.ts';
import { datedTime } from '../../objects/collection-time.ts';
import { capitalised, counted } from '../../text/words.ts';
import type { Block, ListItem } from '../document.ts';
import { followedFrom, type Story } from '../story.ts';
import { asProse, asTyped, few, headed, isPlainSentence, list, paragraph } from './blocks.ts';

const SYMPTOMS_SHOWN = 8;
const OTHERS_SHOWN = 6;

export function causeBlocks(story: Story): Block[] {
  const elsewhere = story.causesElsewhere.flatMap((cause) =>
    headed(2, `Confirmed cause of the case: ${cause.finding.title}`, [
      ...asProse(cause.finding.meaning),
      fateParagraph(cause),
    ]),
  );
  if (story.causes.length === 0) {
    const { headline, detail } = describeNoCause(story);
    return [...elsewhere, ...headed(2, headline, [paragraph(detail)])];
  }
  const told = story.causes.flatMap((cause) => {
    const symptoms = symptomList(cause, story);
    const followed = followedFrom(cause, story);
    return headed(2, `${labelOf(cause, story)}: ${cause.title}`, [
      ...asProse(cause.meaning),
      paragraph(standing(cause, story)),
      ...(isPlainSentence(cause.verdict?.reason ?? '') ? [] : asTyped(cause.verdict?.reason ?? '')),
      ...(followed ? [fateParagraph(followed)] : []),
      ...(symptoms.length > 0 ? [paragraph('What follows from it:'), ...symptoms] : []),
    ]);
  });
  return [...elsewhere, ...told];
}

export function fateParagraph(cause: FollowedCause): Block {
  const origin = cause.origin ? `It was established in snapshot ${cause.origin.number}. ` : '';
  return paragraph(`${origin}${cause.fate?.detail ?? ''}`, `${fateLabel(cause)}:`);
}

export function followUpBlocks({ followUps }: Story): Block[] {
  const items = followUps.map(({ number, cluster, fate }) => ({
    lead: `Snapshot ${number}${datedTime(cluster.collected) === null ? '' : `, ${describeCollectionTime(cluster)}`}:`,
    text: `${FATE_LABELS[fate.state]}. ${fate.detail}`,
  }));
  return headed(2, 'The cause in later snapshots', list(items));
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

function standing(finding: Judged, { report, doubted }: Story): string {
  const { severity, confidence, verdict } = finding;
  const gravity = capitalised([severity, firstSeen(finding, report)].filter(Boolean).join(', '));
  if (isConclusion(finding)) return `${gravity}. This is the conclusion of the case.`;
  if (verdict) return `${gravity}. Confirmed${isPlainSentence(verdict.reason) ? `: ${verdict.reason}` : '.'}`;
  const earlier = doubted.find(({ findingId }) => findingId === finding.id);
  const doubt = earlier ? ` It was ${earlier.verdict} in another snapshot, but its evidence has changed.` : '';
  return `${gravity}. Not confirmed; confidence is ${confidence.level}, as ${confidence.reason}.${doubt}`;
}

/** What else was found, by name alone. */
export function otherFindingBlocks(story: Story): Block[] {
  const notes = story.judgement.findings.filter((finding) => !isAlarm(finding) && finding.status !== 'history');
  const items = [
    ...story.minorCauses.map(({ title, severity }) => ({ lead: `${capitalised(severity)}:`, text: title })),
    ...notes.map(({ title }) => ({ lead: 'Note:', text: title })),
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
