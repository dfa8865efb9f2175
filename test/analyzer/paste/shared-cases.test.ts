import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readNode } from '#analyzer/objects/nodes.ts';
import { readOperator } from '#analyzer/objects/operators.ts';
import { readPool } from '#analyzer/objects/pools.ts';
import type { PastedState } from '#analyzer/paste/paste.ts';
import { SHARED } from '../../support/shared-data.ts';
import { namesOf, objectIn, statesOf } from './support.ts';

const CASES = join(SHARED, 'cases');
const read = (name: string) => statesOf(readFileSync(join(CASES, name, 'input.txt'), 'utf8'));

/** How many operators, nodes and pools a state holds, and which of them fail. */
function summary(state: PastedState) {
  const all = (kind: string) => namesOf(state, kind).map((name) => objectIn(state, name));
  const groups = [
    all('ClusterOperator').map(readOperator),
    all('Node').map((node) => readNode(node, [])),
    all('MachineConfigPool').map(readPool),
  ];
  const failing = groups.flat().filter(({ health }) => health === 'bad');
  return [...groups.map((group) => group.length), failing.map(({ name }) => name).join(' ')];
}

describe.skipIf(!existsSync(CASES))('shared cases', () => {
  test('each single session is one state, read without problems', () => {
    const sessions = readdirSync(CASES).filter(
      (name) => !name.startsWith('thread-') && existsSync(join(CASES, name, 'input.txt')),
    );
    expect(sessions.length).toBeGreaterThan(0);
    for (const name of sessions) expect(read(name), name).toMatchObject([{ problems: [] }]);
  });

  const NONE = [0, 0, 0, ''];
  test.each(
    Object.entries({
      'bootstrap-render-mismatch-proxy': [
        [1, 0, 0, 'machine-config'],
        [1, 0, 0, 'machine-config'],
        NONE,
        [1, 0, 0, ''],
      ],
      'monitoring-degraded-nodes-not-ready': [
        [2, 0, 0, 'monitoring'],
        [
          31,
          5,
          0,
          'authentication dns etcd ingress kube-apiserver kube-controller-manager kube-scheduler machine-config monitoring network openshift-apiserver compute-1 control-plane-1',
        ],
      ],
      'ovn-upgrade-dns-timeout': [
        [
          30,
          6,
          0,
          'authentication console machine-config monitoring openshift-apiserver operator-lifecycle-manager-packageserver',
        ],
        [
          30,
          0,
          0,
          'authentication console dns insights machine-config marketplace monitoring openshift-apiserver openshift-controller-manager',
        ],
      ],
      'unexpected-on-disk-state': [[0, 8, 2, 'master worker'], NONE],
      'vsphere-template-nil-pointer': [
        NONE,
        [1, 0, 0, 'machine-config'],
        NONE,
        NONE,
        [25, 0, 0, ''],
        [27, 0, 0, ''],
        [27, 6, 0, ''],
        [1, 0, 0, 'machine-config'],
        NONE,
      ],
    }),
  )('thread-%s, cluster by cluster', (name, expected) => {
    expect(read(`thread-${name}`).map(summary)).toEqual(expected);
  });
});
