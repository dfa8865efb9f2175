import { Graph } from '../../graph/graph.ts';
import { gistOfError } from '../../logs/telling.ts';
import { isKind, KINDS, refKey, refTo, type KubeObject } from '../../manifests/refs.ts';
import type { EventDetail } from '../../objects/events.ts';
import { TOP_WORKLOAD_KINDS } from '../../objects/workload.ts';
import { maskSecrets } from '../../redaction/mask.ts';
import { earliest, formatDuration, HOUR, MINUTE } from '../../text/time.ts';
import { counted, unique } from '../../text/words.ts';
import { fieldEvidence } from '../sign.ts';
import { Survey, type Trouble } from '../survey.ts';
import { stepsTo, type Answers, type Walker } from './answer.ts';
import { blamed, findValue, originAt } from './blame.ts';
import { named, namedInFull } from './quoting.ts';

const FEWEST = 3;
/** Removals must go on for this long, and the last must be no older. */
const LASTING = 10 * MINUTE;
const LOOKED_BACK = HOUR;
export const LOSES_ITS_OWN = 'Keeps being replaced';

/** What is removed and made anew over and over looks healthy, or only young, at any one moment. */
function removalsByHolder({ graph, warnings }: Survey): Map<string, { holder: KubeObject; events: EventDetail[] }> {
  return graph.once('removals', () => {
    const { now } = graph;
    const events = warnings.removals
      .filter(({ last }) => now !== null && last !== null && now - last < LOOKED_BACK)
      .sort((a, b) => (b.last ?? 0) - (a.last ?? 0));
    const held = events.flatMap((event) => {
      const holder = holderOf(event, graph);
      return holder ? [{ holder, event }] : [];
    });
    const groups = [...Map.groupBy(held, ({ holder }) => refKey(holder.ref))].flatMap(([key, own]) => {
      const [newest, oldest] = [own[0], own.at(-1)];
      const [last, first] = [newest?.event.last ?? 0, oldest?.event.last ?? 0];
      const goesOn = own.length >= FEWEST && last - first > LASTING && (now ?? 0) - last < LASTING;
      return newest && goesOn ? [[key, { holder: newest.holder, events: own.map(({ event }) => event) }] as const] : [];
    });
    return new Map(groups);
  });
}

/** The workload whose pod it was, or the health check that removed the Machine. The removed object itself may be gone. */
function holderOf({ about, message }: EventDetail, graph: Graph): KubeObject | null {
  const candidates = isKind(about, KINDS.pod)
    ? TOP_WORKLOAD_KINDS.flatMap((kind) => graph.refs(kind, about.namespace)).filter(({ name }) =>
        about.name.startsWith(`${name}-`),
      )
    : graph.refs(KINDS.machineHealthCheck, about.namespace).filter(({ name }) => message.includes(`/${name}/`));
  const [closest] = candidates.sort((a, b) => b.name.length - a.name.length);
  return closest ? graph.object(closest) : null;
}

export function addChurn(survey: Survey): void {
  for (const { holder, events } of removalsByHolder(survey).values()) {
    const since = earliest(events.map(({ first }) => first));
    const known = survey.at(holder.ref);
    if (!known || survey.isSettling(known))
      survey.add(holder, { health: 'bad', state: LOSES_ITS_OWN, since, complaints: [] });
  }
}

export function* examineChurn(trouble: Trouble, walker: Walker): Answers {
  const { graph } = walker;
  const { events = [] } = removalsByHolder(walker.survey).get(refKey(trouble.ref)) ?? {};
  const [latest] = events;
  if (!latest) return;
  const nodes = unique(events.map(({ node }) => node)).map((name) => refTo(KINDS.node, name));
  if (latest.message.includes('The node')) yield* stepsTo(nodes, 'That node evicts its pods.', walker);
  const isCheck = isKind(trouble.ref, KINDS.machineHealthCheck);
  const quoted = [...latest.message.matchAll(/"([^"]+)"/g)].map(([, word = '']) => word).reverse();
  const field = isCheck
    ? ['spec', 'nodeStartupTimeout']
    : quoted.map((word) => findValue(trouble.body, word, ['spec'])).find(Boolean);
  const { setting, ...blame } = blamed(originAt(trouble, field ?? ['spec'], graph), trouble, graph);
  const span = formatDuration((latest.last ?? 0) - (trouble.since ?? 0));
  const message = maskSecrets(latest.message);
  yield {
    ...blame,
    mechanism: isCheck ? 'health-check-deletes-machines' : 'pods-keep-being-evicted',
    title: isCheck
      ? `${named(trouble.ref)} has deleted ${counted(events.length, 'Machine')} in ${span}, and goes on`
      : `${namedInFull(trouble.ref)} has lost ${counted(events.length, 'pod')} in ${span}: ${gistOfError(message)}`,
    evidence: [fieldEvidence(latest, latest.messageField, `${latest.reason}: ${message}`), ...(field ? [setting] : [])],
    proof: 'shown',
    isLasting: true,
  };
}
