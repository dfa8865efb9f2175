import { isPerson } from '../audit/writes.ts';
import type { Analysis } from '../diagnosis/analysis.ts';
import { isKind, KINDS, refTo } from '../manifests/refs.ts';
import { sharedNodePrefix } from '../objects/short-names.ts';
import type { Identity } from '../redaction/anonymizer.ts';
import { maskObject } from '../redaction/mask-object.ts';
import { isEveryones } from '../redaction/owner-names.ts';
import { suspectWords } from '../redaction/unexplained-words.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, objectAt, textAt } from '../text/json.ts';
import { unique } from '../text/words.ts';

const IDENTIFIED_KINDS = [
  KINDS.node,
  KINDS.infrastructure,
  { group: '', kind: 'PersistentVolume' },
  { group: 'machine.openshift.io', kind: 'Machine' },
];

export function readIdentity(reader: SnapshotReader, { cluster, findings }: Analysis): Identity {
  const setting = (kind: string): unknown => reader.object(refTo({ ...KINDS.infrastructure, kind }, 'cluster'))?.body;
  const infrastructure = setting('Infrastructure');
  const known = new Set(cluster.nodes.map(({ name }) => name));
  const named = findings.flatMap(({ objects }) => objects.filter((ref) => isKind(ref, KINDS.node)));
  const domains = [
    textAt(setting('DNS'), 'spec', 'baseDomain'),
    /^https:\/\/api\.([^:/]+)/.exec(textAt(infrastructure, 'status', 'apiServerURL'))?.[1] ?? '',
    textAt(setting('Ingress'), 'spec', 'domain').replace(/^apps\./, ''),
  ];
  const vsphere = ['spec', 'platformSpec', 'vsphere', 'vcenters'];
  return {
    nodes: [
      ...cluster.nodes.map(({ name, isMaster, roles }) => ({
        name,
        role: isMaster ? ('master' as const) : roles.includes('worker') ? ('worker' as const) : ('node' as const),
      })),
      ...named.filter(({ name }) => !known.has(name)).map(({ name }) => ({ name, role: 'node' as const })),
    ],
    domains: unique(domains.filter(Boolean)),
    clusterNames: unique([
      textAt(infrastructure, 'status', 'infrastructureName'),
      sharedNodePrefix([...known]).slice(0, -1),
      textAt(infrastructure, 'status', 'platformStatus', 'gcp', 'projectID'),
      textAt(infrastructure, 'status', 'platformStatus', 'azure', 'resourceGroupName'),
      ...listAt(infrastructure, ...vsphere).map((vcenter) => textAt(vcenter, 'server')),
    ]).filter(Boolean),
    words: namesOfPeople(reader.auditTrail?.().writes.flatMap(({ user, actingAs }) => [user, actingAs]) ?? []),
  };
}

/** An address gets a stand-in of its own. */
export function namesOfPeople(users: string[]): string[] {
  return unique(users).filter((user) => isPerson(user) && !isEveryones(user) && !/@|^kube:?admin$/.test(user));
}

export function mergeIdentities(identities: Identity[], customer: string, words: string[]): Identity {
  return {
    nodes: identities.flatMap(({ nodes }) => nodes),
    domains: unique(identities.flatMap(({ domains }) => domains)),
    clusterNames: unique(identities.flatMap(({ clusterNames }) => clusterNames)),
    customer,
    words: unique([...words, ...identities.flatMap((identity) => identity.words)]),
  };
}

/** The cluster's own names and IDs that could be taken for secrets, such as a node's machine ID. */
export function readOddNames(reader: SnapshotReader, { cluster }: Analysis): string[] {
  const objects = IDENTIFIED_KINDS.flatMap((kind) => reader.objects(kind));
  const texts = [
    ...objects.map(({ body: { spec, status } }) =>
      JSON.stringify(maskObject({ spec, status: { ...objectAt(status), images: [], conditions: [] } })),
    ),
    ...cluster.configs.map(({ name }) => name),
  ];
  return unique(texts.flatMap(suspectWords));
}
