import { apiVersionOf, READING_VERBS, type ApiResource } from '#analyzer/objects/api-resources.ts';
import { kubernetesVersionOf } from '#analyzer/objects/cluster.ts';
import { unique } from '#analyzer/text/words.ts';
import { json, Refusal, type Reply, type Served } from './exchange.ts';

export async function version({ api, id }: Served): Promise<Reply> {
  const gitVersion = kubernetesVersionOf((await api.report(id)).cluster) ?? 'v0.0.0-unknown';
  const [major, minor] = gitVersion.slice(1).split('.');
  return json({ major, minor, gitVersion });
}

/** Answers `/api`, `/api/v1`, `/apis`, `/apis/GROUP` and `/apis/GROUP/VERSION`. `group` is unset for all groups. */
export function discover(resources: ApiResource[], group: string | undefined, version: string | undefined): Reply {
  const byGroup = Map.groupBy(resources, (resource) => resource.group);
  if (group === undefined) {
    const groups = [...byGroup].flatMap(([name, own]) => (name ? groupOf(name, own) : []));
    return json({ kind: 'APIGroupList', apiVersion: 'v1', groups });
  }
  const own = (byGroup.get(group) ?? []).filter(({ versions }) => version === undefined || versions.includes(version));
  if (own.length === 0)
    throw new Refusal('NotFound', `This snapshot has no API ${apiVersionOf(group, version ?? '')}.`);
  if (version === undefined && group === '') return json({ kind: 'APIVersions', versions: ['v1'] });
  if (version === undefined) return json({ kind: 'APIGroup', apiVersion: 'v1', ...groupOf(group, own) });
  return json({
    kind: 'APIResourceList',
    apiVersion: 'v1',
    groupVersion: apiVersionOf(group, version),
    resources: own.map(({ plural, kind, namespaced, shortNames, categories }) => ({
      name: plural,
      singularName: kind.toLowerCase(),
      kind,
      namespaced,
      verbs: READING_VERBS,
      shortNames,
      categories,
    })),
  });
}

function groupOf(name: string, resources: ApiResource[]): object {
  const versions = unique(resources.flatMap((resource) => resource.versions)).map((version) => ({
    groupVersion: apiVersionOf(name, version),
    version,
  }));
  return { name, versions, preferredVersion: versions[0] };
}
