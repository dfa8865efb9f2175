import { beforeAll, expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { logLine } from '../../support/cluster.ts';
import { writeFolder } from '../../support/files.ts';
import { INGRESS, shopCluster } from '../../support/shop.ts';
import { addObject } from '../../support/workloads.ts';

const { run } = commandLine();
const casebook = (words: string) => run(['--case=get', ...words.replaceAll('NS', INGRESS).split(' ')]);
const lines = (words: string) => casebook(words).stdout.split('\n').slice(0, -1);
const messages = (words: string) => lines(words).map((line) => line.replace(/.*\] /, ''));

beforeAll(() => {
  const cluster = shopCluster();
  const annotations = { 'openshift.io/display-name': 'The shop' };
  addObject(cluster, 'v1 Namespace', 'shop', { status: { phase: 'Active' } }, { annotations });
  addObject(cluster, 'config.openshift.io/v1 Project', 'cluster', {});
  // Its ReplicaSet was not collected.
  addObject(cluster, 'apps/v1 Deployment', 'shop/web', { spec: { selector: { matchLabels: { app: 'web' } } } });
  addObject(cluster, 'v1 Pod', 'shop/web-1', { spec: { containers: [{ name: 'web' }] } }, { labels: { app: 'web' } });
  const log = Array.from({ length: 15 }, (_, at) => logLine(20 - at, `line ${at + 1}`)).join('');
  cluster.logs['namespaces/shop/pods/web-1/web/web/logs/current.log'] = log;
  expect(run(['import', writeFolder(cluster.asGather()), '--case', 'get']).status).toBe(0);
});

test.each([
  'get po -n=NS -o=name -l=app=router',
  'get po -nNS -oname',
  '-n NS -o name get po',
  '--namespace=NS get -o=name po --no-headers=true --all-namespaces=false',
  '-n logs get po -A=true -l app=router -o name',
  '-Al=app=router get po -o name',
])('%s lists the routers', (words) => {
  expect(lines(words)).toEqual(['pod/router-6d5-aaaaa', 'pod/router-6d5-zzzzz']);
});

test('a flag may stand before a subcommand, and a value is never taken for a flag or a verb', () => {
  expect(run(['--case', 'get', 'case', 'notes', '--', '-n=1']).status).toBe(0);
  expect(run(['case', '--case', 'get', 'notes']).stdout).toBe('-n=1\n');
  expect(run(['case', 'set', '--case', 'get', '--title', '--case=true']).status).toBe(0);
  expect(JSON.parse(casebook('case show --json').stdout).title).toBe('--case=true');
  expect(casebook('--wrong get po')).toMatchObject({ status: 2, stderr: expect.stringContaining("'--wrong'") });
});

test('get prints what it finds, and fails for the rest unless told not to', () => {
  const found = 'deployment.apps/router\n';
  expect(casebook('get deploy router none -n NS -o name')).toMatchObject({ status: 1, stdout: found });
  expect(casebook('get deploy router none -n NS -o name --ignore-not-found')).toMatchObject({
    status: 0,
    stdout: found,
  });
  for (const words of ['none', 'none -o json', '-l none'])
    expect(casebook(`get po ${words} --ignore-not-found=true`)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('projects are the namespaces, not the settings of that name', () => {
  expect(lines('get projects')).toEqual(['NAME   DISPLAY NAME   STATUS', 'shop   The shop       Active']);
  expect(lines('get project shop -o jsonpath={.kind}{"\\n"}')).toEqual(['Project']);
  expect(lines('get projects.config -o name')).toEqual(['project.config.openshift.io/cluster']);
  expect(casebook('describe project shop').stdout).toContain('The shop');
});

test('api-resources lists what get can list', () => {
  expect(lines('api-resources --api-group=shop.example.com').map((line) => line.split(/ +/))).toEqual([
    ['NAME', 'SHORTNAMES', 'APIVERSION', 'NAMESPACED', 'KIND'],
    ['cacti', 'cac', 'shop.example.com/v1', 'true', 'Cactus'],
    ['pots', 'shop.example.com/v1', 'true', 'Pot'],
  ]);
  const wide = lines('api-resources -o name --verbs=list --namespaced=false');
  expect([wide.includes('nodes'), wide.includes('pods')]).toEqual([true, false]);
  expect(casebook(`get ${lines('api-resources -o name')} -A -o name`)).toMatchObject({ status: 0, stderr: '' });
});

test('logs of a workload or a Service are those of its soundest pod', () => {
  for (const words of [
    'deploy/router',
    'deployment.apps/router -n NS',
    'rs/router-6d5',
    'svc/router',
    'pod/router-6d5-a',
  ])
    expect(messages(`logs ${words}`)).toEqual(['started', 'lost my peer']);
  expect(casebook('logs deploy/router').stderr).toBe('Found 2 pods, using pod/router-6d5-aaaaa\n');
  expect(messages('logs deploy/web --tail=1 -f')).toEqual(['line 15']);
  expect(lines('logs deploy/router --all-pods --tail 1').map((line) => line.split(' ')[0])).toEqual([
    '[router-6d5-aaaaa/router]',
    '[router-6d5-zzzzz/router]',
  ]);
  expect(casebook('logs deploy/none')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no Deployment "none"'),
  });
});

test('logs -l prints pod after pod, and says when it cuts them as oc does', () => {
  expect(messages('logs -l=app=router --tail=1')).toEqual(['lost my peer', 'reload ran out of memory']);
  expect(casebook('logs -l app=web').stderr).toContain('last 10 lines');
  const counts = ['', ' --tail=-1', ' --grep line'].map((more) => lines(`logs -l app=web${more}`).length);
  expect(counts).toEqual([10, 15, 15]);
  expect(casebook('logs -l none -n shop')).toMatchObject({
    status: 0,
    stderr: 'No resources found in shop namespace.\n',
  });
  expect(casebook('logs web-1 -l app=web').status).toBe(2);
});
