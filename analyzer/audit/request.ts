import type { LinePlace } from '../logs/query.ts';
import { MASK, maskSecrets } from '../redaction/mask.ts';
import { formatDuration, MINUTE, SECOND } from '../text/time.ts';
import type { AuditEvent, Target } from './event.ts';

/** One request to the API, and the line that tells of it. Its secrets are masked, and its bodies left in the file. */
export interface AuditRequest extends Target, LinePlace {
  auditID: string;
  /** Null if the line has no time. */
  at: number | null;
  user: string;
  actingAs: string;
  verb: string;
  uri: string;
  code: number | null;
  /** Null for a watch or a stream, which lasts as long as its client likes, and for what was never answered. */
  durationMs: number | null;
  agent: string;
  address: string;
}

const STREAMS = new Set(['exec', 'attach', 'portforward', 'proxy', 'log']);

export function durationOf(event: AuditEvent): number | null {
  const { duration } = event;
  return duration >= 0 && isAnswered(event) ? Math.round(duration * 1000) / 1000 : null;
}

function isAnswered({ stage, verb, target }: AuditEvent): boolean {
  return (stage === 'ResponseComplete' || stage === 'Panic') && verb !== 'watch' && !STREAMS.has(target.subresource);
}

export function requestOf(event: AuditEvent, { source, line }: LinePlace): AuditRequest {
  const { id, receivedAt, user, actingAs, verb, target, code, agent, address } = event;
  const uri = maskSecrets(event.uri);
  return {
    auditID: id,
    at: Number.isNaN(receivedAt) ? null : receivedAt,
    user,
    actingAs,
    verb,
    ...target,
    // The name of an OAuth token may be the token.
    name: uri.includes(`/${MASK}`) && target.name ? MASK : target.name,
    uri,
    code,
    durationMs: durationOf(event),
    agent: maskSecrets(agent),
    address,
    source,
    line,
  };
}

/** `configmaps shop/settings`, `pods/exec shop/web-1`, `/healthz` */
export function describeTarget({ resource, subresource, namespace, name, uri }: AuditRequest): string {
  if (!resource) return uri.replace(/\?.*/s, '');
  const place = resource === 'namespaces' || !namespace ? name : name ? `${namespace}/${name}` : `in ${namespace}`;
  return `${resource}${subresource && `/${subresource}`} ${place}`.trimEnd();
}

export function describeUser({ user, actingAs }: { user: string; actingAs: string }): string {
  return actingAs ? `${user} as ${actingAs}` : user;
}

/** "0.4 ms", "250 ms", "3.2 s" */
export function formatLatency(duration: number | null): string {
  if (duration === null) return '';
  if (duration >= MINUTE) return formatDuration(duration);
  return duration >= SECOND ? `${(duration / SECOND).toFixed(1)} s` : `${duration.toFixed(duration < 10 ? 1 : 0)} ms`;
}
