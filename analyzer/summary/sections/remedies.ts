import type { Remedy, Risk } from '../../diagnosis/finding.ts';
import { RISK_LABELS, VERDICT_LABELS } from '../../diagnosis/wording.ts';
import { describeCollectionTime, versionOf } from '../../objects/cluster.ts';
import { datedTime } from '../../objects/collection-time.ts';
import { upgradeProgress } from '../../objects/upgrade.ts';
import { listed, unique } from '../../text/words.ts';
import { oneLine, textsOf, type Audience, type Block, type ListItem, type Tone } from '../document.ts';
import type { Story } from '../story.ts';
import { command, headed, list, paragraph } from './blocks.ts';

const TONES: Record<Risk, Tone> = { 'read-only': 'ok', low: 'ok', high: 'warn', 'do-not': 'bad' };

export function remedyBlocks(story: Story, audience: Audience): Block[] {
  return headed(2, audience === 'customer' ? 'What we recommend' : 'What to do', guardedRemedies(story));
}

/** The only way in which remedies reach a summary: each with its risk and preconditions, and under their cluster. */
export function guardedRemedies(story: Story): Block[] {
  const { causes } = story;
  const blocks = causes.flatMap(({ title, remedies }) => {
    const steps = list(remedies.map(remedyItem));
    return causes.length > 1 ? headed(3, title, steps) : steps;
  });
  if (blocks.length === 0) return [];
  const commands = causes.flatMap(({ remedies }) => remedies.flatMap((remedy) => [remedy.command, remedy.recheck]));
  return [paragraph(describeTarget(story)), ...blocks, ...placeholderNote(commands)];
}

export function describeTarget({ report: { cluster } }: Story): string {
  const version = versionOf(cluster);
  const traits = [
    version && (upgradeProgress(cluster) ? `upgrading to ${version}` : version),
    cluster.platform && cluster.platform !== 'None' && `on ${cluster.platform}`,
  ]
    .filter(Boolean)
    .join(' ');
  const [id, node] = [cluster.version?.clusterId, cluster.nodes[0]?.name];
  const name = id ? `cluster ${id}` : node ? `the cluster with node ${node}` : 'the cluster that this output came from';
  const time = datedTime(cluster.collected) === null ? '' : `, as it was at ${describeCollectionTime(cluster)}`;
  return `Meant only for ${name}${traits && ` (${traits})`}${time}.`;
}

function remedyItem(remedy: Remedy): ListItem {
  const { risk, text, scope, recheck } = remedy;
  return {
    lead: `${RISK_LABELS[risk]}:`,
    tone: TONES[risk],
    text,
    children: [
      ...preconditionList(remedy),
      ...(scope ? [paragraph(`${scope} To check:`), ...command(recheck)] : []),
      ...(scope && remedy.command ? [paragraph('Then:')] : []),
      ...command(remedy.command),
    ],
  };
}

function preconditionList({ preconditions }: Remedy): Block[] {
  return list(preconditions.map(({ text, verdict }) => `Only if ${text} (${VERDICT_LABELS[verdict]}).`));
}

function placeholderNote(commands: (string | null)[]): Block[] {
  const names = unique(commands.flatMap((text) => text?.match(/<(?!masked)[a-z][\w-]*>/gi) ?? []));
  return names.length > 0 ? [paragraph(`Fill in ${listed(names)} before running a command.`)] : [];
}

export function requestBlocks({ causes, report }: Story, audience: Audience): Block[] {
  const isScant = causes.length === 0 && !report.held.includes('pod-logs');
  const wanted = isScant
    ? [{ text: 'A must-gather', command: 'oc adm must-gather' }]
    : causes.flatMap(({ collect }) => collect);
  const requests = [...new Map(wanted.map((request) => [request.command ?? request.text, request])).values()];
  return headed(2, audience === 'customer' ? 'What we need from you' : 'What to collect next', [
    ...list(requests.map((request) => ({ text: request.text, children: command(request.command) }))),
    ...placeholderNote(requests.map((request) => request.command)),
  ]);
}

/** What must follow the user's own text if that keeps a remedy, but has lost its risk, a condition or its cluster. */
export function cautionsFor(edited: Block[], story: Story): Block[] {
  const text = oneLine(textsOf(edited).join(' '));
  const has = (part: string): boolean => text.includes(oneLine(part).trim());
  const commandLines = ({ command, risk }: Remedy): string[] =>
    risk === 'read-only' ? [] : (command?.split(/\n|&&/).filter((line) => line.trim().length > 15) ?? []);
  const kept = story.report.findings
    .flatMap(({ remedies }) => remedies)
    .filter((remedy) => has(remedy.text) || commandLines(remedy).some(has));
  const bare = kept.filter(
    ({ risk, preconditions }) => !has(RISK_LABELS[risk]) || !preconditions.every((condition) => has(condition.text)),
  );
  const items = [...new Map(bare.map((remedy) => [remedy.text, remedy])).values()].map((remedy) => ({
    ...remedyItem(remedy),
    children: preconditionList(remedy),
  }));
  const target = describeTarget(story);
  const blocks = [...list(items), ...(kept.length > 0 && !has(target) ? [paragraph(target)] : [])];
  return blocks.length > 0 ? [{ type: 'callout', blocks }] : [];
}
