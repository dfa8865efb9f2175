import { describe, expect, test } from 'vitest';
import { symptomsOf } from '#analyzer/diagnosis/finding.ts';
import { alarms, chains, openLibrary } from '../../support/library.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';

describe.skipIf(!hasSharedData)('real cluster states', () => {
  const { importOne } = openLibrary();
  const state = (name: string) => importOne(sharedData(`upgrades/${name}`));
  const names = (refs, kind) => refs.filter((ref) => ref.kind === kind).map(({ name }) => name);

  test.each(['idle', 'just-started', 'kernel-type-rollout', 'single-node', 'three-pools-updating'])(
    '%s gives no warning',
    async (name) => {
      expect(alarms(await state(name))).toEqual([]);
    },
  );

  test('os-pull-dns-timeout: the DNS timeout comes first, and the three degraded operators are its symptoms', async () => {
    const { findings } = await state('os-pull-dns-timeout');
    expect(findings[0]).toMatchObject({ signature: 'image-pull-dns-failure', role: 'cause', severity: 'critical' });
    expect(names(findings[0].objects, 'Node')).toEqual(['ci-op-pw3ghqzh-bb5c4-pdhfc-master-1']);
    const followers = symptomsOf(findings[0], findings).flatMap(({ finding }) =>
      names(finding.objects, 'ClusterOperator'),
    );
    expect(followers.toSorted()).toEqual(['authentication', 'machine-config', 'openshift-apiserver']);
  });

  test('drain-blocked: seven nodes are one finding that asks for the log, and two other nodes are separate causes', async () => {
    const report = await state('drain-blocked');
    expect(
      chains(report)
        .filter((chain) => !chain.includes('<'))
        .toSorted(),
    ).toEqual(['drain-timeout', 'mcd-initial-annotations-missing', 'node-not-ready']);
    expect(names(report.findings[0].objects, 'Node')).toHaveLength(7);
    expect(report.findings[0].collect[0].command).toContain('logs deployment/machine-config-controller');
  });

  test('master-not-ready: the node is the only cause, although only operators speak of it', async () => {
    const report = await state('master-not-ready');
    expect(chains(report).filter((chain) => !chain.includes('<'))).toEqual(['cni-not-ready']);
    expect(report.findings[0].title).toContain('ip-10-0-12-74.ec2.internal');
  });

  test('paused-workers: the pause is a warning', async () => {
    expect(chains(await state('paused-workers'))).toEqual(['mcp-paused']);
  });
});
