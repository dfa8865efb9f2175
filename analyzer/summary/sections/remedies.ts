import type { Remedy, Risk } from '../../diagnosis/finding.ts';
import { RISK_LABELS, VERDICT_LABELS } from '../../diagnosis/wording.ts';
import { describeCollectionTime, versionOf } from '../../objects/cluster.ts';
import { datedTime } from '../../objects/collection-time.ts';
import { upgradeProgress } from '../../objects/upgrade.ts';
import { listed, unique } from '../../text/words.ts';
import { freshData, requestsOf } from '../collect/requests.ts';
import { oneLine, textsOf, type Audience, type Block, type ListItem, type Tone } from '../document.ts';
import { outcomeOf } from '../letters/outcome.ts';
import { givesAReason, type Story } from '../story.ts';
import { command, headed, list, paragraph } from './blocks.ts';

const TONES: Record<Risk, Tone> = { 'read-only': 'ok', low: 'ok', high: 'warn', 'do-not': 'bad' };

export function remedyBlocks(story: Story, audience: Audience): Block[] {
  if (audience === 'engineering' || audience === 'impact') return headed(2, 'What to do', guardedRemedies(story));
  if (audience === 'customer') return headed(2, 'What we recommend', guardedRemedies(story, true));
  // A record of what is over needs no more checks, and no warnings against other steps.
  const isOver = outcomeOf(story).isResolved;
  const causes = story.causes.map((cause) => {
    const fixes = cause.remedies.filter(
      ({ risk, preconditions }) =>
        changesSomething({ risk }) || (!isOver && risk === 'do-not' && preconditions.length > 0),
    );
    return { ...cause, remedies: fixes.map((remedy) => (isOver ? { ...remedy, scope: null, recheck: null } : remedy)) };
  });
  return headed(2, isOver ? 'The fix that we advised' : 'The fix', guardedRemedies({ ...story, causes }, true));
}

export function changesSomething({ risk }: Pick<Remedy, 'risk'>): boolean {
  return risk === 'low' || risk === 'high';
}

/**
 * The only way in which remedies reach a summary: each with its risk and preconditions, and under their cluster.
 * `isBrief` gives each command that checks a condition only once.
 */
export function guardedRemedies(story: Story, isBrief = false): Block[] {
  const { causes } = story;
  const given = isBrief ? new Set<string>() : undefined;
  const blocks = causes.flatMap(({ title, remedies }) => {
    const steps = list(remedies.map((remedy) => remedyItem(remedy, given)));
    return causes.length > 1 ? headed(3, title, steps) : steps;
  });
  if (blocks.length === 0) return [];
  const commands = causes.flatMap(({ remedies }) => remedies.flatMap((remedy) => [remedy.command, remedy.recheck]));
  return [paragraph(describeTarget(story)), ...blocks, ...placeholderNote(commands)];
}

function describeTarget({ report: { cluster } }: Story): string {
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

function remedyItem(remedy: Remedy, checksGiven?: Set<string>): ListItem {
  const { risk, text, scope, recheck } = remedy;
  const checks = unique(recheck?.split(checksGiven ? /\n|; (?=oc )/ : '\n') ?? []);
  const fresh = checks.filter((check) => !checksGiven?.has(check));
  for (const check of checks) checksGiven?.add(check);
  const how = fresh.length === checks.length ? ':' : `, with the commands above${fresh.length > 0 ? ' and:' : '.'}`;
  const caution = checksGiven ? `Check each condition again before you act${how}` : `${scope} To check:`;
  return {
    lead: `${RISK_LABELS[risk]}:`,
    tone: TONES[risk],
    text,
    children: [
      ...preconditionList(remedy),
      ...(scope
        ? [
            paragraph(
              remedy.preconditions.length > 0 || !checksGiven ? caution : `Check the cluster before you act${how}`,
            ),
            ...command(fresh.join('\n')),
          ]
        : []),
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

export function requestBlocks(story: Story, audience: Audience): Block[] {
  const requests = requestsOf(story);
  const items = [
    ...list(requests.map((request) => ({ text: request.text, children: command(request.command) }))),
    ...placeholderNote(requests.map((request) => request.command)),
  ];
  if (audience !== 'customer') return headed(2, 'What to collect next', items);
  return headed(2, 'What we need from you', [...items, ...nextStep(story, requests.length > 0)]);
}

function nextStep({ causes, causesElsewhere }: Story, hasRequests: boolean): Block[] {
  const remedies = causes.flatMap((cause) => cause.remedies);
  if (causes.length === 0)
    return [
      paragraph(
        causesElsewhere.length > 0
          ? 'Please tell us whether all works again for you.'
          : 'Please tell us what fails for you, with the exact error, and since when.',
      ),
    ];
  if (remedies.some(changesSomething) && causes.some(givesAReason))
    return [
      paragraph(
        `Please ${hasRequests ? 'also ' : ''}tell us how it went. With ${freshData(causes)} from after the fix, we can confirm that the cause is gone.`,
      ),
    ];
  if (remedies.some(({ risk }) => risk === 'read-only'))
    return [
      paragraph(
        `Please ${hasRequests ? 'also ' : ''}${remedies.some((remedy) => remedy.command) ? 'send what the checks above show' : 'tell us what you find'}. We will then come back with the next step.`,
      ),
    ];
  return [
    paragraph(
      hasRequests
        ? 'We will then come back with the next step.'
        : `Once it is put right, please send ${freshData(causes)} from after the fix, so that we can confirm it.`,
    ),
  ];
}

/** Whether a text keeps a remedy's sentence, or a command of it that changes something. */
export function isQuotedIn(text: string, remedy: Remedy): boolean {
  const lines = remedy.risk === 'read-only' ? [] : (remedy.command?.split(/\n|&&/) ?? []);
  return [remedy.text, ...lines.filter((line) => line.trim().length > 15)].some((part) =>
    text.includes(oneLine(part).trim()),
  );
}

/** What must follow the user's own text if that keeps a remedy, but has lost its risk, a condition or its cluster. */
export function cautionsFor(edited: Block[], story: Story): Block[] {
  const text = oneLine(textsOf(edited).join(' '));
  const has = (part: string): boolean => text.includes(oneLine(part).trim());
  const kept = [...story.caseCauses.map(({ finding }) => finding), ...story.report.findings]
    .flatMap(({ remedies }) => remedies)
    .filter((remedy) => isQuotedIn(text, remedy));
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
