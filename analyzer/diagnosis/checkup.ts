import type { Graph } from '../graph/graph.ts';
import { isKind, KINDS, refKey, refTo, type Kind, type ObjectRef } from '../manifests/refs.ts';
import { nodeNamed } from '../objects/cluster.ts';
import { HEALTH_ORDER, type Health } from '../objects/conditions.ts';
import { nodeOf } from '../objects/node-of.ts';
import { isLongOver } from '../objects/standing.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { counted, shortened } from '../text/words.ts';
import type { Analysis } from './analysis.ts';
import { isAlarm, type Finding } from './finding.ts';
import { Survey, type Trouble } from './survey.ts';
import { sharedPlaces } from './walk/shared.ts';
import { messagesOf, wordsOfPod } from './walk/words.ts';

/** An object that is not healthy now, or a warning event that still holds. */
export interface Unhealthy {
  ref: ObjectRef;
  /** For an event, what it is about. Otherwise the object itself. */
  about: ObjectRef;
  health: Health;
  state: string;
  since: number | null;
  message: string;
}

/** What is unhealthy in a snapshot, whatever the cause, and what is not. Secrets are masked. */
export interface Checkup {
  /** Pods, then events, then the rest. */
  unhealthy: Unhealthy[];
  /** How many more there are than are listed. */
  unlisted: number;
  /** How many runs failed a while ago and are left out, such as old installer pods. */
  endedEarlier: number;
  /** Without those that have only just started. */
  failingPods: number;
  /** The nodes that have such pods. `isShared` is set if all its pods fail, or their like elsewhere do not. */
  nodes: { name: string; failingPods: number; isShared: boolean }[];
  /** "All 6 nodes", "30 of 33 operators" */
  fine: string[];
}

const MOST_LISTED = 500;
const MOST_LOGS_READ = 40;
const MESSAGE_LENGTH = 300;
/** Up to so many are read one by one, since a pasted row may not say how its object stands. */
const FEW = 200;

const COUNTED: [Kind, noun: string][] = [
  [KINDS.node, 'node'],
  [KINDS.operator, 'operator'],
  [KINDS.pool, 'pool'],
  [KINDS.pod, 'pod'],
  [KINDS.machine, 'Machine'],
  [KINDS.claim, 'PVC'],
];

export function readCheckup(graph: Graph, analysis: Analysis): Checkup {
  const survey = new Survey(graph);
  const alarms = analysis.findings.filter(isAlarm);
  const concerned = new Set(alarms.flatMap(concernsOf).map(refKey));
  const all = [...survey.troubles.values()];
  const current = all.filter(({ ref, standing }) => concerned.has(refKey(ref)) || !isLongOver(standing, graph.now));
  const pods = current.filter(({ ref }) => isKind(ref, KINDS.pod));
  const others = current.filter(({ ref }) => !isKind(ref, KINDS.pod));
  const rowsOf = (troubles: Trouble[]): Unhealthy[] =>
    troubles
      .toSorted((a, b) => HEALTH_ORDER[a.standing.health] - HEALTH_ORDER[b.standing.health])
      .slice(0, MOST_LISTED)
      .map((trouble, position) => rowOf(trouble, survey, position < MOST_LOGS_READ));
  const events = currentWarnings(survey, new Set(current));
  const unhealthy = [...rowsOf(pods), ...events.slice(0, MOST_LISTED), ...rowsOf(others)];
  const failing = pods.filter((pod) => !survey.isSettling(pod));
  return {
    unhealthy,
    unlisted: current.length + events.length - unhealthy.length,
    endedEarlier: all.length - current.length,
    failingPods: failing.length,
    nodes: byNode(failing, survey),
    fine: [
      ...fineObjects(survey, concerned, new Set(current)),
      ...(isEtcdQuiet(analysis) ? ['etcd: no known failure'] : []),
    ],
  };
}

function concernsOf({ objects, chain }: Finding): ObjectRef[] {
  // A finding on a node also names its pool, which may be as well as ever.
  const named = [...objects, ...chain.flatMap((step) => step.objects)];
  return named.filter((ref, position) => position === 0 || !isKind(ref, KINDS.pool));
}

function rowOf(trouble: Trouble, survey: Survey, readsLog: boolean): Unhealthy {
  const { ref, standing, since } = trouble;
  const isCrashing = readsLog && isKind(ref, KINDS.pod) && standing.health === 'bad';
  const node = isKind(ref, KINDS.node) ? nodeNamed(survey.graph.cluster, ref.name) : undefined;
  const [words] = (isCrashing ? wordsOfPod : messagesOf)(trouble, survey);
  const message = shortened(words?.text ?? maskSecrets(node?.update.reason ?? ''), MESSAGE_LENGTH);
  return { ref, about: ref, health: standing.health, state: standing.state, since, message };
}

/** The latest of each reason, about each object. */
function currentWarnings(survey: Survey, current: Set<Trouble>): Unhealthy[] {
  const warnings = survey.warnings.all().filter(({ type, about }) => {
    const trouble = survey.at(about);
    return type === 'Warning' && (!trouble || current.has(trouble));
  });
  return [...Map.groupBy(warnings, ({ about, reason }) => `${refKey(about)} ${reason}`).values()]
    .flatMap((alike) => alike.slice(0, 1))
    .sort((a, b) => (b.last ?? 0) - (a.last ?? 0))
    .map(({ ref, about, reason, first, message }) => ({
      ref,
      about,
      health: 'warn',
      state: reason,
      since: first,
      message: shortened(maskSecrets(message), MESSAGE_LENGTH),
    }));
}

function byNode(failing: Trouble[], survey: Survey): Checkup['nodes'] {
  const { graph } = survey;
  const isRunning = (ref: ObjectRef): boolean => {
    const pod = graph.object(ref);
    return pod !== null && graph.standing(pod).health === 'ok' && graph.standing(pod).state !== 'Completed';
  };
  const allFail = (name: string): boolean =>
    !graph.to(refTo(KINDS.node, name), 'runs-on', [KINDS.pod]).some(({ from }) => isRunning(from));
  return [...Map.groupBy(failing, nodeOf)]
    .filter(([name]) => name !== '')
    .map(([name, { length }]) => ({
      name,
      failingPods: length,
      isShared: sharedPlaces(survey).byNode.has(name) || (length > 1 && allFail(name)),
    }));
}

/** What a finding names is not called fine, even if its own status is. */
function fineObjects(survey: Survey, concerned: Set<string>, current: Set<Trouble>): string[] {
  const { graph } = survey;
  return COUNTED.flatMap(([kind, noun]) => {
    const refs = graph.refs(kind).filter((ref) => !survey.at(ref) || current.has(survey.at(ref) as Trouble));
    const isWell = (ref: ObjectRef): boolean => {
      if (isKind(ref, KINDS.pool))
        return graph.cluster.pools.some((pool) => pool.name === ref.name && pool.health === 'ok');
      const object = refs.length <= FEW ? graph.object(ref) : null;
      return !object || graph.standing(object).health === 'ok';
    };
    const { length } = refs.filter((ref) => !survey.at(ref) && !concerned.has(refKey(ref)) && isWell(ref));
    if (length === 0) return [];
    // Pasted rows may be only some of what the cluster has.
    const whole = graph.object(refs[0] as ObjectRef)?.partial || length < 3 ? '' : 'All ';
    return `${length < refs.length ? `${length.toLocaleString('en-US')} of ` : whole}${counted(refs.length, noun)}`;
  });
}

function isEtcdQuiet({ held, findings, cluster }: Analysis): boolean {
  return (
    held.includes('etcd') &&
    !findings.some(({ area, status }) => area === 'etcd' && status !== 'history') &&
    !cluster.operators.some(({ name, health }) => name === 'etcd' && health !== 'ok')
  );
}
