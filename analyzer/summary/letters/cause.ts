import { isConclusion } from '../../casework/conclusion.ts';
import { isConfirmedCause, type Judged } from '../../casework/judge.ts';
import { isAlarm, type Finding } from '../../diagnosis/finding.ts';
import { refKey } from '../../manifests/refs.ts';
import { describeInventory } from '../../objects/inventory.ts';
import { capitalised, counted, listed } from '../../text/words.ts';
import type { Audience, Block } from '../document.ts';
import { asProse, few, headed, list, paragraph, sentence } from '../sections/blocks.ts';
import { areNodesInDoubt, followedFrom, givesAReason, type Story } from '../story.ts';
import { failuresAlongside, reachOf } from './reach.ts';

const RULED_OUT_SHOWN = 5;
const OTHERS_SHOWN = 3;

export function whyBlocks(story: Story, audience: Audience): Block[] {
  const { causes } = story;
  const earlier = story.causesElsewhere.filter(
    ({ relation, fate }) => relation === 'later' && fate?.state !== 'present',
  );
  return [
    ...earlier.flatMap(({ finding, fate }) =>
      headed(2, 'The cause that we had found', [
        titleOf(finding),
        paragraph(
          fate?.state === 'gone'
            ? `It no longer shows in the new data${fate.symptoms === 'remain' ? ', but not all has recovered' : ''}.`
            : 'What it had broken works again. The new data does not hold the place where the cause itself would show.',
        ),
      ]),
    ),
    ...(causes.length === 0 ? noCauseBlocks(story) : []),
    ...causes.flatMap((cause, position) =>
      headed(2, headingOf(cause, position + earlier.length), [
        titleOf(cause),
        ...explanationOf(cause, standingOf(cause, story, audience)),
      ]),
    ),
  ];
}

function headingOf(cause: Judged, position: number): string {
  if (!givesAReason(cause)) return position === 0 ? 'What we know so far' : 'A further failure';
  if (position > 0) return isConfirmedCause(cause) ? 'A further cause' : 'A likely further cause';
  return isConfirmedCause(cause) ? 'Root cause' : 'Likely root cause';
}

function titleOf({ title }: Finding): Block {
  return paragraph([{ style: 'strong', text: sentence(title) }]);
}

/** The meaning of a symptom guesses at its causes, which is what the engineer may just have ruled out. */
function explanationOf(cause: Judged, standing: string): Block[] {
  if (isConclusion(cause)) return [...asProse(cause.meaning), ...(standing ? [paragraph(standing)] : [])];
  const text = [cause.role === 'cause' && cause.kind !== 'unrecognised' ? cause.meaning : '', standing]
    .join(' ')
    .trim();
  return text ? [paragraph(text)] : [];
}

/** The cause that another part of the ticket shows for it. */
function titleBehind({ id }: Judged, { ticket, report }: Story): string | undefined {
  const failures = ticket?.failures ?? [];
  const link = failures.find(
    ({ followsFrom }) => followsFrom?.effect.id === id && followsFrom.effect.number === report.number,
  );
  const position = link?.followsFrom?.cause.position;
  return failures.find(({ parts }) => parts.some((part) => part.position === position))?.title;
}

function standingOf(cause: Judged, story: Story, audience: Audience): string {
  const followed = followedFrom(cause, story);
  if (followed?.relation === 'later')
    return followed.fate?.state === 'present'
      ? 'The new data shows that it is still there.'
      : 'The new data does not show whether it is still there.';
  if (isConfirmedCause(cause)) return '';
  if (!givesAReason(cause)) return 'The data shows this failure, but not yet what causes it.';
  if (story.doubted.some(({ findingId, verdict }) => findingId === cause.id && verdict === 'dismissed'))
    return 'We had ruled this out, but the new data differs, so we are looking at it again.';
  const behind = titleBehind(cause, story);
  if (behind)
    return `Other output that was sent shows what may lie behind this, and should be checked first: ${sentence(behind)}`;
  const open = audience === 'customer' ? 'we have not confirmed it yet' : 'we have not confirmed it';
  return cause.confidence.level === 'high'
    ? `The data points clearly to this, but ${open}.`
    : `This is our best reading of the data, and ${open}.`;
}

function noCauseBlocks({ report: { cluster, held }, judgement, causesElsewhere }: Story): Block[] {
  if (judgement.dismissed.some(isAlarm))
    return causesElsewhere.length > 0
      ? []
      : headed(2, 'No cause established', [paragraph('We have not found the cause yet.')]);
  const { operators, nodes } = cluster;
  if (operators.length > 0 && nodes.length > 0)
    return headed(2, 'No failure found', [
      paragraph(
        `None of the ${counted(operators.length, 'operator')} and ${counted(nodes.length, 'node')} has a lasting fault.`,
      ),
    ]);
  const { lacks } = describeInventory(held);
  const text = `What you sent shows no failure that we know, but it has no ${listed(lacks, 'or')}.`;
  return causesElsewhere.length > 0 ? [] : headed(2, 'Too little to judge the cluster', [paragraph(text)]);
}

/** The reasons of dismissals are the team's own words, and stay out. */
export function excludedBlocks(story: Story, audience: Audience): Block[] {
  const [first] = story.causes;
  const isOpen = first ? !givesAReason(first) : story.causesElsewhere.length === 0;
  if (!isOpen && audience !== 'rca') return [];
  const dismissed = story.judgement.dismissed.filter(isAlarm).map(({ title }) => sentence(title));
  const sound = isOpen && (first || dismissed.length > 0) ? soundParts(story) : [];
  return headed(2, 'What we ruled out', [
    ...(dismissed.length > 0
      ? [paragraph(`We looked into ${dismissed.length > 1 ? 'these, and none is' : 'this, and it is not'} the cause:`)]
      : []),
    ...list(few(dismissed, RULED_OUT_SHOWN, 'possibility', 'possibilities')),
    ...(sound.length > 0 ? [paragraph(sound.map((part) => `${capitalised(part)}.`).join(' '))] : []),
  ]);
}

/** Only what the data holds counts as sound. */
function soundParts(story: Story): string[] {
  const { nodes, pools, operators, version } = story.report.cluster;
  const basics = operators.filter(
    ({ name, health }) => /^(?:etcd|kube-apiserver|network|dns)$/.test(name) && (health === 'ok' || health === 'busy'),
  );
  const areReady = nodes.length > 1 && nodes.every(({ ready }) => ready) && !areNodesInDoubt(story);
  return [
    areReady && reachOf(story).nodes.length === 0 && `all ${nodes.length} nodes are Ready`,
    version?.activity === 'settled' && 'no upgrade is running',
    version?.activity !== 'upgrading' &&
      pools.length > 0 &&
      pools.every(({ state }) => state === 'Updated') &&
      'no change is rolling out to the nodes',
    basics.length > 1 && `no fault is reported by ${listed(basics.map(({ name }) => name))}`,
  ].filter((part) => part !== false);
}

export function furtherBlocks(story: Story): Block[] {
  const { operators, nodes, pools, pods } = reachOf(story);
  const told = new Set([...[...operators, ...nodes, ...pools].map(({ ref }) => ref), ...pods].map(refKey));
  const isTold = (finding: Judged): boolean =>
    failuresAlongside(story).includes(finding) && finding.objects.some((ref) => told.has(refKey(ref)));
  const minorCauses = story.minorCauses.filter((finding) => !isTold(finding));
  const most = Math.max(OTHERS_SHOWN, minorCauses.filter(({ severity }) => severity === 'critical').length);
  return headed(
    2,
    'We also noticed',
    list(
      few(
        minorCauses.map(({ title }) => sentence(title)),
        most,
        'failure',
      ),
    ),
  );
}
