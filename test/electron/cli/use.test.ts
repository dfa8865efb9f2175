import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { BIN, commandLine } from '../../support/cli.ts';
import { tempFolder, writeFile } from '../../support/files.ts';
import { SAMPLE } from '../../support/sample.ts';

const { run, home } = commandLine();
const withVariable = (args: string[], cwd?: string) =>
  spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, CASEBOOK_HOME: home, CASEBOOK_CASE: 'two' },
    encoding: 'utf8',
  });
beforeAll(() => {
  for (const name of ['one', 'two']) run(['import', SAMPLE, '--case', name]);
  expect(run(['use', 'one']).status).toBe(0);
});

test.each([
  'get co',
  'describe mcp worker',
  'events',
  'logs --list',
  'search -c drain',
  'analyze --json',
  'timeline',
  'config pools',
  'case findings',
])('%s reads the case in use, and says so on standard error alone', (words) => {
  const [implied, named] = [run(words.split(' ')), run([...words.split(' '), '--case', 'one'])];
  expect([implied.status, implied.stdout]).toEqual([0, named.stdout]);
  expect(implied.stderr).toBe(`Case "one" (from casebook use)\n${named.stderr}`);
});

test('--case comes before CASEBOOK_CASE, which comes before use', () => {
  expect(JSON.parse(withVariable(['case', 'show', '--json']).stdout).name).toBe('two');
  expect(JSON.parse(withVariable(['case', 'show', '--json', '--case', 'one']).stdout).name).toBe('one');
  expect([run(['use']).stdout, withVariable(['use']).stdout]).toEqual(['one\n', 'two\n']);
  expect(withVariable(['use', 'one']).stderr).toContain('"two" still answers');
  expect([run(['use', 'three']).status, run(['use']).stdout]).toEqual([1, 'one\n']);
});

test.each([
  'case delete --yes',
  'case export -o out.casebook',
  'case notes --replace gone',
  'case set --title gone',
  'case unpin 1',
  'case withdraw x',
  'config save 00-worker',
  'export',
  'export -o out.md',
  'import -',
])('%s never relies on it', (words) => {
  const cwd = tempFolder();
  const { status, stdout, stderr } = withVariable(words.split(' '), cwd);
  expect([status, stdout, stderr, readdirSync(cwd)]).toEqual([2, '', expect.stringContaining('--case'), []]);
});

test('paths are read alike whichever case is in use, and configs are found in it', () => {
  const file = writeFile('a.json', '{"ignition":{"version":"3.4.0"}}');
  expect(run(['diff', file, file])).toMatchObject({ status: 0, stderr: '' });
  expect(run(['analyze', SAMPLE]).stderr).not.toContain('Case "one"');
  expect(run(['diff', '00-worker', file])).toMatchObject({ status: 0, stderr: 'Case "one" (from casebook use)\n' });
});

test('it follows a renamed case, and ends with a deleted one', () => {
  const own = commandLine();
  const unchosen = { status: 2, stderr: expect.stringContaining('No case is in use') };
  own.run(['import', SAMPLE, '--case', 'acme']);
  expect(own.run(['get', 'co'])).toMatchObject(unchosen);
  own.run(['use', 'acme']);
  own.run(['case', 'set', '--case', 'acme', '--name', 'acme-2']);
  expect(own.run(['use']).stdout).toBe('acme-2\n');
  expect(readFileSync(join(own.home, 'case-in-use.json'), 'utf8')).not.toContain('acme');
  own.run(['case', 'delete', '--case', 'acme-2', '--yes']);
  own.run(['import', SAMPLE, '--case', 'acme-2']);
  expect(own.run(['get', 'co'])).toMatchObject(unchosen);
  own.run(['use', 'acme-2']);
  own.run(['use', '--none']);
  expect(own.run(['get', 'co'])).toMatchObject(unchosen);
});
