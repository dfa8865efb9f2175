import { describe, expect, test } from 'vitest';
import { parseDocument } from '#analyzer/manifests/yaml.ts';
import { readNode } from '#analyzer/objects/nodes.ts';
import { readOperator } from '#analyzer/objects/operators.ts';
import { readPool } from '#analyzer/objects/pools.ts';
import {
  klog,
  NEW_CONFIG,
  NODE_DESCRIPTION,
  OLD_CONFIG,
  OPERATOR_DESCRIPTION,
  OPERATOR_JSON,
  operators,
  POD_DESCRIPTION,
  POOL_FAILURE,
  POOL_YAML,
} from './samples.ts';
import { conditionsOf, lines, MESSES, namesOf, objectIn, onlyState, textsOf } from './support.ts';

const DEGRADED = 'Degraded=True: Failed to resync 4.15.3 because: pool is not ready. Status: (total: 2)';

describe.each(Object.entries({ clean: (text: string) => text, ...MESSES }))('%s', (_, mess) => {
  test('description of an operator', () => {
    const text = mess(OPERATOR_DESCRIPTION);
    const operator = objectIn(onlyState(text), 'machine-config');
    expect(conditionsOf(operator)).toEqual(['Available=True', DEGRADED]);
    expect(readOperator(operator).version).toBe('4.15.3');
    expect(operator.body).toMatchObject({
      status: { extension: { worker: `all 2 nodes are at latest configuration ${OLD_CONFIG}` } },
    });
    const { start, end } = operator.fields['status.conditions[1].reason']!;
    expect(text.slice(start, end)).toBe('RequiredPoolsFailed');
  });

  test('description of a node', () => {
    const state = onlyState(mess(NODE_DESCRIPTION));
    const node = objectIn(state, 'oak.example.net');
    expect(conditionsOf(node)).toEqual([
      'DiskPressure=False: disk is fine',
      'Ready=Unknown: Kubelet stopped posting node status.',
    ]);
    expect(readNode(node, [])).toMatchObject({
      roles: ['worker'],
      cordoned: true,
      createdAt: Date.parse('2025-01-05T08:00:00Z'),
      internalIp: '192.0.2.8',
      kubeletVersion: 'v1.28.6',
      update: {
        phase: 'Degraded',
        currentConfig: OLD_CONFIG,
        reason: 'failed to drain node: oak.example.net after 1 hour',
      },
    });
    expect(state.objects[1]?.body).toMatchObject({ kind: 'Event', count: 2, involvedObject: { kind: 'Node' } });
  });

  test('description of a pod', () => {
    const state = onlyState(mess(POD_DESCRIPTION));
    expect(objectIn(state, 'till-0').body).toMatchObject({
      metadata: { namespace: 'shop' },
      spec: { nodeName: 'oak.example.net' },
      status: {
        phase: 'Running',
        containerStatuses: [
          {
            name: 'till',
            restartCount: 12,
            state: { waiting: { reason: 'CrashLoopBackOff' } },
            lastState: { terminated: { exitCode: 137 } },
          },
        ],
      },
    });
    expect(state.objects[1]?.body).toMatchObject({
      reason: 'BackOff',
      message: 'Back-off restarting failed container',
    });
  });

  test('YAML', () => {
    const pool = objectIn(onlyState(mess(POOL_YAML)), 'worker');
    expect(conditionsOf(pool).map((text) => text.replace(/\s+/g, ' '))).toEqual([POOL_FAILURE, 'Updated=False']);
    expect(readPool(pool)).toMatchObject({
      currentConfig: OLD_CONFIG,
      targetConfig: NEW_CONFIG,
      counts: { machines: 2 },
    });
  });

  test('YAML list', () => {
    const item = (name: string) =>
      `- ${POOL_YAML.replace('name: worker', `name: ${name}`).trimEnd().replaceAll('\n', '\n  ')}`;
    const { objects } = onlyState(mess(lines('apiVersion: v1', 'items:', item('infra'), item('gpu'), 'kind: List')));
    expect(objects.map((pool) => [pool.ref.name, conditionsOf(pool).length])).toEqual([
      ['infra', 2],
      ['gpu', 2],
    ]);
  });

  test('JSON', () => {
    expect(objectIn(onlyState(mess(OPERATOR_JSON)), 'dns')).toMatchObject({
      body: JSON.parse(OPERATOR_JSON),
      partial: false,
    });
  });
});

test('a whole manifest is kept as it is', () => {
  const config = lines(
    'apiVersion: machineconfiguration.openshift.io/v1',
    'kind: MachineConfig',
    'metadata: {name: 50-motd}',
    'spec:',
    '  mode: 0644',
    '  contents: |',
    '    # oc get nodes',
    '',
    '    key: value',
  );
  const { objects } = onlyState(`${config}---\n${POOL_YAML}`);
  expect(objects.map(({ body, partial }) => [body, partial])).toEqual(
    [config, POOL_YAML].map((text) => [parseDocument(text), false]),
  );
});

test('each item of a list has its own range, and one that is cut off is partial', () => {
  const item = (name: string) => ({ apiVersion: 'v1', kind: 'Node', metadata: { name }, status: { phase: 'Running' } });
  const json = JSON.stringify({ apiVersion: 'v1', items: [item('ash'), item('elm')] }, null, 2);
  const { objects, problems } = onlyState(json.slice(0, json.lastIndexOf('"phase"')));
  expect(objects.map(({ ref, partial }) => [ref.name, partial])).toEqual([
    ['ash', false],
    ['elm', true],
  ]);
  expect(JSON.parse(json.slice(objects[0]!.start, objects[0]!.end))).toEqual(item('ash'));
  expect(problems).toHaveLength(1);

  const yamlItem = (name: string) => ['- apiVersion: v1', '  kind: Node', '  metadata:', `    name: ${name}`];
  const yaml = lines('apiVersion: v1', 'items:', yamlItem('ash'), yamlItem('elm'), 'kind: List');
  expect(onlyState(yaml).objects.map(({ start, end }) => yaml.slice(start, end))).toEqual(
    ['ash', 'elm'].map((name) => yamlItem(name).join('\n')),
  );
});

describe('fragments', () => {
  const status = POOL_YAML.slice(POOL_YAML.indexOf('status:\n'));

  test('take their identity from the command', () => {
    const pool = objectIn(onlyState(lines('$ oc get mcp/infra -oyaml', '[...]', '  paused: true', status)), 'infra');
    expect([readPool(pool).paused, pool.partial, conditionsOf(pool)[0]]).toEqual([true, true, POOL_FAILURE]);

    const described = OPERATOR_DESCRIPTION.slice(OPERATOR_DESCRIPTION.indexOf('Status:\n'));
    expect(conditionsOf(objectIn(onlyState(lines('$ oc describe co dns', '', described)), 'dns'))).toContain(DEGRADED);

    const selected = ['{"type": "Degraded", "status": "True"}', '{', '"type": "Available", "status": "False"', '}'];
    const state = onlyState(lines(`$ oc get co dns -o json | jq '.status.conditions[]'`, selected));
    expect(conditionsOf(objectIn(state, 'dns'))).toEqual(['Degraded=True', 'Available=False']);
  });

  test('are not given to a command that prose stands after', () => {
    const state = onlyState(lines('$ oc get mcp master -o yaml', '', 'That was fine. The other one says', status));
    expect(state.objects).toEqual([]);
    expect(textsOf(state, false).join()).toContain('Node oak is reporting');
    expect(state.problems).toHaveLength(1);
  });

  test('keep a message that is cut off as a line, without inventing its condition', () => {
    const state = onlyState(POOL_YAML.slice(0, POOL_YAML.indexOf('the file')));
    expect(readPool(objectIn(state, 'worker')).state).toBe('Unknown');
    expect(textsOf(state, false).join()).toContain('Node oak is reporting');
  });

  test('do not join two conditions across an elision', () => {
    const text = lines(
      '$ oc get co dns -o yaml',
      'status:',
      '  conditions:',
      '  - message: fine',
      '    status: "True"',
      '...',
      '    type: Degraded',
    );
    expect(readOperator(objectIn(onlyState(text), 'dns')).state).toBe('Unknown');
  });
});

test('a message may go on at the margin, and prose ends a description', () => {
  const text = OPERATOR_DESCRIPTION.replace('(total: 2)', '(total: 2)\nNodeDegraded: oak is down').replace(
    /Events:.*/,
    'Note: see above',
  );
  const state = onlyState(text);
  expect(conditionsOf(objectIn(state, 'machine-config'))[1]).toBe(`${DEGRADED}\nNodeDegraded: oak is down`);
  expect(textsOf(state, true)).toEqual(['Note: see above']);
});

test('a row and a description merge, and together date the output', () => {
  const state = onlyState(
    lines(operators(['machine-config', '4.15.3', 'True', 'False', 'True', '150m']), OPERATOR_DESCRIPTION),
  );
  expect(namesOf(state, 'ClusterOperator')).toEqual(['machine-config']);
  expect(conditionsOf(state.objects[0]!)).toEqual(['Available=True', DEGRADED, 'Progressing=False']);
  expect(state.anchor).toEqual({ at: Date.parse('2025-02-03T12:30:00Z'), basis: 'inferred' });
});

test('oc adm upgrade gives the cluster version', () => {
  const state = onlyState(
    lines(
      '$ oc adm upgrade',
      'Cluster version is 4.15.3',
      '',
      'Upgradeable=False',
      '',
      '  Reason: Held',
      '  Message: Not yet.',
    ),
  );
  expect(conditionsOf(objectIn(state, 'version'))).toEqual([
    'Progressing=False: Cluster version is 4.15.3',
    'Upgradeable=False: Not yet.',
  ]);
});

test.each(['describe node oak', 'get node oak -o yaml'])('annotations that grep took from "oc %s"', (command) => {
  const annotations = ['reason: no space left', 'state: Degraded'].map(
    (line) => `    machineconfiguration.openshift.io/${line}`,
  );
  const node = readNode(objectIn(onlyState(lines(`$ oc ${command} | grep machineconfig`, annotations)), 'oak'), []);
  expect(node.update).toMatchObject({ phase: 'Degraded', reason: 'no space left' });
});

test("a config's name that is cut off is left out", () => {
  const cut = POOL_YAML.slice(0, POOL_YAML.indexOf(OLD_CONFIG) + 24);
  expect(readPool(objectIn(onlyState(cut), 'worker'))).toMatchObject({ currentConfig: '', targetConfig: NEW_CONFIG });
});

test('log lines that a message quotes do not break up its manifest', () => {
  const quoted = `${klog('0203', 'a')} ${klog('0203', 'b')}`.replace(/ +/g, ' ');
  const state = onlyState(MESSES.unindented(OPERATOR_JSON.replace('left', `left ${quoted}`)));
  expect(conditionsOf(objectIn(state, 'dns'))).toEqual([`Degraded=True: no "pods" left ${quoted}`]);
});
