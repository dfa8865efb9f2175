import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { KINDS } from '#analyzer/manifests/refs.ts';
import { fileBytes } from '#electron/service/files.ts';
import { tempFolder } from '../../support/files.ts';
import { alarms, openLibrary } from '../../support/library.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';

describe.skipIf(!hasSharedData)('real archives', () => {
  const { importOne, core } = openLibrary();
  const gather = (name: string) => importOne(sharedData(`gathers/${name}`));
  const sizes = ({ layout, cluster, problems }) => [
    layout,
    cluster.nodes.length,
    cluster.operators.length,
    cluster.configs.length,
    problems,
  ];

  test('gcp-4.18 has what omc counts, no warning, and every file byte for byte', async () => {
    const report = await gather('gcp-4.18.tar.gz');
    expect([...sizes(report), alarms(report)]).toEqual(['must-gather', 6, 33, 16, [], []]);
    const data = await core.snapshot(report.id);
    const kinds = [KINDS.pod, { group: 'apps', kind: 'Deployment' }, { group: '', kind: 'ConfigMap' }, KINDS.event];
    expect(kinds.map((kind) => data.count(kind))).toEqual([314, 66, 653, 9251]);
    const sources = data.cache.kinds().flatMap((kind) => data.cache.occurrences(kind).map(({ source }) => source));
    expect(sources.filter((source) => source.includes('insights-data'))).toEqual([]);

    const root = join(tempFolder(), 'must-gather');
    execFileSync('tar', ['-xzf', sharedData('gathers/gcp-4.18.tar.gz'), '-C', join(root, '..')]);
    const paths = readdirSync(root, { recursive: true, withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? [join(entry.parentPath, entry.name)] : [],
    );
    expect(paths).toHaveLength(report.fileCount);
    expect(
      paths.filter((path) => !Buffer.concat([...fileBytes(data, relative(root, path))]).equals(readFileSync(path))),
    ).toEqual([]);

    const insights = await importOne(paths.find((path) => path.includes('insights-data/') && path.endsWith('.tar.gz')));
    expect(insights).toMatchObject({
      layout: 'insights',
      problems: [],
      cluster: { platform: 'GCP', collected: { basis: 'recorded' } },
    });
    expect(insights.cluster.version.clusterId).toBe(report.cluster.version.clusterId);
  });

  test.each([
    ['aws-4.8.tar.xz', ['must-gather', 6, 31, 12, []], 'finished'],
    ['vsphere-4.8.tar.zst', ['must-gather', 6, 31, 12, []], 'finished'],
    ['plugin-4.11.zip', ['must-gather', 4, 0, 18, []], 'unknown'],
    ['inspect-4.17.tar.gz', ['inspect', 0, 0, 0, []], 'finished'],
    ['insights-4.7.tar.gz', ['insights', 2, expect.any(Number), expect.any(Number), []], 'finished'],
  ])('%s imports', async (name, expected, completion) => {
    const report = await gather(name);
    expect([sizes(report), report.completion.state]).toEqual([expected, completion]);
  });
});
