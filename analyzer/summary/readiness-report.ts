import type { Cluster } from '../objects/cluster.ts';
import type { Result } from '../upgrade/checks/check.ts';
import { sentencesOf, type Check, type Readiness } from '../upgrade/verdict.ts';
import { clusterFacts } from './cluster-facts.ts';
import type { Block, Summary } from './document.ts';
import { command, headed, list, paragraph } from './sections/blocks.ts';

const MOST_DETAILS = 50;
const COLLECT =
  'The output of these commands would let us check more. It can hold passwords, as in the environment of pods, and must be sent securely.';
const BEFORE_ANY_UPGRADE =
  'This report describes the cluster as it was when the data was collected. Before you start, take an etcd backup, read the release notes of the target, and confirm that your storage, network and other software support it. None of that can be seen in the data.';

/** The readiness check as a document for the customer. Its texts are yet to be masked with the case's known secrets. */
export function readinessReport({ headline, checks }: Readiness, cluster: Cluster): Summary {
  const having = (result: Result): Check[] => checks.filter((check) => check.result === result);
  const inFull = (check: Check): Block[] =>
    headed(3, check.title, [
      ...list(sentencesOf(check, MOST_DETAILS)),
      ...(check.advice ? [paragraph(check.advice, 'What to do:')] : []),
    ]);
  const briefly = (all: Check[], tone?: 'ok'): Block[] =>
    list(all.map((check) => ({ lead: `${check.title}:`, text: sentencesOf(check).join(' '), tone })));
  const commands = [...new Set(checks.flatMap(({ collect }) => collect ?? []))];
  const request = commands.length > 0 ? [paragraph(COLLECT), ...command(commands.join('\n'))] : [];
  const sections: [id: string, name: string, Block[]][] = [
    ['blockers', 'To resolve before the upgrade', having('block').flatMap(inFull)],
    ['warnings', 'To review', having('warn').flatMap(inFull)],
    ['unknown', 'Not checked', [...briefly(having('unknown')), ...request]],
    ['passed', 'Passed', briefly(having('pass'), 'ok')],
    ['before', 'Before any upgrade', [paragraph(BEFORE_ANY_UPGRADE)]],
  ];
  const opening: Block[] = [
    paragraph([{ style: 'strong', text: `${headline}.` }]),
    { type: 'facts', rows: clusterFacts(cluster) },
  ];
  return {
    title: 'Upgrade readiness',
    subject: null,
    audience: 'customer',
    isAnonymized: false,
    sections: [
      { id: 'verdict', name: 'Verdict', isEdited: false, blocks: opening },
      ...sections.flatMap(([id, name, blocks]) =>
        blocks.length > 0 ? { id, name, isEdited: false, blocks: headed(2, name, blocks) } : [],
      ),
    ],
  };
}
