import { versionOf, type Cluster } from '../../objects/cluster.ts';
import { datedTime } from '../../objects/collection-time.ts';
import { formatTime } from '../../text/time.ts';
import { counted, listed } from '../../text/words.ts';
import { freshData } from '../collect/requests.ts';
import type { Audience, Block } from '../document.ts';
import { few, headed, list, paragraph, sentence } from '../sections/blocks.ts';
import type { FollowUp, Material, Story } from '../story.ts';
import { verifyBlocks } from './affected.ts';

const FAILURES_SHOWN = 3;

interface Outcome {
  /** The latest follow-up that shows anything of the cause or its symptoms. */
  latest: FollowUp | undefined;
  isResolved: boolean;
}

export function outcomeOf({ followUps }: Pick<Material, 'followUps'>): Outcome {
  const latest = followUps.findLast(({ fate }) => fate.state !== 'unseen' || fate.symptoms !== 'unknown');
  return { latest, isResolved: latest?.fate.state === 'gone' && latest.fate.symptoms !== 'remain' };
}

/** It says no more than the later data shows. */
export function outcomeBlocks(story: Story, audience: Audience): Block[] {
  if (story.causes.length === 0) return [];
  const { latest, isResolved } = outcomeOf(story);
  const checks = verifyBlocks(story).slice(1);
  const next = isResolved
    ? 'With that, we will close this case. If the problem comes back, please let us know.'
    : `Please send ${freshData(story.causes)} once it is put right, so that we can confirm it before we close this case.`;
  return headed(2, isResolved ? 'How we know that it is fixed' : 'Whether it is fixed', [
    paragraph(latest ? describeFollowUp(latest) : describeNone(story)),
    ...(latest && latest.fate.state !== 'present' && latest.failures.length > 0
      ? [paragraph('That data also shows:'), ...list(few(latest.failures.map(sentence), FAILURES_SHOWN, 'failure'))]
      : []),
    ...(isResolved || audience === 'rca'
      ? []
      : checks.length > 0
        ? [paragraph('It is fixed when this holds:'), ...checks]
        : []),
    ...(audience === 'closing' ? [paragraph(next)] : []),
  ]);
}

function describeNone({ followUps }: Story): string {
  return followUps.length > 0
    ? 'What you sent later does not show whether the cause is gone.'
    : 'We have no later data, so we have not seen that the cause is gone.';
}

function describeFollowUp({ cluster, fate }: FollowUp): string {
  const time = datedTime(cluster.collected);
  const data = time === null ? 'The later data' : `The data of ${formatTime(time)}`;
  if (fate.state === 'present') return `${data} shows that the cause is still there.`;
  if (fate.state === 'unseen')
    return fate.symptoms === 'gone'
      ? `${data} shows that what had failed works again. It does not hold the place where the cause itself would show.`
      : `${data} shows that the failure goes on.`;
  const recovery = { gone: ', and what had failed works again', remain: ', but not all has recovered', unknown: '' };
  return `${data} no longer shows the cause${recovery[fate.symptoms]}. ${describeHealth(cluster)}`.trim();
}

function describeHealth(cluster: Cluster): string {
  const { operators, nodes } = cluster;
  const version = cluster.version?.activity === 'settled' && versionOf(cluster);
  const facts = [
    operators.length > 1 &&
      operators.every(({ health }) => health === 'ok' || health === 'busy') &&
      `all ${counted(operators.length, 'operator')} are available`,
    nodes.length > 1 && nodes.every(({ ready }) => ready) && `all ${counted(nodes.length, 'node')} are Ready`,
  ].filter((fact) => fact !== false);
  return facts.length > 0 ? `In it, ${listed(facts)}${version ? `, on version ${version}` : ''}.` : '';
}
