import { KINDS, refTo } from '../manifests/refs.ts';
import { nodeNamed } from '../objects/cluster.ts';
import { pendingStepOfNode, pendingStepOfPool, type ConfigPair } from '../objects/configs.ts';
import type { InventoryId } from '../objects/inventory.ts';
import { BOOTSTRAP } from '../snapshot/log-origin.ts';
import { textAt } from '../text/json.ts';
import { fillText, type Values } from '../text/template.ts';
import { counted, listed, unique } from '../text/words.ts';
import { remediesOf, requestsOf, type Filling } from './advice.ts';
import type { Context } from './context.ts';
import { evidenceOf } from './evidence.ts';
import { SEVERITIES, type Evidence, type Finding, type Severity } from './finding.ts';
import { appliesTo } from './links/link.ts';
import { givesItsReason, type Draft } from './observation.ts';
import { confidenceInPaste, isPasted } from './paste/rules.ts';
import { quotedError } from './quoted-error.ts';
import { titleOf } from './title.ts';
import { describeSuspect, suspectEvidence, suspectOf, type Suspect } from './walk/suspects.ts';

const MOST_FILLED_FROM = 100;

/** Puts a draft into words, with this cluster's names filled in. */
export function describe(draft: Draft, context: Context, held: InventoryId[]): Finding {
  const { signature } = draft;
  const filling = fillingOf(draft);
  filling.values.budget = budgetOf(filling.values, context);
  filling.values.imageRole = imageRoleOf(draft, context);
  const text = (template: string): string => fillText(template, filling.values, filling.plural);
  const severity = severityOf(draft);
  const status = draft.link ? 'current' : draft.status;

  const evidence = evidenceOf(draft, context);
  const suspect = changeBehind(draft, evidence, context);

  return {
    id: draft.id,
    signature: signature.id,
    title: titleOf(
      draft,
      status,
      text(signature.title) + quotedError(draft, text(signature.title)),
      suspect && describeSuspect(suspect, draft.since, context.graph),
      context,
    ),
    area: signature.area,
    severity,
    role: draft.link ? 'symptom' : signature.role,
    kind: signature.check === 'unexplained' ? 'unrecognised' : signature.kind,
    names: [signature.id, ...signature.tags],
    mayFollowFrom: unique(signature.explainedBy.flatMap(({ causes }) => causes)),
    knownEffectOf: signature.explainedBy
      .filter((rule) => !rule.when && appliesTo(rule, draft))
      .map(({ causes, because = '' }) => ({ causes, because })),
    pasted: isPasted(draft),
    status,
    explainedBy: draft.link?.cause.id ?? null,
    linkReason: draft.link?.reason ?? null,
    confidence: confidenceOf(draft),
    since: draft.since,
    meaning: text(signature.meaning),
    harmless: signature.harmless ? text(signature.harmless) : null,
    objects: status === 'history' ? [] : draft.objects,
    configStep: status === 'history' ? null : configStepOf(draft, context),
    evidence: suspect ? evidence.toSpliced(1, 0, suspectEvidence(suspect)) : evidence,
    // What is over, or is about to pass, needs no treatment.
    remedies: status === 'current' ? remediesOf(draft, filling, context) : [],
    collect: status === 'current' ? requestsOf(draft, filling, held, context) : [],
    chain: [],
    folded: [],
    references: signature.references,
  };
}

/** What changed just before a known failure that the walk did not come upon. */
function changeBehind(
  { signature, status, link, observations, since }: Draft,
  evidence: Evidence[],
  { graph }: Context,
): Suspect | undefined {
  const ref = observations.find(({ about }) => about)?.about;
  if (!ref || link || status !== 'current' || !givesItsReason(signature) || observations.some(({ found }) => found))
    return undefined;
  return suspectOf(
    { ref, since },
    evidence
      .slice(0, 3)
      .map(({ text }) => text)
      .join('\n'),
    graph,
  );
}

function fillingOf({ signature, observations, nodes, operators, pools, pods }: Draft): Filling {
  // Commands need values that belong together, so gaps are filled only from observations of the same subject.
  const first = observations[0]?.values ?? {};
  const together = observations
    .slice(0, MOST_FILLED_FROM)
    .filter(({ values }) =>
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
  const kinds = unique(objects.map((object) => object.split(' ')[0] ?? ''));
  const others =
    pods.length > 0
      ? titled(pods, 'pod', 2)
      : objects.length > 2
        ? [counted(objects.length, kinds.length === 1 ? (kinds[0] ?? '') : 'object')]
        : objects;
  const owners = [...titled(operators, 'operator'), ...titled(namedPools, 'pool')];
  // A fault of a host may show only in its pods.
  const podNodes = signature.tags.includes('node-fault')
    ? unique(observations.flatMap((seen) => seen.values.podNode ?? []))
    : [];
  const hosts = (nodes.length === 0 && podNodes.length === 1 ? podNodes : nodes).map((name) =>
    name === BOOTSTRAP ? 'the bootstrap host' : name,
  );
  const subjects = nodes.length > 0 ? few(hosts, 'node', 2) : listed(owners.length > 0 ? owners : others);
  const speaker = observations[0]?.evidence[0]?.object?.kind;
  return {
    values: {
      pool: pools[0],
      ...values,
      nodes: few(hosts, 'node', 2),
      hosts: few(hosts, 'host', 3),
      operators: few(operators, 'operator', 4),
      pods: titled(pods, 'pod', 2)[0],
      subjects: subjects || (speaker === KINDS.event.kind ? undefined : speaker),
    },
    plural: (nodes.length || operators.length + namedPools.length || pods.length || objects.length) > 1,
  };
}

function budgetOf({ pod, namespace }: Values, { graph }: Context): string | undefined {
  const [edge] = pod && namespace ? graph.to(refTo(KINDS.pod, pod, namespace), 'selects', [KINDS.budget]) : [];
  return edge && `PDB ${edge.from.name}`;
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
      : nodes.some((name) => name !== BOOTSTRAP)
        ? 'image for the update'
        : undefined;
}

export function severityOf({ observations, signature, status, link }: Draft): Severity {
  if (status !== 'current') return link ? 'warning' : 'info';
  const severities = observations.map((observation) => observation.severity ?? signature.severity);
  const gravest = SEVERITIES.find((severity) => severities.includes(severity)) ?? signature.severity;
  const onlyUncheckedLogs = observations.every(
    ({ origin, verified, pasted }) => origin === 'log' && !verified && !pasted,
  );
  return gravest === 'critical' && onlyUncheckedLogs ? 'warning' : gravest;
}

function confidenceOf(draft: Draft): Finding['confidence'] {
  const { signature, observations, status } = draft;
  const { found, isLed } = observations[0] ?? {};
  if (found?.proof === 'shown') return { level: 'high', reason: 'the objects show how it comes about' };
  if (found?.proof === 'logged' && !isLed)
    return {
      level: 'medium',
      reason: found.blame
        ? 'the failure began just after that change, on an object that it depends on'
        : 'that error began with the failure and lasts, but no object shows why',
    };
  if (status !== 'history' && signature.check === 'unexplained')
    return { level: 'low', reason: 'no signature knows this error' };
  if (status !== 'history' && signature.inferred) return { level: 'medium', reason: signature.inferred };
  const inPaste = confidenceInPaste(draft);
  if (inPaste) return inPaste;
  if (status === 'history')
    return { level: 'medium', reason: 'nothing in the present state of the cluster bears it out' };
  if (observations.some(({ origin }) => origin === 'object'))
    return signature.kind === 'broad'
      ? { level: 'medium', reason: 'the affected objects show what fails, but not why' }
      : { level: 'high', reason: 'the affected objects show it now' };
  if (observations.some(({ verified }) => verified))
    return { level: 'high', reason: 'it was reported recently, and the state of the cluster agrees' };
  return observations.some(({ origin }) => origin === 'report')
    ? { level: 'medium', reason: 'other objects report it, but the node itself is not in this snapshot' }
    : { level: 'low', reason: 'a log shows it, but this snapshot cannot tell whether it still holds' };
}

export function configStepOf({ nodes, pools }: Draft, { cluster }: Context): ConfigPair | null {
  const node = nodeNamed(cluster, nodes[0]);
  const pool = cluster.pools.find(({ name }) => name === pools[0]);
  const step = node ? pendingStepOfNode(node, cluster) : pool ? pendingStepOfPool(pool) : null;
  const isHeld = (name: string): boolean => cluster.configs.some((config) => config.name === name && config.hasSpec);
  return step && isHeld(step.from) && isHeld(step.to) ? step : null;
}
