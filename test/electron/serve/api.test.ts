import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, describe, expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { startServer } from '../../support/clients.ts';
import { writeFile, writeFolder } from '../../support/files.ts';
import { gatherWithLogs } from '../../support/logs.ts';
import { INGRESS, PASSWORD, shopCluster } from '../../support/shop.ts';

const { run, home } = commandLine();
const PODS = `/api/v1/namespaces/${INGRESS}/pods`;
const AS_TABLE = { headers: { accept: 'application/json;as=Table;v=v1;g=meta.k8s.io,application/json' } };
let server: Awaited<ReturnType<typeof startServer>>;
const body = async (path: string, options?) => (await server.ask(path, options)).body;
const names = async (path: string) => (await body(path)).items.map(({ metadata }) => metadata.name);

beforeAll(async () => {
  expect(run(['import', writeFolder(shopCluster().asGather()), '--case', 'shop']).status).toBe(0);
  server = await startServer(home, ['--case', 'shop']);
});

describe('access', () => {
  test('is on the loopback address, for the owner of the kubeconfig, who is told that nothing is masked', () => {
    expect(server.url).toMatch(/^https:\/\/127\.0\.0\.1:\d+$/);
    expect(statSync(server.kubeconfig).mode & 0o777).toBe(0o600);
    expect(server.said).toMatch(/snapshot 1 of "shop"[^]*original objects[^]*not masked/);
    expect(server.said).not.toContain(server.token);
  });

  test.each(['/version', '/api', PODS, `${PODS}/router-6d5-aaaaa/log`, '/nothing'])(
    '%s needs the token',
    async (path) => {
      for (const authorization of ['', 'Bearer ', `Bearer ${server.token}x`, server.token])
        expect(await server.ask(path, { headers: { authorization } })).toMatchObject({
          code: 401,
          body: { kind: 'Status', message: 'Unauthorized' },
        });
    },
  );

  test('each server has its own token, and removes its kubeconfig unless a later one has taken it over', async () => {
    const path = writeFile('kubeconfig', '');
    const first = await startServer(home, ['--case', 'shop'], path);
    const second = await startServer(home, ['--case', 'shop'], path);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect((await second.ask('/api', { headers: { authorization: `Bearer ${first.token}` } })).code).toBe(401);
    const watch = await second.open(`${PODS}?watch=true`);
    const cut = once(watch.resume(), 'error');
    expect([await first.stop('SIGINT'), existsSync(path)]).toEqual([0, true]);
    expect([await second.stop(), readdirSync(dirname(path))]).toEqual([0, []]);
    await cut;
  });

  test('the kubeconfig of a real cluster is neither replaced nor removed', async () => {
    const real = 'apiVersion: v1\nkind: Config\nusers:\n- name: admin\n  user:\n    token: sha256~made-up\n';
    const path = writeFile('config', real);
    expect(run(['serve', '--case', 'shop', '--kubeconfig', path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('It exists, and Casebook did not write'),
    });
    expect(readFileSync(path, 'utf8')).toBe(real);
    expect(run(['serve', '--case', 'shop', '--kubeconfig', `${path}-not/config`]).stderr).toContain(
      'folder is not there',
    );

    const loggedIn = await startServer(home, ['--case', 'shop']);
    writeFileSync(loggedIn.kubeconfig, `${real}- name: ours\n  user:\n    token: ${loggedIn.token}\n`);
    await loggedIn.stop();
    expect(readFileSync(loggedIn.kubeconfig, 'utf8')).toContain('sha256~made-up');
  });

  test('a case that is deleted meanwhile is served no longer', async () => {
    run(['import', writeFolder(shopCluster().asGather()), '--case', 'brief']);
    const brief = await startServer(home, ['--case', 'brief']);
    expect((await brief.ask(`${PODS}?limit=1`)).code).toBe(200);
    expect(run(['case', 'delete', '--case', 'brief', '--yes']).status).toBe(0);
    expect((await brief.ask(`${PODS}?limit=1&continue=1`, AS_TABLE)).body.message).toBe(
      'This snapshot no longer exists.',
    );
  });
});

test('discovery has short names, categories and the plurals of definitions', async () => {
  const resource = async (path: string, name: string) => (await body(path)).resources.find((one) => one.name === name);
  expect((await body('/api')).versions).toEqual(['v1']);
  expect(await resource('/api/v1', 'pods')).toMatchObject({
    shortNames: ['po'],
    categories: ['all'],
    namespaced: true,
  });
  expect(await resource('/api/v1', 'persistentvolumes')).toMatchObject({ shortNames: ['pv'], namespaced: false });
  expect((await resource('/apis/config.openshift.io/v1', 'clusteroperators')).shortNames).toEqual(['co']);
  expect(await resource('/apis/shop.example.com/v1', 'cacti')).toMatchObject({ kind: 'Cactus', shortNames: ['cac'] });
  const groups = (await body('/apis')).groups.map(({ preferredVersion }) => preferredVersion.groupVersion);
  expect(groups).toEqual(
    expect.arrayContaining(['apps/v1', 'machine.openshift.io/v1beta1', 'project.openshift.io/v1']),
  );
  expect(groups).not.toContain('kubevirt.io/v1');
  expect(await body('/version')).toEqual({ major: '1', minor: '29', gitVersion: expect.stringMatching(/^v1\.29\./) });
});

test('an object is the original, as get gives it into a pipe', async () => {
  const pod = await body(`${PODS}/router-6d5-aaaaa`);
  expect(pod).toEqual(JSON.parse(run(['get', 'po/router-6d5-aaaaa', '-n', INGRESS, '-ojson', '--case=shop']).stdout));
  expect(pod.spec.containers[0].env[0].value).toBe(PASSWORD);
});

test('lists take selectors, and come in pages', async () => {
  expect(await names('/api/v1/pods?labelSelector=app+in+(router)&fieldSelector=spec.nodeName%3Dworker-1')).toEqual([
    'router-6d5-zzzzz',
  ]);
  expect(await names('/api/v1/pods?labelSelector=app%3Drouter&fieldSelector=metadata.uid!%3Drouter-6d5-zzzzz')).toEqual(
    ['router-6d5-aaaaa'],
  );
  expect(
    await names('/api/v1/events?fieldSelector=involvedObject.name%3Drouter-6d5-zzzzz,reason%3DBackOff'),
  ).toHaveLength(1);
  const first = await body('/apis/shop.example.com/v1/cacti?limit=2');
  expect([first.kind, first.items.length, first.metadata.remainingItemCount]).toEqual(['CactusList', 2, 1]);
  const last = await body(`/apis/shop.example.com/v1/cacti?limit=2&continue=${first.metadata.continue}`);
  expect([last.items[0].metadata.name, last.metadata]).toEqual(['saguaro', { resourceVersion: '1' }]);
});

test('tables have the printers’ columns, with ages from collection', async () => {
  const { columnDefinitions, rows } = await body(PODS, AS_TABLE);
  const plain = columnDefinitions.filter(({ priority }) => priority === 0).map(({ name }) => name);
  expect(plain).toEqual(['Name', 'Ready', 'Status', 'Restarts', 'Age']);
  expect(rows[1].cells.slice(0, 5)).toEqual(['router-6d5-zzzzz', '0/1', 'CrashLoopBackOff', '14 (4m ago)', '10h']);
  expect(rows[1].object.metadata).toEqual({ name: 'router-6d5-zzzzz', namespace: INGRESS, labels: { app: 'router' } });
  expect((await body(`${PODS}/router-6d5-zzzzz?includeObject=Object`, AS_TABLE)).rows[0].object.kind).toBe('Pod');
});

test('events are also served under their newer names', async () => {
  for (const path of ['/events', `/namespaces/${INGRESS}/events`, '/events?fieldSelector=regarding.kind%3DPod'])
    expect((await body(`/apis/events.k8s.io/v1${path}`)).items).toContainEqual(
      expect.objectContaining({ apiVersion: 'events.k8s.io/v1', note: expect.stringContaining('Back-off') }),
    );
});

test('an empty list says so if it proves nothing', async () => {
  expect((await server.ask('/api/v1/namespaces/other/pods')).warning).toContain('holds nothing of namespace other');
  expect((await server.ask('/api/v1/namespaces/shop/pods')).warning).toContain('whether namespace shop had any pods');
  expect((await server.ask('/api/v1/persistentvolumes')).warning).toContain('whether the cluster had any');
  expect(await server.ask(`${PODS}?labelSelector=no`)).toMatchObject({ warning: undefined, body: { items: [] } });
});

test('a namespace of which only objects were collected can be entered', async () => {
  expect((await body('/apis/project.openshift.io/v1/projects/shop')).metadata).toEqual({ name: 'shop' });
  expect((await server.ask('/apis/project.openshift.io/v1/projects/other')).code).toBe(404);
});

test('a watch sends the state, unless the client has listed it, and ends only when its time is up', async () => {
  const events = async (query: string) => {
    const started = Date.now();
    const lines = await Array.fromAsync(
      createInterface(await server.open(`${PODS}?watch=true&timeoutSeconds=1&${query}`)),
    );
    expect(Date.now() - started).toBeGreaterThan(900);
    return lines
      .map((line) => JSON.parse(line))
      .map(({ type, object }) => `${type} ${object.metadata.name ?? object.kind}`);
  };
  const queries = [
    'fieldSelector=metadata.name%3Drouter-6d5-aaaaa',
    'resourceVersion=1',
    'resourceVersion=1&sendInitialEvents=true',
  ];
  expect(await Promise.all(queries.map(events))).toEqual([
    ['ADDED router-6d5-aaaaa'],
    [],
    ['ADDED router-6d5-aaaaa', 'ADDED router-6d5-zzzzz', 'BOOKMARK Pod'],
  ]);
});

test.each([
  ['POST', PODS, 405, /read-only/],
  ['PUT', `${PODS}/router-6d5-aaaaa`, 405, /read-only/],
  ['PATCH', '/api/v1/nodes/worker-0', 405, /read-only/],
  ['DELETE', `${PODS}/router-6d5-aaaaa`, 405, /read-only/],
  ['GET', `${PODS}/router-6d5-aaaaa/exec?command=ls`, 405, /no container runs/],
  ['GET', `${PODS}/router-6d5-aaaaa/proxy`, 400, /holds no proxy/],
  ['GET', `${PODS}/router`, 404, /^pods "router" not found/],
  ['GET', `${PODS}/router-6d5-a/log`, 404, /no logs of a pod/],
  ['GET', `${PODS}/router-6d5-aaaaa/log?container=no`, 404, /It has router/],
  ['GET', `${PODS}/router-6d5-zzzzz/log?previous=true`, 400, /previous run/],
  ['GET', `${PODS}/router-6d5-aaaaa/log?sinceTime=soon`, 400, /sinceTime/],
  ['GET', `${PODS}?labelSelector=%3D%3D`, 400, /not a label selector/],
  ['GET', `${PODS}?limit=many`, 400, /limit/],
  ['GET', '/api/v1/%zz', 400, /URI/],
  ['GET', '/api/v1/namespaces/shop/nodes', 404, /not in namespaces/],
  ['GET', '/apis/apps/v2/deployments', 404, /no deployments in apps\/v2/],
  ['GET', '/healthz', 404, /not a cluster/],
  ['POST', '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews', 400, /neither JSON/],
])('%s %s gets a Status %i that says why', async (method, path, code, message) => {
  expect(await server.ask(path, { method })).toMatchObject({
    code,
    body: { kind: 'Status', status: 'Failure', code, message: expect.stringMatching(message) },
  });
});

test('a client that asks is told that it may only read', async () => {
  const may = async (resourceAttributes) => {
    const asked = { method: 'POST', body: JSON.stringify({ spec: { resourceAttributes } }) };
    return (await body('/apis/authorization.k8s.io/v1/selfsubjectaccessreviews', asked)).status.allowed;
  };
  const asked = [
    { verb: 'list' },
    { verb: 'get', subresource: 'log' },
    { verb: 'delete' },
    { verb: 'get', subresource: 'exec' },
  ];
  expect(await Promise.all(asked.map(may))).toEqual([true, true, false, false]);
});

describe('logs', () => {
  const LOG = '/api/v1/namespaces/openshift-dns-operator/pods/dns-operator-abcde/log';
  const JOURNAL = '/api/v1/nodes/master-2/proxy/logs/journal';
  let logs: typeof server;
  const lines = async (path: string) => (await logs.ask(path)).body.split('\n').slice(0, -1);
  beforeAll(async () => {
    run(['import', writeFolder(gatherWithLogs()), '--case', 'logs']);
    logs = await startServer(home, ['--case', 'logs']);
  });

  test('of a pod take oc’s options, and count back from collection', async () => {
    const last = 'I0312 14:29:50.000000       1 main.go:1] still \x1b[31mhere';
    expect(await lines(`${LOG}?tailLines=1&follow=true`)).toEqual([last]);
    expect(await lines(`${LOG}?tailLines=0`)).toEqual([]);
    expect(await lines(`${LOG}?sinceSeconds=11&timestamps=true`)).toEqual([`2025-03-12T14:29:50.000000000Z ${last}`]);
    expect(await lines(`${LOG}?sinceTime=2025-03-12T14:29:50Z`)).toEqual([last]);
    expect((await logs.ask(`${LOG}?tailLines=1&limitBytes=5`)).body).toBe('I0312');
    expect((await lines(`${LOG}?container=dns-operator&previous=true`)).at(-1)).toContain('leader election lost');
  });

  test('of a node hold only its own lines of a shared journal', async () => {
    const beats = async (query: string) =>
      (await lines(`${JOURNAL}?${query}`)).map((line) => line.replace(/.* (master-\d) .*\] /, '$1 '));
    expect(await beats('unit=kubelet&query=kubelet&since=-1s')).toEqual([
      'master-2 beat 29997.',
      'master-2 beat 30000.',
    ]);
    expect(await beats('tail=1')).toEqual(['master-2 beat 30000.']);
    expect(await beats('grep=BEAT+2999[67]&case-sensitive=false')).toEqual(['master-2 beat 29997.']);
    expect(await beats('grep=BEAT&case-sensitive=true')).toEqual([]);
    expect((await logs.ask(`${JOURNAL}?unit=sshd`)).body.message).toMatch(/no sshd journal.*It has kubelet/);
    expect((await logs.ask(`${JOURNAL}?boot=-1`)).code).toBe(400);
  });
});
