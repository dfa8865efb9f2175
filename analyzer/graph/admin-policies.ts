import type { Kind, KubeObject } from '../manifests/refs.ts';
import { matchesSelector, readSelector } from '../objects/selectors.ts';
import { listAt, numberAt, textAt, valueAt } from '../text/json.ts';
import type { ObjectIndex } from './object-index.ts';

/** One end of a connection. */
export interface Peer {
  namespace: string;
  namespaceLabels: Record<string, string> | null;
  labels: Record<string, string>;
  /** Set if a rule by address, which may or may not fit, is not to count for it. */
  isStrict?: boolean;
}

export interface Port {
  /** Its number and its name; empty if any will do. */
  names: string[];
  protocol: string;
}

export type Direction = 'ingress' | 'egress';

const GROUP = 'policy.networking.k8s.io';
export const ADMIN_POLICY: Kind = { group: GROUP, kind: 'AdminNetworkPolicy' };
export const BASELINE_POLICY: Kind = { group: GROUP, kind: 'BaselineAdminNetworkPolicy' };

/** The first rule that fits, of the policies of this kind by priority. Null if none does, or if that cannot be told. */
export function adminVerdict(
  kind: Kind,
  { own, direction, peer, port }: { own: Peer; direction: Direction; peer: Peer; port: Port },
  index: ObjectIndex,
): { action: string; policy: KubeObject } | null {
  // Routers may be on the host's network, where these policies do not see them as pods.
  if (!own.namespaceLabels || !peer.namespaceLabels || /^(?:openshift-ingress)?$/.test(peer.namespace)) return null;
  const priorityOf = ({ body }: KubeObject): number => numberAt(body, 'spec', 'priority') ?? 0;
  for (const policy of index.objects(kind).toSorted((a, b) => priorityOf(a) - priorityOf(b))) {
    if (!selects(valueAt(policy.body, 'spec', 'subject'), own)) continue;
    for (const rule of listAt(policy.body, 'spec', direction)) {
      const [peers, ports] = [listAt(rule, direction === 'ingress' ? 'from' : 'to'), listAt(rule, 'ports')];
      if (ports.length > 0 && !ports.some((stated) => isPort(stated, port))) continue;
      if (peers.some((stated) => selects(stated, peer))) return { action: textAt(rule, 'action'), policy };
      // A range of addresses may hold the peer's.
      if (peers.some((stated) => valueAt(stated, 'networks'))) return null;
    }
  }
  return null;
}

function selects(stated: unknown, { namespaceLabels, labels }: Peer): boolean {
  const namespaces = valueAt(stated, 'namespaces') ?? valueAt(stated, 'pods', 'namespaceSelector');
  return (
    namespaces !== undefined &&
    matchesSelector(readSelector(namespaces), namespaceLabels ?? {}) &&
    matchesSelector(readSelector(valueAt(stated, 'pods', 'podSelector')), labels)
  );
}

function isPort(stated: unknown, { names, protocol }: Port): boolean {
  if (valueAt(stated, 'namedPort')) return names.includes(textAt(stated, 'namedPort'));
  const range = valueAt(stated, 'portRange') ?? valueAt(stated, 'portNumber');
  const [first, last] = ['start', 'end'].map((end) => numberAt(range, end) ?? numberAt(range, 'port') ?? 0);
  return (
    (textAt(range, 'protocol') || 'TCP') === protocol &&
    names.some((name) => Number(name) >= (first ?? 0) && Number(name) <= (last ?? 0))
  );
}
