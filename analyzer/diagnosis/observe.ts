import { nodeNamed } from '../cluster/cluster.ts';
import { KINDS, refTo } from '../cluster/objects.ts';
import { withYear } from '../logs/log-time.ts';
import { textAt } from '../manifests/json.ts';
import type { SourcedHit } from '../snapshot/reader.ts';
import { MINUTE } from '../text/time.ts';
import { CHECKS } from './checks/index.ts';
import { quoteMatches } from './match.ts';
import type { Context, Observation } from './observation.ts';
import type { Signature } from './signature.ts';
import type { Statement } from './statements.ts';

/** Controllers retry at least this often, so a failure that still holds is on a log's last pages. */
const RETRY_WINDOW = 15 * MINUTE;

/** How pools and operators introduce what a node said. */
const NODE_REPORT =
  /Node (?<reporting>[\w.-]+) is reporting|(?<master>master nodes not ready: )?node \\*"(?<notReady>[\w.-]+)\\*" not ready since/g;

/** Everything that the signatures see in a snapshot, whether or not it still holds. */
export function observe(signatures: Signature[], context: Context): Observation[] {
  const hits = Map.groupBy(context.reader.logHits(), (hit) => hit.signature);
  const logEnds = new Map(context.reader.files().map((file) => [file.source, file.lastTime]));
  return signatures.flatMap((signature) => [
    ...(signature.check ? CHECKS[signature.check].run(context) : []).map((sign): Observation => ({
      ...sign,
      signature,
      origin: 'object',
      recent: true,
    })),
    ...context.statements.flatMap((statement) => observeStatement(signature, statement, context)),
    ...(hits.get(signature.id) ?? []).map((hit) =>
      observeHit(signature, hit, logEnds.get(hit.source) ?? null, context),
    ),
  ]);
}

function observeStatement(signature: Signature, statement: Statement, context: Context): Observation[] {
  const { place, owner, field, text, since } = statement;
  const bySubject = new Map<string, Observation>();
  for (const rule of signature.match.filter((rule) => rule.in.includes(place))) {
    for (const { values: captured, excerpt, before } of quoteMatches(rule, text)) {
      const values = withFullNodeName({ ...reportedNode(before), ...captured, ...statement.values }, context);
      const aboutAnother = values.node !== statement.values.node || values.pool !== statement.values.pool;
      const key = JSON.stringify([values.node, values.count, ...signature.per.map((name) => values[name])]);
      // Retries repeat an error within one message, and the last is the final word. Earlier rules are more specific.
      const earlier = bySubject.get(key);
      bySubject.set(key, {
        signature,
        values: { ...values, ...earlier?.values },
        evidence: [{ ...excerpt, source: owner.source, line: null, object: owner.ref, field, count: 1 }],
        since,
        origin: aboutAnother && values.node ? 'report' : 'object',
        recent: true,
      });
    }
  }
  return [...bySubject.values()];
}

function reportedNode(textBefore: string): Record<string, string> {
  const reports = [...textBefore.matchAll(NODE_REPORT)];
  const last = reports.at(-1);
  // Each line of an operator's message comes from another controller.
  if (!last?.groups || /\n\w+(?:Degraded|Available): /.test(textBefore.slice(last.index))) return {};
  const { reporting, notReady = '' } = last.groups;
  return reporting
    ? { node: reporting }
    : { node: notReady, ...(reports.some((report) => report.groups?.master) ? { master: 'true' } : {}) };
}

function observeHit(signature: Signature, hit: SourcedHit, logEnd: number | null, context: Context): Observation {
  const { origin } = hit;
  const collectedAt = context.cluster.collected?.at ?? null;
  // A daemon's log is about its own node, whereas a controller's is not.
  const pod = origin?.pod ? context.reader.object(refTo(KINDS.pod, origin.pod, origin.namespace)) : null;
  const runsOnEveryNode = textAt(pod?.body, 'metadata', 'ownerReferences', 0, 'kind') === 'DaemonSet';
  const node = origin?.node ?? (runsOnEveryNode ? textAt(pod?.body, 'spec', 'nodeName') : '');

  const dated = (time: number | null): number | null => withYear(time, collectedAt) ?? time;
  const present = origin?.live === false ? collectedAt : dated(logEnd);
  const lastTime = dated(hit.lastTime);
  return {
    signature,
    values: withFullNodeName({ ...(node ? { node } : {}), ...hit.values }, context),
    evidence: [{ ...hit.excerpt, source: hit.source, line: hit.line, object: null, field: null, count: hit.count }],
    since: withYear(hit.runStart, collectedAt),
    origin: 'log',
    lastSeen: withYear(hit.lastTime, collectedAt) ?? undefined,
    recent: lastTime === null || present === null || present - lastTime <= RETRY_WINDOW,
  };
}

function withFullNodeName(values: Record<string, string>, { cluster }: Context): Record<string, string> {
  const node = nodeNamed(cluster, values.node);
  return node ? { ...values, node: node.name } : values;
}
