import { isKind, KINDS, type Kind } from '../manifests/refs.ts';
import type { HeldKind } from '../snapshot/reader.ts';
import { compareText, unique } from '../text/words.ts';
import { viewOf } from './api-views.ts';
import { KINDS_IN_ALL, KNOWN_KINDS, OWN_SHORT_NAMES, withNames, type NamedKind } from './names.ts';

/** A kind as an API server's discovery tells of it. */
export interface ApiResource extends NamedKind {
  namespaced: boolean;
  /** The preferred one first. */
  versions: string[];
  categories: string[];
  /** Whether the snapshot holds some, or shows that there were none. */
  isCollected: boolean;
}

export type DefinedKind = Omit<ApiResource, 'isCollected'>;

export const READING_VERBS = ['get', 'list', 'watch'];

/** Every cluster has these groups. Those of add-ons are there only if the snapshot shows it. */
const BUILT_IN_GROUP = /^(?:\w*|.*\.k8s\.io|.*\.openshift\.io)$/;
const CLUSTER_SCOPED_GROUP =
  /^(?:storage|certificates|scheduling|admissionregistration|apiextensions|security|config|machineconfiguration)\./;
const CLUSTER_SCOPED_KIND = /^(?:Node|Namespace|PersistentVolume|Project|ClusterRole.*|ImageContentSourcePolicy)$/;
const USUAL_VERSIONS = new Map([
  ['autoscaling', 'v2'],
  ['machine.openshift.io', 'v1beta1'],
]);
/** Every cluster has some. A snapshot without any lists none, rather than not know the kind. */
export const ALWAYS_KNOWN = [KINDS.operator, KINDS.node, KINDS.pool, KINDS.config, KINDS.clusterVersion];
const LIST_FILE = /\/([^/]+\/[^/]+)\.yaml$/;

/** Tells from a snapshot's kinds and paths whether a kind was asked for. An empty list shows that the cluster had none. */
export function collectedTest(held: Kind[], sources: string[]): (kind: NamedKind) => boolean {
  const lists = new Set(sources.map((source) => LIST_FILE.exec(source)?.[1]));
  return (named) => {
    const view = viewOf(named, held);
    const kind = view ? withNames(view.of) : named;
    return (
      [...held, ...ALWAYS_KNOWN].some((known) => isKind(known, kind)) ||
      lists.has(`${kind.group || 'core'}/${kind.plural}`)
    );
  };
}

/** The kinds that the cluster is known to have. Of two that share a name, the one that oc would choose comes first. */
export function apiResources(
  held: (HeldKind & { versions: string[] })[],
  defined: DefinedKind[],
  wasCollected: (kind: NamedKind) => boolean,
): ApiResource[] {
  const known = KNOWN_KINDS.filter((kind) => BUILT_IN_GROUP.test(kind.group) || wasCollected(kind));
  const keyOf = ({ group, kind }: Kind): string => `${kind}.${group}`;
  const kinds = new Map([...known, ...held, ...defined].map((kind) => [keyOf(kind), kind]));
  const resources = [...kinds.values()].map(({ group, kind }): ApiResource => {
    const named = withNames({ group, kind });
    const [own, definition] = [
      held.find((other) => isKind(other, named)),
      defined.find((other) => isKind(other, named)),
    ];
    const plural = definition?.plural ?? named.plural;
    const versions = [own?.versions, definition?.versions].find((stated) => stated?.length);
    const isInAll = KINDS_IN_ALL.some((other) => isKind(other, named));
    const isCollected = wasCollected({ ...named, plural });
    return {
      group,
      kind,
      plural,
      shortNames: unique([...(definition?.shortNames ?? []), ...named.shortNames]).filter(
        (name) => name !== kind.toLowerCase() && !OWN_SHORT_NAMES.includes(name),
      ),
      namespaced:
        own?.namespaced ??
        definition?.namespaced ??
        !(CLUSTER_SCOPED_GROUP.test(group) || CLUSTER_SCOPED_KIND.test(kind)),
      versions: versions ?? [USUAL_VERSIONS.get(group) ?? 'v1'],
      categories: isCollected ? unique([...(isInAll ? ['all'] : []), ...(definition?.categories ?? [])]) : [],
      isCollected,
    };
  });
  return resources.sort(
    (a, b) => rankOf(a.group) - rankOf(b.group) || compareText(a.group, b.group) || compareText(a.plural, b.plural),
  );
}

function rankOf(group: string): number {
  const rank = KNOWN_KINDS.findIndex((known) => known.group === group);
  return rank < 0 ? KNOWN_KINDS.length : rank;
}

export function apiVersionOf(group: string, version: string): string {
  return group ? `${group}/${version}` : version;
}
