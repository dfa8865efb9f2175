import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { formatOfName } from '#electron/cli/summary-file.ts';
import { refuseDataFolder } from '#electron/service/disk/output-path.ts';
import { CHECKOUT, commandLine } from '../../support/cli.ts';
import { tempFolder } from '../../support/files.ts';
import { SAMPLE } from '../../support/sample.ts';

const { run, home, json } = commandLine();
beforeAll(() => void run(['import', SAMPLE, '--case', 'one']));

test('the format follows any known ending', () => {
  const names = ['a.md', 'a.TXT', 'a.jira.txt', 'a.jira', 'a.htm', 'a.html', 'a.pdf', 'a.json', 'a.pdf.odd', 'txt'];
  expect(names.map(formatOfName).join(' ')).toBe('md txt jira jira html html pdf json md md');
});

test('a summary never replaces a case file, whatever that is called, nor takes its ending', () => {
  const [renamed, fresh] = ['case.bin', 'new.casebook'].map((name) => join(tempFolder(), name));
  cpSync(join(CHECKOUT, 'test/fixtures/case-file-1.casebook'), renamed);
  const before = readFileSync(renamed);
  for (const path of [renamed, fresh])
    expect(run(['export', '--case', 'one', '-o', path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('case file'),
    });
  expect([readFileSync(renamed).equals(before), existsSync(fresh)]).toEqual([true, false]);
});

test('neither kind of export replaces the library', () => {
  for (const command of [['export'], ['case', 'export', '--force']])
    expect(run([...command, '--case', 'one', '-o', join(home, 'library.db')])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`in the data folder ${home}`),
    });
  expect(json('cases', '--json')).toHaveLength(1);
});

test.skipIf(process.platform === 'win32')('the data folder is known by any way that leads into it', () => {
  const outside = tempFolder();
  symlinkSync(join(home, 'stores'), join(outside, 'folder'));
  symlinkSync(join(home, 'library.db'), join(outside, 'file.md'));
  symlinkSync(join(home, 'library.db-journal'), join(outside, 'dangling.md'));
  const [store] = readdirSync(join(home, 'stores'));
  for (const path of [`folder/${store}`, 'folder/new.md', 'folder/../library.db', 'file.md', 'dangling.md'])
    expect(() => refuseDataFolder(`${outside}/${path}`, home), path).toThrow('in the data folder');
  expect(() => refuseDataFolder(join(home, 'new.md'), home)).toThrow('in the data folder');
  for (const path of [join(outside, 'library.db'), `${home}-beside.md`, `${home}/../beside.md`, '/dev/stdout'])
    expect(() => refuseDataFolder(path, home), path).not.toThrow();
});
