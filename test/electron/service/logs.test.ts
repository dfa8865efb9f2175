import { beforeAll, describe, expect, test } from 'vitest';
import type { LogFilter } from '#analyzer/logs/query.ts';
import { startScan } from '#electron/service/logs/scan-runner.ts';
import { logsOf } from '#electron/service/logs/snapshot-logs.ts';
import { TestCluster } from '../../support/cluster.ts';
import { writeFile } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import {
  before,
  ETCD,
  gatherWithLogs,
  JOURNAL,
  JOURNAL_LINES,
  journalLine,
  klog,
  OPERATOR,
  plainLine,
  PREVIOUS,
  ROTATED,
  SECRET,
} from '../../support/logs.ts';
import { hasSharedData, sharedData } from '../../support/shared-data.ts';

const { api, core, importFiles, importOne } = openLibrary();
const of = (source: string, filter: LogFilter = {}) => ({ logs: [source], filter });

describe('a gather', () => {
  let id: string;
  const rows = (query, reveal = false) => api.readLogRows(id, query, 0, 100, reveal);
  beforeAll(async () => void ({ id } = await importFiles(gatherWithLogs())));

  test('lists a container’s files as one log, in the order of time', async () => {
    const logs = await api.listLogs(id);
    expect(logs.map(({ name, node, lines }) => `${name} ${node} ${lines}`)).toEqual([
      `kubelet  ${JOURNAL_LINES}`,
      'dns-operator master-1 61',
      'proxy master-1 0',
      'etcd  2',
    ]);
    const { log } = await api.findLog(id, ROTATED);
    expect([log.id, ...log.parts.map(({ source }) => source)]).toEqual([OPERATOR, PREVIOUS, ROTATED, OPERATOR]);
    expect(await api.findLogRow(id, of(OPERATOR), { place: { source: OPERATOR, line: 1 } })).toBe(5);
    await expect(api.findLog(id, 'no.log')).rejects.toThrow('no.log is not in this snapshot.');
  });

  test('joins fragments, and masks a secret that is cut between them', async () => {
    expect((await rows(of(OPERATOR))).slice(2, 5).map(({ message, isFragment }) => isFragment || message)).toEqual([
      'a line in three parts, token=<masked> and its end',
      true,
      true,
    ]);
    expect((await api.readLines(id, ROTATED, 1, 3, false)).lines.join()).not.toContain('half');
  });

  test('masks a secret whose key is on a line that is not shown', async () => {
    const query = of(OPERATOR, { include: 'horse' });
    expect((await rows(query)).map(({ message }) => message)).toEqual(['    <masked>']);
    expect((await rows(query, true))[0].text).toContain(SECRET);
    expect((await api.readLines(id, OPERATOR, 54, 1, false)).lines.join()).not.toContain('horse');
  });

  test('finds any line and time of a journal of several blocks, in the year of collection', async () => {
    for (const line of [1, 9_999, 20_001, JOURNAL_LINES]) {
      const time = before((JOURNAL_LINES - line + 1) / 10);
      const row = await api.findLogRow(id, of(JOURNAL), { time });
      expect(await api.readLogRows(id, of(JOURNAL), row, 1, false)).toMatchObject([
        { line, time, message: `beat ${line}.` },
      ]);
    }
  });

  test.each<[string, LogFilter, number]>([
    [JOURNAL, { host: 'master-1.example.com' }, JOURNAL_LINES / 3],
    [JOURNAL, { include: 'BEAT' }, 0],
    [JOURNAL, { include: 'beat 1\\d\\.', exclude: '1[12]\\.$', regex: true }, 8],
    [JOURNAL, { from: before(2000), until: before(1000) }, 10_000],
    [OPERATOR, { from: before(3500), until: before(3400) }, 2],
    [OPERATOR, { level: 'error' }, 53],
    [OPERATOR, { level: 'error', hideNoise: true }, 52],
    [OPERATOR, { fold: true }, 57],
  ])('filters %s by %j', async (source, filter, lines) => {
    expect((await api.surveyLogs('job', id, of(source, filter))).lines).toBe(lines);
  });

  test('merges logs by time', async () => {
    const query = { logs: [OPERATOR, ETCD], merged: true, filter: { from: before(630), until: before(570) } };
    expect((await rows(query)).map(({ source, line }) => [source, line])).toEqual([
      [ETCD, 1],
      [OPERATOR, 55],
      [ETCD, 2],
    ]);
    expect(await api.findLogActivity('job', id, { ...query, logs: 'all' })).toMatchObject([
      { id: JOURNAL, lines: 600 },
      { id: OPERATOR, errors: 1 },
      { id: ETCD, warnings: 1 },
    ]);
  });

  test('leads from each pattern to just its records', async () => {
    const query = { logs: 'all' as const, filter: { level: 'error' as const } };
    const { patterns } = await api.findLogPatterns('job', id, query);
    expect(patterns.map(({ count }) => count)).toEqual([1, 1, 50, 1]);
    expect(patterns[0]).toMatchObject({ isNew: true, template: expect.stringContaining('certificate has expired') });
    const pattern = { of: query, id: patterns[2].id, template: '' };
    expect((await api.surveyLogs('job', id, of(OPERATOR, { pattern }))).lines).toBe(50);
  });

  test('answers while a pattern backtracks without end, and stops it when told or after a while', async () => {
    const query = of(JOURNAL, { include: '^(.+)+!$', regex: true });
    const stopped = expect(api.surveyLogs('endless', id, query)).rejects.toThrow('Stopped.');
    expect(await rows(of(ETCD))).toHaveLength(2);
    api.stopLogJob('endless');
    await stopped;

    const order = await (await logsOf(core, id)).orderOf(query);
    const stores = core.storesOf(core.home.library.snapshotTables.definitionOf(id)!);
    await expect(startScan('select', async () => ({ order, stores }), 300).result).rejects.toThrow('takes too long');
  });
});

test('marks the lines that a signature matches, and never calls them noise', async () => {
  const cluster = new TestCluster();
  const text =
    'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod\'s disruption budget.';
  const noise = 'WARNING: ignoring DaemonSet-managed Pods: a/b';
  const source = cluster.addLog('machine-config-controller', klog('E', 9, noise) + klog('E', 8, `${noise} ${text}`));
  const { id } = await importFiles(cluster.asGather());
  expect(await api.readLogRows(id, of(source), 0, 9, false)).toMatchObject([
    { noise: 'every drain says this', signatures: [] },
    { noise: null, signatures: [{ id: expect.stringContaining('drain') }] },
  ]);
  expect((await api.surveyLogs('job', id, of(source, { hideNoise: true }))).lines).toBe(1);
});

test('reads across blocks: hosts one after another, and fragments on both sides of a cut', async () => {
  const padding = 'x'.repeat(900);
  const lines = (count: number, make: (at: number) => string) =>
    Array.from({ length: count }, (_, at) => make(at)).join('');
  const { id } = await importFiles({
    ...new TestCluster().asGather(),
    [JOURNAL]: ['a', 'b', 'c'].map((host) => lines(3200, (at) => journalLine(3200 - at, host, padding))).join(''),
    [ROTATED.replace('.gz', '')]: lines(3000, (at) => plainLine(9, `stdout ${at % 50 === 49 ? 'F' : 'P'} ${padding}`)),
  });
  const edges = [
    { from: before(3200), until: before(3199) },
    { from: before(1), until: before(0) },
  ];
  for (const filter of edges)
    expect((await api.surveyLogs('job', id, of(JOURNAL, filter))).hosts).toEqual(['a', 'b', 'c']);
  const joined = await api.readLogRows(id, of(ROTATED.replace('.gz', ''), { include: 'x' }), 0, 100, true);
  expect(joined.map(({ message }) => message.length)).toEqual(Array(60).fill(50 * 900));
});

test('reads a loose file with Windows line ends, times inside its JSON and no last line break', async () => {
  const text = [1619381122, 1619381123, 1619381124].map((ts) => `{"ts":${ts},"msg":"é"}`).join('\r\n');
  const { id } = await importOne(writeFile('app.log', text));
  const [log] = await api.listLogs(id);
  expect(log).toMatchObject({ lines: 3, firstTime: 1619381122_000, lastTime: 1619381124_000 });
  const row = await api.findLogRow(id, of(log.id), { time: 1619381122_500 });
  expect((await api.readLogRows(id, of(log.id), row, 9, false)).map(({ text }) => text)).toEqual(
    text.split('\r\n').slice(1),
  );
});

test('merges the logs that a ticket quotes, even where it has run their lines together', async () => {
  const grepped = (pod: string, seconds: number) =>
    `namespaces/n/pods/${pod}/app/app/logs/current.log:7:${klog('E', seconds, `from ${pod}`).trimEnd()}`;
  const ticket = [
    'Hello,',
    '',
    'I searched the logs:',
    '',
    `$ grep -nr E0312 ${grepped('b', 9)} ${grepped('a', 20)} ${grepped('b', 30)}`,
    '',
    'Any idea?',
  ];
  const { id } = await importOne(writeFile('ticket.txt', ticket.join('\n')));
  expect((await api.listLogs(id)).map(({ pod, lines }) => [pod, lines])).toEqual([
    ['a', 1],
    ['b', 2],
  ]);
  expect(await api.readLogRows(id, { logs: 'all', merged: true, filter: {} }, 0, 9, false)).toMatchObject(
    ['b', 'a', 'b'].map((pod) => ({ message: `from ${pod}`, stored: { source: 'ticket.txt', line: 5 } })),
  );
});

test.skipIf(!hasSharedData)('collapses the errors of a real gather, and keeps their causes', async () => {
  const { id } = await importOne(sharedData('gathers/gcp-4.18.tar.gz'));
  const { patterns, records } = await api.findLogPatterns('job', id, { logs: 'all', filter: { level: 'error' } });
  expect(records).toBeGreaterThan(25_000);
  expect(patterns.length).toBeLessThan(250);
  expect(patterns.filter(({ template }) => !/\w+\W+\w+/.test(template))).toEqual([]);
  expect(patterns.toSorted((a, b) => b.count - a.count)[0].template).toContain('connection refused');
});

test('the patterns of logs that several threads read count every record, from the first to the last', async () => {
  const filler = klog('I', 500, `all is well ${'x'.repeat(1000)}`).repeat(9000);
  const logOf = (seconds: number) => filler + klog('E', seconds, 'the lease was lost');
  const { id } = await importFiles({ ...new TestCluster().asGather(), [ETCD]: logOf(40), [OPERATOR]: logOf(20) });
  const { patterns } = await api.findLogPatterns('job', id, { logs: 'all', filter: { level: 'error' } });
  expect(patterns).toMatchObject([
    { count: 2, first: { source: ETCD, line: 9001 }, last: { source: OPERATOR, line: 9001 } },
  ]);
});

test('a look for errors keeps the lines below an error, and not those below the info lines that it passes over', async () => {
  const info = klog('I', 30, 'all is well').repeat(3);
  const text = klog('E', 30, 'it broke') + plainLine(30, 'of the error') + info + plainLine(30, 'of the info') + info;
  const { id } = await importFiles({ ...new TestCluster().asGather(), [ETCD]: text + klog('W', 20, 'slow') });
  const rows = await api.readLogRows(id, of(ETCD, { level: 'warning' }), 0, 100, false);
  expect(rows.map(({ line }) => line)).toEqual([1, 2, 10]);
});
