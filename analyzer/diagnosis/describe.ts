import { KINDS, refTo } from '../manifests/refs.ts';
import { nodeNamed } from '../objects/cluster.ts';
import { pendingStepOfNode, pendingStepOfPool, type ConfigPair } from '../objects/configs.ts';
import type { HoldingId } from '../objects/holdings.ts';
import { textAt } from '../text/json.ts';
import { fillText, type Values } from '../text/template.ts';
import { formatDuration } from '../text/time.ts';
import { capitalised, counted, listed, unique } from '../text/words.ts';
import { remediesOf, requestsOf, type Filling } from './advice.ts';
import type { Context } from './context.ts';
import { evidenceOf } from './evidence.ts';
import { SEVERITIES, type Finding, type Severity } from './finding.ts';
import type { Draft } from './observation.ts';

/** Puts a draft into words, with this cluster's names filled in. */
export function describe(draft: Draft, context: Context, held: HoldingId[]): Finding {
  const { signature } = draft;
  const filling = fillingOf(draft);
  filling.values.imageRole = imageRoleOf(draft, context);
  const text = (template: string): string => fillText(template, filling.values, filling.plural);
  const severity = severityOf(draft);
  const status = draft.link ? 'current' : draft.status;

  return {
    id: draft.id,
    signature: signature.id,
    title: titleOf(draft, status, text(signature.title), context),
    area: signature.area,
    severity,
    role: draft.link ? 'symptom' : signature.role,
    kind: signature.check === 'unexplained' ? 'unrecognised' : signature.kind,
    names: [signature.id, ...signature.tags],
    mayFollowFrom: unique(signature.explainedBy.flatMap(({ causes }) => causes)),
    pasted: draft.observations.some(({ pasted }) => pasted),
    status,
    explainedBy: draft.link?.cause.id ?? null,
    linkReason: draft.link?.reason ?? null,
    confidence: confidenceOf(draft),
    since: draft.since,
    meaning: text(signature.meaning),
    harmless: signature.harmless ? text(signature.harmless) : null,
    objects: status === 'history' ? [] : draft.objects,
    configStep: status === 'history' ? null : configStepOf(draft, context),
    evidence: evidenceOf(draft, context),
    // What is over, or is about to pass, needs no treatment.
    remedies: status === 'current' ? remediesOf(draft, filling, context) : [],
    collect: status === 'current' ? requestsOf(draft, filling, held) : [],
    references: signature.references,
  };
}

function fillingOf({ observations, nodes, operators, pools, pods }: Draft): Filling {
  // Commands need values that belong together, so gaps are filled only from observations of the same subject.
  const first = observations[0]?.values ?? {};
  const together = observations.filter(({ values }) =>
    ['node', 'pod', 'object'].every((name) => !first[name] || !values[name] || first[name] === values[name]),
  );
  const values = together.reduceRight<Values>((all, observation) => ({ ...all, ...observation.values }), {});
  const namedPools = unique(observations.flatMap((observation) => observation.values.pool ?? []));
  const few = (names: string[], noun: string, most: number): string =>
    names.length > most ? counted(names.length, noun) : listed(names);
  const titled = (names: string[], noun: string, most = 4): string[] =>
    names.length === 0
      ? []
      : [names.length > most ? counted(names.length, noun) : `${noun}${names.length > 1 ? 's' : ''} ${listed(names)}`];
  const objects = unique(observations.flatMap((observation) => observation.values.object ?? []));
  const others =
    pods.length > 0 ? titled(pods, 'pod', 2) : objects.length > 2 ? [counted(objects.length, 'object')] : objects;
  const owners = [...titled(operators, 'operator'), ...titled(namedPools, 'pool')];
  const subjects = nodes.length > 0 ? few(nodes, 'node', 2) : listed(owners.length > 0 ? owners : others);
  const speaker = observations[0]?.evidence[0]?.object?.kind;
  return {
    values: {
      pool: pools[0],
      ...values,
      nodes: few(nodes, 'node', 2),
      operators: few(operators, 'operator', 4),
      pods: titled(pods, 'pod', 2)[0],
      subjects: subjects || (speaker === KINDS.event.kind ? undefined : speaker),
    },
    plural: (nodes.length || operators.length + namedPools.length || pods.length || objects.length) > 1,
  };
}

function titleOf({ signature, since }: Draft, status: Finding['status'], filled: string, { cluster }: Context): string {
  // A title speaks in the present tense, which history must not.
  if (status === 'history') return `Earlier: ${signature.name}`;
  const title = /^(?:operator|pool|pod)s? /.test(filled) ? capitalised(filled) : filled;
  return status === 'passing' && since !== null && cluster.collected
    ? `${title} (for ${formatDuration(cluster.collected.at - since)})`
    : title;
}

/** Which of the two images of its node's desired config the evidence speaks of, if either. */
function imageRoleOf({ nodes, observations }: Draft, { cluster, reader }: Context): string | undefined {
  const desired = nodeNamed(cluster, nodes[0])?.update.desiredConfig;
  const config = desired ? reader.object(refTo(KINDS.config, desired)) : null;
  const isQuoted = (field: string): boolean => {
    const digest = textAt(config?.body, 'spec', field).split('@')[1];
    return (
      digest !== undefined && observations.some(({ evidence }) => evidence.some(({ text }) => text.includes(digest)))
    );
  };
  return isQuoted('osImageURL')
    ? 'OS image'
    : isQuoted('baseOSExtensionsContainerImage')
      ? 'OS extensions image'
      : nodes.length > 0
        ? 'image for the update'
        : undefined;
}

function severityOf({ observations, signature, status, link }: Draft): Severity {
  if (status !== 'current') return link ? 'warning' : 'info';
  const severities = observations.map((observation) => observation.severity ?? signature.severity);
  const gravest = SEVERITIES.find((severity) => severities.includes(severity)) ?? signature.severity;
  const onlyUncheckedLogs = observations.every(
    ({ origin, verified, pasted }) => origin === 'log' && !verified && !pasted,
  );
  return gravest === 'critical' && onlyUncheckedLogs ? 'warning' : gravest;
}

function confidenceOf({ signature, observations, status }: Draft): Finding['confidence'] {
  if (status === 'history') {
    const recovered = observations.every(({ pasted, recent }) => pasted && !recent);
    const reason = recovered
      ? 'later lines show a recovery'
      : 'nothing in the present state of the cluster bears it out';
    return { level: 'medium', reason };
  }
  if (signature.check === 'unexplained') return { level: 'low', reason: 'no signature knows this error' };
  if (signature.inferred) return { level: 'medium', reason: signature.inferred };
  if (observations.some(({ origin }) => origin === 'object'))
    return { level: 'high', reason: 'the affected objects show it now' };
  if (observations.some(({ verified }) => verified))
    return { level: 'high', reason: 'it was reported recently, and the state of the cluster agrees' };
  if (observations.every(({ pasted }) => pasted === 'prose'))
    return { level: 'low', reason: 'it is only quoted in the text, without the output that it came from' };
  if (observations.some(({ pasted }) => pasted === 'log'))
    return { level: 'medium', reason: 'the pasted output shows it, and no recovery after it' };
  return observations.some(({ origin }) => origin === 'report')
    ? { level: 'medium', reason: 'other objects report it, but the node itself is not in this snapshot' }
    : { level: 'low', reason: 'a log shows it, but this snapshot cannot tell whether it still holds' };
}

function configStepOf({ nodes, pools }: Draft, { cluster }: Context): ConfigPair | null {
  const node = nodeNamed(cluster, nodes[0]);
  const pool = cluster.pools.find(({ name }) => name === pools[0]);
  const step = node ? pendingStepOfNode(node, cluster) : pool ? pendingStepOfPool(pool) : null;
  const isHeld = (name: string): boolean => cluster.configs.some((config) => config.name === name && config.hasSpec);
  return step && isHeld(step.from) && isHeld(step.to) ? step : null;
}
