import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../../support/cli.ts';
import { tempFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { SAMPLE } from '../../support/sample.ts';

test('a case is worked, handed over and deleted from the command line', async () => {
  const { home, importOne, api } = openLibrary();
  const { caseId } = await importOne(SAMPLE);
  const on =
    ({ run }) =>
    (...args: string[]) =>
      run(['case', ...args, '--case', 'test']);
  const sender = commandLine(home);
  const [mine, file] = [on(sender), join(tempFolder(), 'test.casebook')];

  mine('set', '--number', '042', '--title', 'Stuck \x1b[31m', '--tags', 'pdb, drain', '--status', 'waiting');
  sender.run(['case', 'notes', '-', '--case', 'test'], '\ufeffCalled them.\r\nTwice.\r\n');
  expect(mine('dismiss', 'drain-blocked-by-pdb')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--reason'),
  });
  expect(mine('confirm', 'drain-blocked-by-pdb', '--reason', 'Seen').stdout).toMatch(/^Confirmed: A PDB/);
  // Neither of these may wipe what was typed.
  expect([mine('confirm', 'drain-blocked-by-pdb').status, mine('notes', '--replace', '-').status]).toEqual([0, 1]);
  expect(mine('findings').stdout).toMatch(/\ndrain-blocked-by-pdb:\S+ +Confirmed root cause/);
  mine('pin', 'version:1', '--comment', 'Collector');
  expect(mine('export', '-o', file)).toMatchObject({ status: 0, stderr: expect.stringContaining('raw data') });
  expect(mine('export', '-o', file)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });

  const receiver = commandLine();
  expect(receiver.run(['case', 'open', file]).stdout).toBe('Opened "test" with 1 snapshot, 1 pin and 1 verdict.\n');
  expect(JSON.parse(on(receiver)('show', '--json').stdout)).toMatchObject({
    number: '042',
    status: 'waiting',
    tags: ['pdb', 'drain'],
    notes: 'Called them.\nTwice.\n',
    snapshots: [{ number: 1, confirmed: true }],
    pins: [{ snapshot: 1, title: 'version:1', text: 'openshift/must-gather', comment: 'Collector' }],
    verdicts: [{ signature: 'drain-blocked-by-pdb', verdict: 'confirmed', reason: 'Seen' }],
  });
  expect(mine('show').stdout).toMatch(/^042 · Stuck \\u001b\[31m\n[^]*Called them/);
  expect(sender.json('cases', '--search', 'twice 4.16', '--json')).toHaveLength(1);

  expect(mine('delete')).toMatchObject({ status: 2, stderr: expect.stringContaining('--yes') });
  expect(api.getCase(caseId).snapshots).toHaveLength(1);
  expect([mine('delete', '--yes').status, api.listCases()]).toEqual([0, []]);
}, 300_000);

test('a cause is stated, amended, replaced and withdrawn from the command line', async () => {
  const { home, importOne } = openLibrary();
  await importOne(SAMPLE);
  const { run, json } = commandLine(home);
  const cause = (...args: string[]) => run(['case', 'cause', '--case', 'test', ...args]);
  const shown = () => json('case', 'show', '--case', 'test', '--json');
  expect(cause('--fix', 'x')).toMatchObject({ status: 2, stderr: expect.stringContaining('--title') });
  expect(cause('--title', 'T', '--evidence', 'node/absent').stderr).toContain('has no Node absent');
  expect(shown()).toMatchObject({ conclusion: null, pins: [] });

  const evidence = [
    '--evidence',
    'node/worker-1:spec.unschedulable',
    '--evidence',
    'machine-config-controller/logs/current.log:43',
  ];
  expect(cause('--title', 'One replica', '--fix', 'Reboot worker-1.', ...evidence).stdout).toMatch(
    /^Conclusion: One replica\n[^]*spec\.unschedulable[^]*It explains[^]*A PDB[^]*\[High risk\] Reboot worker-1/,
  );
  cause('--explanation', 'It cannot move.');
  expect(shown()).toMatchObject({
    conclusion: { title: 'One replica', explanation: 'It cannot move.', fix: 'Reboot worker-1.', snapshot: 1 },
    snapshots: [{ topFinding: 'One replica', confirmed: true }],
  });
  expect(
    run(['export', '--case', 'test', '--audience', 'customer', '--subject', 'Your *pool*', '--format', 'txt']).stdout,
  ).toMatch(/Subject: Your \*pool\*\n[^]*One replica[^]*unschedulable: true[^]*error when evicting/);

  cause('--title', 'Something else');
  expect(shown()).toMatchObject({
    conclusion: { fix: '', evidence: [] },
    notes: expect.stringContaining('Reboot worker-1.'),
  });
  cause('--withdraw');
  expect(shown()).toMatchObject({ conclusion: null, notes: expect.stringContaining('Something else') });
}, 300_000);
