import { describe, expect, test } from 'vitest';
import { openLibrary } from '../../support/library.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';

describe.skipIf(!hasSharedData)('configs of real clusters', () => {
  const { api, importOne, importAll } = openLibrary();

  test.each([
    ['gathers/aws-4.8.tar.xz', 2],
    ['gathers/vsphere-4.8.tar.zst', 2],
    ['gathers/gcp-4.18.tar.gz', 2],
    ['gathers/plugin-4.11.zip', 3],
    ['upgrades/single-node', 2],
    ['upgrades/kernel-type-rollout', 2],
    ['upgrades/os-pull-dns-timeout', 2],
  ])('the recomputed merge equals the target in each pool of %s', async (path, pools) => {
    const { id, cluster } = (await importAll(sharedData(path))).at(-1);
    expect(cluster.pools).toHaveLength(pools);
    for (const { name, targetConfig } of cluster.pools) {
      const diff = await api.diffConfigs(id, targetConfig, {
        in: 'merge',
        pool: name,
        proposal: { paths: [], without: [] },
      });
      expect(diff).toMatchObject({ changes: [], reencoded: [], grounds: [], unavailable: [], undecodable: [] });
      const { entries } = await api.listConfig(id, targetConfig);
      expect(diff.unchanged.length).toBe(entries.length);
      expect(entries.filter(({ origin }) => !origin.source && origin.remark !== 'from the release')).toEqual([]);
      if (name === 'worker-cnf') {
        expect(entries.find((entry) => entry.name === '/etc/kubernetes/kubelet.conf').origin).toMatchObject({
          source: '99-worker-cnf-generated-kubelet',
          owner: { kind: 'KubeletConfig' },
          contributors: [{ fragment: '01-worker-kubelet', parts: ['mode'] }],
        });
      }
    }
  });

  test('the one change of an upgrade that is no digest comes first, traced to its source', async () => {
    const { id } = await importOne(sharedData('upgrades/os-pull-dns-timeout'));
    const { changes, action } = await api.diffConfigs(id, '51b9bd96', '505a1e08');
    const counts = Object.entries(Object.groupBy(changes, ({ kind }) => kind)).map(([kind, { length }]) => [
      kind,
      length,
    ]);
    expect(Object.fromEntries(counts)).toEqual({ file: 4, unit: 4, osImage: 1, extensionsImage: 1 });
    expect(action).toBe('reboot');
    expect(changes.filter(({ group }) => group === 'content')).toEqual([changes[0]]);
    expect(changes[0]).toMatchObject({
      name: '/etc/kubernetes/kubelet.conf',
      gist: '2 keys',
      origin: {
        source: '98-master-generated-kubelet',
        overrides: ['01-master-kubelet', '97-master-generated-kubelet'],
      },
    });
    expect((await api.compareConfigEntry(id, '51b9bd96', '505a1e08', changes[0].key, false)).terms).toMatchObject([
      { name: 'featureGates.SigstoreImageVerification', before: 'false', after: 'true' },
      { name: 'featureGates.ChunkSizeMiB', change: 'removed' },
    ]);
    expect((await api.searchConfigs(id, 'auths', false)).hits[0].text).toContain('<masked>');
  });

  test('nothing is recomputed from an Insights archive', async () => {
    const { id, cluster } = await importOne(sharedData('gathers/insights-4.7.tar.gz'));
    expect(cluster.pools).not.toEqual([]);
    for (const { name } of cluster.pools) expect((await api.poolHistory(id, name)).merge.outcome).toBe('impossible');
  });
});
