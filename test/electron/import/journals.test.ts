import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeFile } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { outcomeOf, saved, savedText } from '../../support/saved.ts';

const { importOne, api } = openLibrary();
const short = outcomeOf(await importOne(saved('journals/short.log')));
const LAST_ENTRY = Date.parse('2024-06-03T09:22:31Z');
const entries = savedText('journals/json.json').trimEnd().split('\n');
const linesOf = async ({ id }, source = 'journal') => (await api.readLines(id, source, 1, 1e5, true)).lines;

test('the short form names its host', () => {
  expect(short.findings.map(({ title }) => title)).toEqual(Array(3).fill(expect.stringContaining('worker-0')));
});

test.each(['export.txt', 'json.json', 'short-full.log'])(
  '%s gives the same and its times, under any name',
  async (name) => {
    for (const as of [name, 'journal.yaml']) {
      const report = await importOne(writeFile(as, readFileSync(saved(`journals/${name}`))));
      expect([outcomeOf(report), report.cluster.collected.at]).toEqual([short, LAST_ENTRY]);
    }
  },
);

const pretty = entries
  .map((entry) => `${JSON.stringify(JSON.parse(entry), null, '\t').replaceAll('": ', '" : ')}\n`)
  .join('');

test.each([
  ['json-pretty', pretty],
  ['json-pretty with trailing spaces', pretty.replaceAll('\n', '  \n')],
  ['export with trailing spaces', savedText('journals/export.txt').replaceAll('\n', ' \t\n')],
  ['export with blank lines', savedText('journals/export.txt').replaceAll('\n', '\n \n')],
  ...['export.txt', 'json.json', 'short.log'].map((name) => [
    `${name} with CR alone`,
    savedText(`journals/${name}`).replaceAll('\n', '\r'),
  ]),
  ['json-seq', entries.map((entry) => `\x1e${entry}\n`).join('')],
  ['json after a prompt', `[core@worker-0 ~]$ journalctl -o json\n${entries.join('\n')}`],
  ['json from PowerShell', Buffer.from(`\ufeff${entries.join('\r\n')}\r\n`, 'utf16le')],
  [
    'export from PowerShell',
    Buffer.from(`\ufeff${savedText('journals/export.txt').replaceAll('\n', '\r\n')}`, 'utf16le'),
  ],
])('so does %s', async (_, contents) => {
  expect(outcomeOf(await importOne(writeFile('journal', contents)))).toEqual(short);
});

test("dmesg -T gives the kernel's findings and its times", async () => {
  const report = await importOne(saved('journals/dmesg-T.txt'));
  expect(report.findings.map(({ signature }) => signature).sort()).toEqual(['node-kernel-hang', 'node-out-of-memory']);
  expect(report.cluster.collected.at).toBe(LAST_ENTRY - 10_000);
});

function exported(at: number, boot: string, message: string) {
  const length = Buffer.alloc(8);
  length.writeUInt32LE(Buffer.byteLength(message));
  const fields = `__CURSOR=s=1\n__REALTIME_TIMESTAMP=${1717406441000000 + at}\n_BOOT_ID=${boot}\n_HOSTNAME=oak\n_COMM=agent\n_PID=7\nMESSAGE\n`;
  return Buffer.concat([Buffer.from(fields), length, Buffer.from(`${message}\nPRIORITY=3\n\n`)]);
}

test('the export form holds messages of any bytes, also across the pieces in which it is read', async () => {
  const message = `ünï\n\n__CURSOR=no${'.'.repeat(900)}`;
  const journal = Array.from({ length: 2500 }, (_, at) => exported(at, at < 2499 ? 'a1' : 'b2', message));
  const lines = await linesOf(await importOne(writeFile('journal', Buffer.concat(journal))));
  expect(lines).toHaveLength(3 * 2500 + 1);
  expect(lines.slice(-4)).toEqual([
    '-- Boot b2 --',
    'Mon 2024-06-03 09:20:41.002499 UTC oak agent[7]: ünï',
    '    ',
    `    ${message.split('\n')[2]}`,
  ]);
});

test('an export that is cut off gives what it has, and says so', async () => {
  const journal = Buffer.concat([exported(0, 'a1', 'first'), exported(1, 'a1', 'x'.repeat(100)).subarray(0, -50)]);
  const report = await importOne(writeFile('journal', journal));
  expect([(await linesOf(report))[0], report.problems[0].message]).toEqual([
    expect.stringMatching(/: first$/),
    expect.stringContaining('cut short'),
  ]);
});

test('JSON holds an unprintable message as a list of bytes, and a line that is no entry is kept', async () => {
  const entry = { MESSAGE: [...Buffer.from('é\tx')], _HOSTNAME: 'oak', __REALTIME_TIMESTAMP: '1717406441000000' };
  expect(await linesOf(await importOne(writeFile('journal', `${JSON.stringify(entry)}\n{"MESSAGE":"cut`)))).toEqual([
    'Mon 2024-06-03 09:20:41.000000 UTC oak unknown: é\tx',
    '{"MESSAGE":"cut',
  ]);
});
