import { namesACause } from '../../casework/judge.ts';
import type { Remedy } from '../../diagnosis/finding.ts';
import { firstSeen } from '../../diagnosis/wording.ts';
import { versionOf } from '../../objects/cluster.ts';
import { upgradeProgress } from '../../objects/upgrade.ts';
import { formatTime } from '../../text/time.ts';
import { capitalised, counted, listed } from '../../text/words.ts';
import type { Block } from '../document.ts';
import { areNodesInDoubt, type Story } from '../story.ts';
import { headed, list, openQuestion, paragraph } from './blocks.ts';
import { describeNoCause, fateParagraph, labelOf, symptomList } from './causes.ts';
import { referenceList } from './context.ts';
import { guardedRemedies } from './remedies.ts';

// The four questions of an upgrade impact statement. One cluster answers none of them in full.

/** A sentence of a signature that says which releases or installations it concerns. */
const NAMES_WHO = /(?<![\d.])[45]\.\d{1,2}(?!\d|\.\d+\.)|\baffects\b/;

export function whoBlocks({ report: { cluster }, causes }: Story): Block[] {
  const [upgrade, version] = [upgradeProgress(cluster), versionOf(cluster)];
  const history = cluster.version?.history ?? [];
  const traits = [
    upgrade ? `Upgrading from ${upgrade.from} to ${upgrade.to}` : version && `Version ${version}`,
    cluster.version?.activity === 'installing' && 'Its installation has not completed',
    cluster.platform && `Platform ${cluster.platform}`,
    history.length > 2 && `The oldest version in its history is ${history.at(-1)?.version}`,
    cluster.version?.channel && `Channel ${cluster.version.channel}`,
  ].filter((trait): trait is string => Boolean(trait));
  const unknown = [!version && 'version', !cluster.platform && 'platform'].filter((word) => word !== false);
  const lacking = unknown.length > 0 ? ` The data does not give this cluster’s ${listed(unknown, 'or')}.` : '';
  const known = causes.flatMap(({ meaning }) =>
    meaning.split(/(?<=\.) (?=[A-Z])/).filter((text) => NAMES_WHO.test(text)),
  );
  const seen = causes.length > 0 ? 'Seen on one cluster' : 'No impact shows on the cluster that was examined';
  return headed(2, 'Who is impacted?', [
    paragraph(seen + (traits.length > 0 ? ':' : '.')),
    ...list(traits),
    ...(known.length > 0 ? [paragraph(known.join(' '), 'Known of this failure:')] : []),
    openQuestion(`Which other versions, platforms and configurations are affected, and how many clusters?${lacking}`),
  ]);
}

export function impactBlocks(story: Story): Block[] {
  const { report, causes } = story;
  const { operators, nodes } = report.cluster;
  const unavailable = operators.filter(({ state }) => state === 'Unavailable').map(({ name }) => name);
  const notReady = nodes.filter(({ ready, conditions }) => !ready && conditions.length > 0).length;
  const start = causes[0] && firstSeen(causes[0], report);
  const state = [
    unavailable.length > 0 && `Unavailable operators: ${listed(unavailable)}.`,
    unavailable.length === 0 &&
      operators.length > 1 &&
      `None of the ${operators.length} operators in the data is unavailable.`,
    nodes.length > 0 &&
      (notReady > 0 || !areNodesInDoubt(story)) &&
      `${notReady || 'None'} of ${counted(nodes.length, 'node')} ${notReady > 1 ? 'are' : 'is'} NotReady.`,
    start && `${capitalised(start)}, and not over by then.`,
  ].filter(Boolean);
  return headed(2, 'What is the impact?', [
    ...story.causesElsewhere.flatMap((cause) => [
      paragraph(`${cause.finding.title}. ${cause.finding.meaning}`.trim(), 'Confirmed cause of the case:'),
      fateParagraph(cause),
    ]),
    ...(causes.length === 0 ? [paragraph(describeNoCause(story).detail)] : []),
    ...causes.flatMap((cause) => [
      paragraph(`${cause.title}. ${cause.meaning}`.trim(), `${labelOf(cause, story)}:`),
      ...symptomList(cause, story),
    ]),
    ...(state.length > 0 ? [paragraph(state.join(' '))] : []),
    openQuestion('Were workloads, the API or routes disrupted, and for how long? The data shows one moment only.'),
  ]);
}

export function remediationBlocks(story: Story): Block[] {
  const fixes = story.causes
    .flatMap(({ remedies }) => remedies)
    .filter(({ risk }) => risk === 'low' || risk === 'high');
  const steps = guardedRemedies(story);
  const question =
    fixes.length === 0
      ? 'How is it put right? No remedy is known for what the data shows.'
      : 'Has a remedy been tried, did it work, and how long did it take?';
  return headed(2, 'How involved is remediation?', [
    ...(fixes.length > 0 ? [paragraph(describeEffort(fixes))] : []),
    ...steps,
    openQuestion(question),
  ]);
}

function describeEffort(fixes: Remedy[]): string {
  const risky = fixes.filter(({ risk }) => risk === 'high').length;
  const onHost = fixes.some(({ command }) => /\boc debug node|\bssh\b/.test(command ?? ''));
  return [
    'An administrator has to act.',
    risky > 0 ? `${counted(risky, 'step carries', 'steps carry')} a high risk.` : 'No step below carries a high risk.',
    onHost && 'It takes a shell on a node.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function regressionBlocks(story: Story): Block[] {
  const { cluster } = story.report;
  const [cause] = story.causes;
  const upgrade = upgradeProgress(cluster);
  const references = referenceList(story);
  const [since, started] = [cause?.since ?? null, upgrade?.startedAt ?? null];
  let timing = cause ? 'The data shows no upgrade under way.' : null;
  if (cause && upgrade) {
    timing = 'It shows during the upgrade. The data does not say whether it began before.';
    if (since !== null && started !== null)
      timing =
        since >= started
          ? `Its first sign came after the upgrade began on ${formatTime(started)}. That alone does not make it a regression.`
          : `Its first sign came before the upgrade began on ${formatTime(started)}, which speaks against a regression in ${upgrade.to}.`;
  }
  const unexplained = cause && !namesACause(cause) ? ' The cause must be found first.' : '';
  return headed(2, 'Is this a regression?', [
    ...(timing ? [paragraph(timing)] : []),
    ...(references.length > 0 ? [paragraph('Reports of the same failure:'), ...references] : []),
    openQuestion(`Did an earlier release behave differently, and which change brought this in?${unexplained}`),
  ]);
}
