import { COLLECTED } from './cluster.ts';

export const AUDIT_LOG = 'audit_logs/kube-apiserver/master-0-audit.log';

let serial = 0;

/** An event in the API server's order of fields. `what` is like `delete configmaps shop/settings`. */
export function auditEvent(minutes: number, user: string, what: string, more = {}) {
  const {
    id,
    stage = 'ResponseComplete',
    code = 200,
    ms = 4,
    agent = 'oc/4.16.0 (linux/amd64)',
    uri,
    as,
    ...bodies
  } = more;
  const [verb, type, path = ''] = what.split(' ');
  const [named, subresource] = type.split('/');
  const [, resource, apiGroup] = /^([^.]*)\.?(.+)?$/.exec(named);
  const [name, namespace] = path.split('/').reverse();
  const time = (after: number) => new Date(COLLECTED - minutes * 60_000 + after).toISOString().replace('Z', '000Z');
  return {
    kind: 'Event',
    apiVersion: 'audit.k8s.io/v1',
    level: 'Metadata',
    auditID: id ?? `00000000-0000-4000-8000-${String(++serial).padStart(12, '0')}`,
    stage,
    requestURI: uri ?? ['/api/v1', namespace && `namespaces/${namespace}`, resource, name].filter(Boolean).join('/'),
    verb,
    user: { username: user, groups: ['system:authenticated'] },
    impersonatedUser: as && { username: as },
    sourceIPs: ['10.0.0.9'],
    userAgent: agent,
    objectRef: resource ? { resource, namespace, name: name || undefined, apiGroup, subresource } : undefined,
    responseStatus: stage === 'RequestReceived' ? undefined : { metadata: {}, code },
    ...bodies,
    requestReceivedTimestamp: time(0),
    stageTimestamp: time(ms),
  };
}

export const auditLog = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');
