import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { COMMANDS } from '#electron/cli/command-table.ts';
import { commandLine } from '../../support/cli.ts';
import { client, inTerminal, userEnvironment } from '../../support/clients.ts';
import { writeFolder } from '../../support/files.ts';
import { shopCluster } from '../../support/shop.ts';
import { addObject } from '../../support/workloads.ts';

const [tmux, zsh] = [await client('tmux'), await client('zsh')];
const { run, home } = commandLine();
const NAME = 'big $(echo shop)';
const offered = (line: string) =>
  run(['completion', 'zsh', '--line', `casebook ${line}`])
    .stdout.split('\n')
    .slice(0, -1);

beforeAll(() => {
  const cluster = shopCluster();
  addObject(cluster, 'rbac.authorization.k8s.io/v1 ClusterRole', 'system:node', {});
  addObject(cluster, 'shop.example.com/v1 Pot', 'shop/cl\x1b[2Jear', {});
  run(['import', writeFolder(cluster.asGather()), '--case', NAME]);
  run(['use', NAME]);
});

test('every command is offered, and every name in the table is that of its command', () => {
  expect(offered('')).toEqual(Object.keys(COMMANDS));
  const listed = run(['--help'])
    .stdout.split('Commands:')[1]
    .match(/(?<=^ {2})[\w-]+/gm);
  expect(listed).toEqual([...Object.keys(COMMANDS), 'help']);
});

test.each([
  ['case del', ['delete']],
  ['get --ign', ['--ignore-not-found']],
  ['export --audience cu', ['customer']],
  ['get -o y', ['yaml']],
  ['--case b', [NAME]],
  ['-n shop ge', ['get']],
  ['get -n=sh', ['-n=shop']],
  ['get po,cac', ['po,cacti']],
  ['-n shop get pots c', ['clay']],
  ['describe deploy/r', ['deploy/router']],
  ['logs router-6d5-z', ['router-6d5-zzzzz']],
  ['logs router-6d5-zzzzz -c ', ['router']],
  ['logs --node worker-1', ['worker-1']],
  ['get --case none po ', []],
  ['import ', []],
])('after "%s" comes %j', (line, words) => {
  expect(offered(line)).toEqual(words);
});

test.for([
  ['bash', ['bash', '--norc']],
  ['zsh', [zsh, '-f']],
] as const)('%s completes names as text, and files where there are none', async ([name, command], { skip }) => {
  if (!tmux || !command[0]) skip();
  const env = userEnvironment(home);
  writeFileSync(join(env.HOME, 'gather.tar'), '');
  const { type, shows } = inTerminal(tmux, [...command], env);
  type(`source <(casebook completion ${name}); echo "is $((1 + 1))"\r`);
  await shows('is 2');
  type('casebook ge\t--case=b\tclusterrole system:n\t-o n\t\r');
  await shows('clusterrole.rbac.authorization.k8s.io/system:node');
  type('casebook use "b\t\r');
  await shows(`Now using case "${NAME}"`);
  type('casebook import gat\t');
  await shows('casebook import gather.tar');
});
