import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { nodeNamed } from '../objects/cluster.ts';
import type { SourcedHit } from '../snapshot/reader.ts';
import { textAt } from '../text/json.ts';
import { withYear } from '../text/log-time.ts';
import { MINUTE } from '../text/time.ts';
import type { Context } from './context.ts';
import type { Observation } from './observation.ts';
import { lineEvidence } from './sign.ts';
import type { Signature } from './signature.ts';
import { subjectOfLine, withFullNodeName } from './subjects.ts';
import { FAILS_ITS_PODS } from './survey.ts';

/** Controllers retry at least this often, so a failure that still holds is on a log's last pages. */
const RETRY_WINDOW = 15 * MINUTE;

/** The hits in log files. Pasted lines are read apart, with every rule and in their order. */
export function observeLogs(signatures: Signature[], context: Context): Observation[] {
  const { reader } = context;
  const byId = new Map(signatures.map((signature) => [signature.id, signature]));
  const logEnds = new Map(reader.files().map((file) => [file.source, file.lastTime]));
  return [...Map.groupBy(reader.logHits(), ({ source }) => source)].flatMap(([source, ofLog]) => {
    const origin = ofLog[0]?.origin;
    const pod = origin?.pod ? context.graph.object(refTo(KINDS.pod, origin.pod, origin.namespace)) : null;
    return ofLog.flatMap((hit) => {
      const signature = byId.get(hit.signature);
      return signature ? [observeHit(signature, hit, { pod, end: logEnds.get(source) ?? null }, context)] : [];
    });
  });
}

function observeHit(
  signature: Signature,
  hit: SourcedHit,
  { pod, end }: { pod: KubeObject | null; end: number | null },
  context: Context,
): Observation {
  const { origin, source, line, excerpt, count } = hit;
  const collectedAt = context.cluster.collected?.at ?? null;
  // A daemon's log is about its own node, whereas a controller's is not.
  const runsOnEveryNode = textAt(pod?.body, 'metadata', 'ownerReferences', 0, 'kind') === 'DaemonSet';
  const node =
    origin?.node ?? (runsOnEveryNode ? textAt(pod?.body, 'spec', 'nodeName') : subjectOfLine(excerpt.text).node);
  const writer: Record<string, string> = origin?.pod ? { writer: origin.pod } : {};

  const dated = (time: number | null): number | null => withYear(time, collectedAt) ?? time;
  const present = origin?.live === false ? collectedAt : dated(end);
  const lastTime = dated(hit.lastTime);
  return {
    signature,
    values: withFullNodeName(
      { ...(node && { node }), ...writer, ...hit.values, lines: String(count) },
      context.cluster,
    ),
    evidence: [lineEvidence(source, line, excerpt, count)],
    since: withYear(hit.runStart, collectedAt),
    origin: 'log',
    about: pod?.ref,
    lastSeen: withYear(hit.lastTime, collectedAt) ?? undefined,
    recent: lastTime === null || present === null || present - lastTime <= RETRY_WINDOW,
    spot: { line: `${source}:${line}`, column: excerpt.highlight?.[0] ?? 0 },
    writerFailing: isWriterFailing(origin?.program ?? '', pod, node, context),
  };
}

function isWriterFailing(
  program: string,
  pod: KubeObject | null,
  nodeName: string | undefined,
  { cluster, survey }: Context,
): boolean | null {
  const node = nodeNamed(cluster, nodeName);
  const isTroubled = pod && survey.at(pod.ref) !== undefined && !survey.at(pod.ref)?.standing.hasEnded;
  if (node && (!pod || program === 'machine-config-daemon'))
    return isTroubled || node.health === 'bad' || survey.at(node.ref)?.standing.state === FAILS_ITS_PODS;
  // Early in boot a journal names no host that the cluster knows.
  return pod || !program || cluster.nodes.length === 0
    ? isTroubled
    : cluster.nodes.some(({ health }) => health === 'bad');
}
