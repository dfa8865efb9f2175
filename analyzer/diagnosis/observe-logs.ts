import { KINDS, refTo, type KubeObject } from '../manifests/refs.ts';
import { nodeNamed } from '../objects/cluster.ts';
import { INSTALLER, type LogOrigin } from '../snapshot/log-origin.ts';
import type { SourcedHit } from '../snapshot/reader.ts';
import { textAt } from '../text/json.ts';
import { withYear } from '../text/log-time.ts';
import { compiled } from '../text/match.ts';
import { MINUTE, SECOND } from '../text/time.ts';
import type { Context } from './context.ts';
import type { Observation } from './observation.ts';
import { holdsCollection } from './paste/pasted.ts';
import { lineEvidence } from './sign.ts';
import type { Signature } from './signature.ts';
import { subjectOfLine, withFullNodeName } from './subjects.ts';
import { FAILS_ITS_PODS } from './survey.ts';

/** Controllers retry at least this often, so a failure that still holds is on a log's last pages. */
const RETRY_WINDOW = 15 * MINUTE;
const END_OF_LOG = 2 << 20;
/** A kernel's line has the seconds since boot in place of a date. */
const UPTIME = /^\[ *(\d+\.\d+)\]/;
const NEW_BOOT = /^-- (?:Reboot|Boot [0-9a-f]+) --|(?:kernel:|0\.000000\]) Linux version /;

/** The hits in log files. Pasted lines and the installer's are read apart, with every rule and in their order. */
export function observeLogs(signatures: Signature[], context: Context): Observation[] {
  const { reader } = context;
  const byId = new Map(signatures.map((signature) => [signature.id, signature]));
  const logEnds = new Map(reader.files().map((file) => [file.source, file.lastTime]));
  return [...Map.groupBy(reader.logHits(), ({ source }) => source)].flatMap(([source, ofLog]) => {
    const origin = ofLog[0]?.origin;
    if (origin?.program === INSTALLER) return [];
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
  const isRecent = !origin?.isPast && (lastTime === null || present === null || present - lastTime <= RETRY_WINDOW);
  const writerFailing = isWriterFailing(origin, pod, node, context);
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
    recent: isRecent && (writerFailing !== null || !isOverByItsLog(signature, hit, context)),
    spot: { line: `${source}:${line}`, column: excerpt.highlight?.[0] ?? 0 },
    writerFailing,
  };
}

/** Where no object can tell whether a line still holds, what follows it may: a reboot, a recovery, or much time. */
function isOverByItsLog(
  { clearedBy }: Signature,
  { source, line, excerpt }: SourcedHit,
  { graph, reader }: Context,
): boolean {
  const { firstLine, lines } = graph.once(`end of ${source}`, () => {
    const { firstLine, text } = reader.readEnd(source, END_OF_LOG);
    return { firstLine, lines: text.trimEnd().split('\n') };
  });
  const later = lines.slice(Math.max(0, line - firstLine + 1));
  const uptimeOf = (text = ''): number => Number(UPTIME.exec(text)?.[1]) * SECOND;
  const lastUptime = uptimeOf(later.findLast((text) => UPTIME.test(text)));
  if (lastUptime - uptimeOf(lines[line - firstLine] ?? excerpt.text) > RETRY_WINDOW) return true;
  // Where several hosts share a journal, another's reboot or good news proves nothing.
  const host = subjectOfLine(excerpt.text).node;
  const own = later.filter((text) => (subjectOfLine(text).node ?? host) === host);
  if (!source.includes('host_service_logs/') && own.some((text) => NEW_BOOT.test(text))) return true;
  return clearedBy !== undefined && compiled(clearedBy).matcher(own.join('\n')).find();
}

function isWriterFailing(
  origin: LogOrigin | null,
  pod: KubeObject | null,
  nodeName: string | undefined,
  { cluster, graph, survey }: Context,
): boolean | null {
  const program = origin?.program ?? '';
  const node = nodeNamed(cluster, nodeName);
  const isTroubled = pod && survey.at(pod.ref) !== undefined && !survey.at(pod.ref)?.standing.hasEnded;
  if (node && (!pod || program === 'machine-config-daemon'))
    return isTroubled || node.health === 'bad' || survey.at(node.ref)?.standing.state === FAILS_ITS_PODS;
  // A collector takes logs whether or not they matter, so one of nobody's says nothing where nothing fails.
  if (!pod && !program && holdsCollection(graph) && survey.troubles.size === 0) return false;
  // A host that has not joined has no node. Early in boot, though, a journal names no host that the cluster knows.
  return pod || !program || origin?.node || cluster.nodes.length === 0
    ? isTroubled
    : cluster.nodes.some(({ health }) => health === 'bad');
}
