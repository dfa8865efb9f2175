import { beforeAll, describe, expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { listOf, toYaml } from '../../support/cluster.ts';
import { writeFolder } from '../../support/files.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { INGRESS, PASSWORD, shopCluster } from '../../support/shop.ts';

const { run } = commandLine();
const shop = (line: string, ...more: string[]) => run([...line.split(' '), ...more, '--case', 'shop']);
const linesOf = ({ stdout }) => stdout.trimEnd().split('\n');

beforeAll(() => {
  const files = { ...shopCluster().asGather(), 'namespaces/shop/batch/jobs.yaml': toYaml(listOf([])) };
  expect(run(['import', writeFolder(files), '--case', 'shop']).status).toBe(0);
});

describe('get', () => {
  test('lists several kinds as oc does', () => {
    expect(linesOf(shop(`get po,deploy -n ${INGRESS}`))).toEqual([
      'NAME                   READY   STATUS             RESTARTS      AGE',
      'pod/router-6d5-aaaaa   1/1     Running            0             10h',
      'pod/router-6d5-zzzzz   0/1     CrashLoopBackOff   14 (4m ago)   10h',
      '',
      'NAME                     READY   UP-TO-DATE   AVAILABLE   AGE',
      'deployment.apps/router   1/2     2            1           10h',
    ]);
    expect(linesOf(shop(`get svc/router rs.v1.apps/router-6d5 -n ${INGRESS} -o name`))).toEqual([
      'service/router',
      'replicaset.apps/router-6d5',
    ]);
  });

  test("takes a custom kind's names and columns from its definition, and does without one", () => {
    expect(linesOf(shop('get cac -A -o wide --sort-by .spec.size'))).toEqual([
      'NAMESPACE   NAME      SIZE    RIPE   MADE',
      'shop        moon      900Mi   True   10h',
      'shop        barrel    2Gi     True   10h',
      'shop        saguaro   10Gi    True   10h',
    ]);
    expect(shop('get pots.shop.example.com -n shop').stdout).toBe('NAME   AGE\nclay   10h\n');
  });

  test('selects by label and field, and prints chosen fields', () => {
    const template = 'jsonpath={range .items[*]}{.metadata.name} {.spec.nodeName}{"\\n"}{end}';
    expect(shop('get pods -A -l app=router --field-selector spec.nodeName!=worker-0 -o', template).stdout).toBe(
      'router-6d5-zzzzz worker-1\n',
    );
    expect(shop('get cacti.shop moon -n shop -o custom-columns=N:.metadata.name,X:spec.x').stdout).toBe(
      'N      X\nmoon   <none>\n',
    );
  });

  test('never passes on a control character', () => {
    expect(shop('get ev -A -o jsonpath={..message}').stdout).toContain('restarting \\u001b[31mfailed');
  });

  test.each([
    ['get jobs -A', 0, /No resources found/],
    ['get cronjobs -A', 1, /no resource type "cronjobs"/],
    ['get pod router-6d5-aaaaa', 1, /not found in this snapshot.*try -n openshift-ingress/],
    ['get pods -o jsonpath={.items[}', 2, /not a JSONPath/],
    ['get pods -o xml', 2, /Allowed choices/],
    ['events --for router', 2, /KIND\/NAME/],
  ])('%s ends with status %i', (line, status, message) => {
    expect(shop(line)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  });
});

test('describe tells how a pod fails, and masks its secrets', () => {
  const { stdout } = shop(`describe pod router-6d5-z -n ${INGRESS}`);
  expect(stdout).toMatch(/Last State: Terminated\n +Reason: +OOMKilled\n +Ended with: +exit code 137 \(SIGKILL\)/);
  expect(stdout).toMatch(/Logs: +namespaces\/\S+current\.log\n[^]*Owner +openshift-ingress\/router-6d5\n/);
  expect(stdout).toMatch(/Events:\n[^]*Unhealthy +30m[^]*BackOff +3m .*\\u001b/);
  expect(stdout).not.toContain(PASSWORD);
  expect(shop('describe secret till -n shop').stdout).toContain('key: <masked>');
});

test('events come in order of time, masked', () => {
  expect(linesOf(shop(`events -n ${INGRESS} --for po/router-6d5-zzzzz --types warning`))).toEqual([
    'LAST SEEN   TYPE      REASON      OBJECT                 MESSAGE',
    '30m         Warning   Unhealthy   Pod/router-6d5-zzzzz   Probe of https://admin:<masked>@10.0.0.1 failed',
    '3m          Warning   BackOff     Pod/router-6d5-zzzzz   Back-off restarting \\u001b[31mfailed container',
  ]);
  expect(JSON.parse(shop('events --json --show-secrets').stdout).events[0]).toMatchObject({
    object: { kind: 'Pod', namespace: INGRESS },
    lastSeen: '2025-03-12T14:00:00Z',
    message: expect.stringContaining(PASSWORD),
  });
});

test.skipIf(!hasSharedData)('get finds in a real must-gather what omc does', () => {
  run(['import', sharedData('gathers/gcp-4.18.tar.gz'), '--case', 'gcp']);
  const lines = linesOf(run(['get', 'pods,deployments,cm,events', '-A', '-o', 'name', '--case', 'gcp']));
  const counts = [...Map.groupBy(lines, (line) => line.split('/')[0])].map(([kind, { length }]) => [kind, length]);
  expect(Object.fromEntries(counts)).toEqual({ pod: 314, 'deployment.apps': 66, configmap: 653, event: 9251 });
  expect(linesOf(run(['get', 'events', '-A', '--no-headers', '--case', 'gcp']))).toHaveLength(9251);
});

test('an event that names no object says so', () => {
  const event = {
    namespace: 'shop',
    lastTimestamp: '2025-03-12T14:00:00Z',
    reason: 'BackOff',
    message: 'm',
    type: 'Warning',
  };
  const insights = writeFolder({ 'config/id': 'x', 'events/shop.json': JSON.stringify({ items: [event] }) });
  run(['import', insights, '--case', 'insights']);
  expect(run(['events', '--no-headers', '--case', 'insights']).stdout).toMatch(/BackOff +<unknown> +m$/m);
});
