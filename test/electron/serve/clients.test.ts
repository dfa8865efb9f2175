import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { client, inTerminal, startServer, userEnvironment } from '../../support/clients.ts';
import { writeFolder } from '../../support/files.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';
import { INGRESS, shopCluster } from '../../support/shop.ts';

const [ocPath, k9s, tmux] = [await client('oc'), await client('k9s'), await client('tmux')];
const { run, home } = commandLine();
const env = userEnvironment(home);

function served(caseName: string, input: () => string) {
  const server = { kubeconfig: '' };
  beforeAll(async () => {
    expect(run(['import', input(), '--case', caseName]).status).toBe(0);
    Object.assign(server, await startServer(home, ['--case', caseName]));
  });
  const oc = (words: string, ...more: string[]) =>
    spawnSync(ocPath, ['--kubeconfig', server.kubeconfig, ...words.split(' '), ...more], {
      env,
      encoding: 'utf8',
      maxBuffer: 1 << 30,
    });
  return { server, oc, casebook: (words: string) => run([...words.split(' '), '--case', caseName]) };
}

describe.skipIf(!ocPath)('on a small cluster', () => {
  const { server, oc } = served('shop', () => writeFolder(shopCluster().asGather()));

  test('oc finds kinds by their short names, sorts, and enters a project', () => {
    expect(oc('get cac -n shop --sort-by=.spec.size --no-headers').stdout).toMatch(
      /^moon +900Mi.*\nbarrel.*\nsaguaro.*\n$/,
    );
    expect(oc('get cac -A --chunk-size=1 -o name').stdout.split('\n')).toHaveLength(4);
    expect(oc('project shop').status).toBe(0);
    expect(oc('get pots -o name').stdout).toBe('pot.shop.example.com/clay\n');
    expect(oc('get pot none --ignore-not-found')).toMatchObject({ status: 0, stdout: '' });
    expect(oc('get pods').stderr).toMatch(/^Warning: This snapshot does not show whether/);
  });

  test.each([
    [`delete pod router-6d5-aaaaa -n ${INGRESS}`, /read-only/],
    ['label node worker-0 a=b', /read-only/],
    ['new-project other', /read-only/],
    [`exec router-6d5-aaaaa -n ${INGRESS} -- ls`, /no container runs/],
  ])('oc %s fails, and says why', (words, reason) => {
    expect(oc(words)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
  });

  test('oc is told who it is and what it may do', () => {
    expect(oc('whoami').stdout).toBe('casebook\n');
    expect([oc('auth can-i list pods').status, oc('auth can-i delete pods').status]).toEqual([0, 1]);
  });

  test.skipIf(!k9s || !tmux)('k9s browses pods, their logs and events', async () => {
    writeFileSync(join(env.HOME, 'config.yaml'), 'k9s:\n  skipLatestRevCheck: true\n');
    const command = [k9s, '--kubeconfig', server.kubeconfig, '-n', INGRESS, '--splashless'];
    const { type, shows } = inTerminal(tmux, command, { ...env, K9S_CONFIG_DIR: env.HOME, K9S_LOGS_DIR: env.HOME });
    await shows(/router-6d5-zzzzz.*CrashLoopBackOff/);
    type('l');
    await shows('lost my peer');
    type(':events\r');
    await shows(/BackOff +pod\/router-6d5-zzzzz/);
  });
});

describe.skipIf(!ocPath || !hasSharedData)('on gcp-4.18', () => {
  const { oc, casebook } = served('gcp', () => sharedData('gathers/gcp-4.18.tar.gz'));
  // In a list of many kinds, oc has a NAMESPACE column even for those without.
  const cellsOf = (table: string) =>
    table
      .replace(/^NAMESPACE/gm, '')
      .split('\n')
      .map((line) => line.trim().split(/ +/).join(' '));

  test('oc gets every kind, with the rows of casebook get', () => {
    const kinds = casebook('api-resources -o name').stdout.trim().split('\n');
    expect(kinds.length).toBeGreaterThan(100);
    // oc ends a cell at its first line break.
    const tables = kinds.filter((kind) => !/^(?:events|clusteroperators)\b/.test(kind));
    const [realRows, ownRows] = [oc, casebook].map((program) => cellsOf(program(`get ${tables} -A -o wide`).stdout));
    expect(realRows).toEqual(ownRows);
    const rowsOf = (kind: string) => oc(`get ${kind} -A --no-headers`).stdout.split('\n').length - 1;
    expect(['pods', 'co', 'events', 'events.events.k8s.io'].map(rowsOf)).toEqual([314, 33, 9251, 9251]);
  });

  test('oc describes a node with its pods and events', () => {
    const { status, stdout } = oc('describe node ci-op-2fcpj5j6-f6035-2lklf-worker-c-z8hfz');
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Non-terminated Pods: +\(23 in total\)[^]*RegisteredNode/),
    ]);
  });

  test('oc prints the logs of a deployment, a selector and a node as casebook does', () => {
    for (const words of [
      'deploy/console-operator -n openshift-console-operator',
      '-l component=ui -n openshift-console',
    ]) {
      const own = casebook(`logs ${words}`).stdout;
      expect(own.length).toBeGreaterThan(1000);
      // oc takes the pods in no fixed order.
      expect(oc(`logs ${words}`).stdout.split('\n').sort()).toEqual(own.split('\n').sort());
    }
    const node = 'ci-op-2fcpj5j6-f6035-2lklf-master-0';
    const journal = oc(`adm node-logs ${node} -u kubelet --tail 20`).stdout;
    expect([journal.split('\n').length, journal]).toEqual([21, casebook(`logs --node ${node} --tail 20`).stdout]);
  });

  test('oc fills a go-template, and tells the version and the projects', () => {
    const template = '{{range .items}}{{.metadata.name}}={{.status.machineCount}} {{end}}';
    expect(oc('get mcp -o', `go-template=${template}`).stdout).toBe('master=3 worker=3 ');
    expect(oc('adm upgrade').stdout).toMatch(/^Cluster version is 4\.18\.0-/);
    expect(oc('version').stdout).toContain('Kubernetes Version: v1.31.1');
    expect(oc('projects -q').stdout).toBe(casebook('get ns -o name').stdout.replaceAll('namespace/', ''));
  });
});
