import { expect, test } from 'vitest';
import { minorOf, minorOfKubelet, nameOfMinor } from '#analyzer/objects/version.ts';
import { diagnoseCluster } from '../../support/memory-snapshot.ts';

test.each([
  ['4.2.36', 'v1.14.6+abc', '4.2'],
  ['4.22.1', 'v1.35.1', '4.22'],
  ['4.23.0', 'v1.36.2', '5.0'],
  ['5.0.0-rc.8', 'v1.36.2', '5.0'],
  ['5.2.4', 'v1.38.0', '5.2'],
])('%s has the kubelet %s, and the rules of %s', (release, kubelet, name) => {
  expect(minorOfKubelet(kubelet)).toBe(minorOf(release));
  expect(nameOfMinor(minorOf(release))).toBe(name);
});

test.each([
  ['4.18.3', 'v1.29.1', 'info'],
  ['4.17.3', 'v1.28.1', 'warning'],
  ['5.0.1', 'v1.35.1', undefined],
  ['5.0.1', 'v1.34.1', 'warning'],
  ['5.2.1', 'v1.35.1', 'info'],
  ['5.2.1', 'v1.34.1', 'warning'],
])('on %s the kubelet %s gives %s', (version, kubeletVersion, severity) => {
  const { findings } = diagnoseCluster(
    ({ objects }) =>
      objects.filter(({ kind }) => kind === 'Node').map((node) => (node.status.nodeInfo = { kubeletVersion })),
    { version },
  );
  expect(findings.find(({ signature }) => signature === 'kubelet-version-skew')?.severity).toBe(severity);
});
