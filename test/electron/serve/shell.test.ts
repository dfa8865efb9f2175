import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { client, inTerminal, userEnvironment } from '../../support/clients.ts';
import { SAMPLE } from '../../support/sample.ts';

const [oc, tmux, zsh] = [await client('oc'), await client('tmux'), await client('zsh')];
const { run, home } = commandLine();
const NAME = 'it’s $(echo x)';
beforeAll(() => [1, 2].forEach(() => run(['import', SAMPLE, '--again', '--case', NAME])));

test('a command runs with the kubeconfig and the case, its status is passed on, and nothing stays', () => {
  const script = 'test -s "$KUBECONFIG" && echo "$KUBECONFIG" && casebook get mcp -o name; exit 7';
  const args = ['shell', '--case', NAME, '--snapshot', '1', '--', 'sh', '-c', script];
  const { status, stdout, stderr } = spawnSync('casebook', args, { env: userEnvironment(home), encoding: 'utf8' });
  const [kubeconfig, ...pools] = stdout.trim().split('\n');
  expect([status, pools.length, existsSync(dirname(kubeconfig))]).toEqual([7, 2, false]);
  expect(stderr).toContain(`Case "${NAME}", snapshot 1 (from CASEBOOK_CASE)`);
  expect(run(['shell', '--case', NAME, 'no-such-program'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no-such-program could not be started'),
  });
});

test.for([
  ['bash', '/bin/bash', '.bashrc'],
  ['zsh', zsh, '.zshrc'],
  ['zsh', zsh, '.zshenv'],
  ['sh', '/bin/sh', '.shrc'],
])('in %s, oc reads the snapshot though a start-up file names another cluster', async ([, shell, file], { skip }) => {
  if (!oc || !tmux || !shell) skip();
  const env = userEnvironment(home);
  writeFileSync(join(env.HOME, file), 'export KUBECONFIG="$HOME/production"\nMINE=kept\n');
  const own = { ...env, SHELL: shell, ENV: join(env.HOME, '.shrc') };
  const { type, shows } = inTerminal(tmux, ['casebook', 'shell', '--case', NAME], own);
  await shows('(snapshot) ');
  // Ctrl+C must not stop the server.
  type('\x03');
  await shows(/\(snapshot\) [^]*\(snapshot\) /);
  type(`'${oc}' --kubeconfig "$KUBECONFIG" get mcp worker -o name; echo "$MINE: $CASEBOOK_CASE"; exit\r`);
  await shows(`machineconfigpool.machineconfiguration.openshift.io/worker\nkept: ${NAME}`);
  await shows('Left the snapshot');
});
