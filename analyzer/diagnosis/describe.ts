import { nodeNamed } from '../cluster/cluster.ts';
import { pendingStepOfNode, pendingStepOfPool, type ConfigPair } from '../cluster/configs.ts';
import type { HoldingId } from '../cluster/holdings.ts';
import { KINDS, refKey, refTo } from '../cluster/objects.ts';
import { textAt } from '../manifests/json.ts';
import { formatDuration } from '../text/time.ts';
import { capitalised, counted, listed, unique } from '../text/words.ts';
import { combined, verdictOn } from './facts.ts';
import { SEVERITIES, type Evidence, type Finding, type Remedy, type Severity } from './finding.ts';
import type { Context, Draft } from './observation.ts';
import { fillCommand, fillText, type Values } from './template.ts';

const MAX_EVIDENCE = 12;

/** Puts a draft into words, with this cluster's names filled in. */
export function describe(draft: Draft, context: Context, held: HoldingId[]): Finding {
  const { signature } = draft;
  const { values, plural } = valuesOf(draft);
  values.imageRole = imageRoleOf(draft, context);
  const text = (template: string): string => fillText(template, values, plural);
  const command = (template?: string): string | null => (template ? fillCommand(template, values) : null);
  const severity = severityOf(draft);
  const status = draft.link ? 'current' : draft.status;

  const remedies = signature.remedies.map((remedy): Remedy => {
    const preconditions = remedy.preconditions.map(({ text: wording, fact }) => ({
      text: text(wording),
      verdict: fact ? combined(draft.observations.map(({ values }) => verdictOn(fact, context, values))) : 'unknown',
    }));
    const forbidden = preconditions.some(({ verdict }) => verdict === 'not-met');
    return {
      text: text(remedy.text),
      risk: forbidden ? 'do-not' : remedy.risk,
      command: forbidden ? null : command(remedy.command),
      preconditions,
    };
  });

  return {
    id: draft.id,
    signature: signature.id,
    title: titleOf(draft, status, text(signature.title), context),
    area: signature.area,
    severity,
    role: draft.link ? 'symptom' : signature.role,
    status,
    explainedBy: draft.link?.cause.id ?? null,
    linkReason: draft.link?.reason ?? null,
    confidence: confidenceOf(draft),
    since: draft.since,
    meaning: text(signature.meaning),
    harmless: signature.harmless ? text(signature.harmless) : null,
    objects: status === 'history' ? [] : draft.objects,
    configStep: status === 'history' ? null : configStepOf(draft, context),
    evidence: evidenceOf(draft),
    // What is over, or is about to pass, needs no treatment.
    remedies: status === 'current' ? remedies : [],
    collect: signature.collect
      .filter(({ unlessHeld }) => status !== 'history' && !(unlessHeld && held.includes(unlessHeld)))
      .map((request) => ({ text: text(request.text), command: command(request.command) })),
    references: signature.references,
  };
}

function valuesOf({ observations, nodes, operators, pools }: Draft): { values: Values; plural: boolean } {
  // Commands need values that belong together, so gaps are filled only from observations of the same node.
  const node = observations[0]?.values.node;
  const together = observations.filter(
    ({ values }) => node === undefined || values.node === undefined || values.node === node,
  );
  const values = together.reduceRight<Values>((all, observation) => ({ ...all, ...observation.values }), {});
  const namedPools = unique(observations.flatMap((observation) => observation.values.pool ?? []));
  const few = (names: string[], noun: string, most: number): string =>
    names.length > most ? counted(names.length, noun) : listed(names);
  const titled = (names: string[], noun: string): string[] =>
    names.length === 0
      ? []
      : [names.length > 4 ? counted(names.length, noun) : `${noun}${names.length > 1 ? 's' : ''} ${listed(names)}`];
  const subjects =
    nodes.length > 0
      ? few(nodes, 'node', 2)
      : listed([...titled(operators, 'operator'), ...titled(namedPools, 'pool')]);
  return {
    values: {
      pool: pools[0],
      ...values,
      nodes: few(nodes, 'node', 2),
      operators: few(operators, 'operator', 4),
      subjects: subjects || observations[0]?.evidence[0]?.object?.kind,
    },
    plural: (nodes.length || operators.length + namedPools.length) > 1,
  };
}

function titleOf({ signature, since }: Draft, status: Finding['status'], filled: string, { cluster }: Context): string {
  // A title speaks in the present tense, which history must not.
  if (status === 'history') return `Earlier: ${signature.name}`;
  const title = /^(?:operator|pool)s? /.test(filled) ? capitalised(filled) : filled;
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
      : undefined;
}

function severityOf({ observations, signature, status, link }: Draft): Severity {
  if (status !== 'current') return link ? 'warning' : 'info';
  const severities = observations.map((observation) => observation.severity ?? signature.severity);
  const gravest = SEVERITIES.find((severity) => severities.includes(severity)) ?? signature.severity;
  const onlyUncheckedLogs = observations.every(({ origin, verified }) => origin === 'log' && !verified);
  return gravest === 'critical' && onlyUncheckedLogs ? 'warning' : gravest;
}

function confidenceOf({ signature, observations, status }: Draft): Finding['confidence'] {
  if (status === 'history')
    return { level: 'medium', reason: 'nothing in the present state of the cluster bears it out' };
  if (signature.check === 'unexplained') return { level: 'low', reason: 'no signature knows this error' };
  if (signature.inferred) return { level: 'medium', reason: signature.inferred };
  if (observations.some(({ origin }) => origin === 'object'))
    return { level: 'high', reason: 'the affected objects show it now' };
  if (observations.some(({ verified }) => verified))
    return { level: 'high', reason: 'it was reported recently, and the state of the cluster agrees' };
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

/** One piece for each object or file that says something different, so that repeats do not crowd out the rest. */
function evidenceOf({ observations }: Draft): Evidence[] {
  const pieces = new Map<string, Evidence>();
  for (const evidence of observations.flatMap((observation) => observation.evidence)) {
    const marked = evidence.highlight ? evidence.text.slice(...evidence.highlight) : evidence.text;
    const key = evidence.object ? `${refKey(evidence.object)} ${marked}` : `${evidence.source}:${evidence.line}`;
    if (!pieces.has(key)) pieces.set(key, evidence);
  }
  return [...pieces.values()].slice(0, MAX_EVIDENCE);
}
