import { hostFactsOf, hostNames, type HostFacts } from '#analyzer/hosts/hosts.ts';
import { reportOnHost, type HostReport } from '#analyzer/hosts/topics.ts';
import { isSameHost } from '#analyzer/logs/catalogue.ts';
import { KINDS, refTo } from '#analyzer/manifests/refs.ts';
import { maskObject } from '#analyzer/redaction/mask-object.ts';
import type { Core } from './core.ts';
import { otherSnapshotsWhere, type SnapshotLink } from './other-snapshots.ts';

export type HostAnswer = HostReport & { facts: HostFacts };

export interface HostApi {
  /** The machines whose own files a snapshot holds. */
  listHosts(snapshotId: string): Promise<string[]>;
  /** Null if nothing was collected from it. Secrets are masked. */
  hostReport(snapshotId: string, name: string): Promise<HostAnswer | null>;
  /** The other snapshots of the case that are a sosreport of it; for '', of any host. */
  sosreportsElsewhere(snapshotId: string, name: string): Promise<SnapshotLink[]>;
}

export function hostApi(core: Core): HostApi {
  return {
    listHosts: async (id) => hostNames((await core.snapshot(id)).graph),

    async hostReport(id, name) {
      const { graph } = await core.snapshot(id);
      const facts = hostFactsOf(name, graph);
      return (
        facts && {
          ...reportOnHost(facts, graph.object(refTo(KINDS.node, name))),
          facts: { ...facts, ...maskObject({ ...facts }) },
        }
      );
    },

    sosreportsElsewhere: (id, name) =>
      otherSnapshotsWhere(
        core,
        id,
        (data) =>
          data.cache.document('description').layout === 'sosreport' &&
          hostNames(data.graph).some((other) => name === '' || isSameHost(other, name)),
      ),
  };
}
