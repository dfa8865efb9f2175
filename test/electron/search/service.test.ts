import { beforeAll, describe, expect, test } from 'vitest';
import type { SearchQuery } from '#analyzer/search/query.ts';
import { Search } from '#electron/service/search/search.ts';
import { textBlocksOf } from '#electron/service/search/text-blocks.ts';
import { startSearchThreads } from '#electron/service/search/threads.ts';
import { ago, COLLECTED, listOf, toYaml } from '../../support/cluster.ts';
import { openLibrary } from '../../support/library.ts';
import { DNS_LOG, JOURNAL, troubledGather } from '../../support/troubled-cluster.ts';

const KEY_LINES = Array.from({ length: 150 }, (_, number) => `c2VjcmV0${number}keyline`);
const LARGE = 'host_service_logs/masters/crio_service.log';
const filler = (number: number) => `Mar 12 13:00:00.000000 master-2 crio[1]: filler ${number} ${'.'.repeat(60)}`;
const pod = (namespace: string, nodeName: string) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: `listed-${namespace}`, namespace },
  spec: { nodeName },
});

const { api, core, importFiles } = openLibrary();
let id: string;
beforeAll(async () => {
  ({ id } = await importFiles({
    ...troubledGather(),
    [LARGE]: Array.from({ length: 40_000 }, (_, number) => filler(number + 1)).join('\n'),
    'extra/pods.yaml': toYaml(listOf([pod('one', 'worker-0'), pod('two', 'worker-2')])),
    'extra/key.txt': ['-----BEGIN RSA PRIVATE KEY-----', ...KEY_LINES, '-----END RSA PRIVATE KEY-----'].join('\n'),
    'extra/trap.txt': `${'a'.repeat(100)}!\n`,
  }));
});

async function finish(query: SearchQuery, jobId = 'job', snapshotId = id) {
  await api.startSearch(jobId, snapshotId, query);
  const files = [];
  for (let revision = 0; ;) {
    const update = await api.searchUpdate(jobId, revision);
    for (const file of update.files) files[file.index] = file;
    if (update.state !== 'running') return { ...update, files };
    revision = update.revision;
  }
}

/** `file name:line` of every hit. */
async function hits(query: SearchQuery, snapshotId = id) {
  const { files, error } = await finish(query, 'job', snapshotId);
  if (error) throw new Error(error);
  const found = [];
  for (const { index, source, kept } of files)
    for (let hit = 0; hit < kept; hit++)
      found.push(`${source.split('/').at(-1)}:${(await api.previewHit('job', index, hit, 0, true)).line}`);
  return found.sort();
}

const shown = async (hit: number, context: number, revealed: boolean) =>
  (await api.previewHit('job', 0, hit, context, revealed)).lines.map(({ parts }) =>
    parts.map(({ text }) => text).join(''),
  );

describe('search', () => {
  test('reads gzipped logs and decoded configs, and lists a file of several configs once', async () => {
    const { files } = await finish({ pattern: 'beacon (packed|interval=)', isRegex: true, ignoreCase: true });
    expect(files).toMatchObject([
      { source: 'nodes/worker-2/worker-2_logs_kubelet.gz', count: 1, isLog: true },
      { count: 1, decoded: { path: '/etc/beacon.conf', config: '50-beacon', configs: ['50-beacon', '51-beacon'] } },
    ]);
  });

  test.each([
    [
      { namespace: 'openshift-dns', path: 'logs/' },
      ['current.log:1', 'current.log:2', 'current.log:3', 'current.log:4'],
    ],
    [{ node: 'master-1' }, ['kubelet_service.log:2']],
    [{ node: 'worker-2', ignoreCase: true }, ['worker-2_logs_kubelet.gz:1']],
    [{ node: 'worker-1', level: 'warning' }, ['current.log:2', 'current.log:3', 'current.log:4']],
    [{ node: 'worker-1', namespace: 'openshift-etcd' }, []],
    [{ level: 'error', pattern: 'beacon.go' }, ['current.log:3']],
    [{ from: Date.parse(ago(30)), to: Date.parse(ago(6)) }, ['kubelet_service.log:1', 'kubelet_service.log:2']],
    [{ from: COLLECTED - 5 * 60_000, pattern: '', namespace: 'openshift-dns' }, ['current.log:4']],
    [{ namespace: 'two', pattern: 'nodeName' }, ['pods.yaml:16']],
    [{ node: 'worker-0', pattern: 'nodeName' }, ['pods.yaml:9']],
  ] as const)('within %j', async (limits, expected) => {
    expect(await hits({ pattern: 'beacon', ...limits })).toEqual(expected);
  });

  test('limits a paste by the command that each line came from', async () => {
    const logs = ['one', 'two'].map(
      (namespace) => `$ oc logs -n ${namespace} some-pod\n${ago(1)} E0312 14:29:00.000000 1 a.go:1] beacon\n`,
    );
    const { snapshots } = await api.importInputs({ jobId: 'paste', inputs: [{ name: 'paste', text: logs.join('') }] });
    expect(
      (await hits({ pattern: 'beacon', namespace: 'two' }, snapshots[0].id)).map((hit) => hit.split(':')[1]),
    ).toEqual(['4']);
  });

  test('counts every hit of a large file, and gives context across its blocks', async () => {
    const { files } = await finish({ pattern: 'filler' });
    expect(files).toMatchObject([{ source: LARGE, count: 40_000, kept: 5000 }]);
    const text = textBlocksOf(await core.snapshot(id));
    const border = text.blocks.flatMap(({ spans }) => spans).filter(({ file }) => file.source === LARGE)[1]
      .span.firstLine;
    await finish({ pattern: `filler ${border} ` });
    expect(await shown(0, 1, false)).toEqual([border - 1, border, border + 1].map(filler));
    expect(text.filters.size).toBe(text.blocks.length);
  });

  test('a later process finds the same with the kept filters', async () => {
    await finish({ pattern: 'anything' });
    await core.closeSnapshot(id);
    const text = textBlocksOf(await core.snapshot(id));
    expect(text.filters.size).toBe(text.blocks.length);
    expect(await hits({ pattern: 'FILLER 39999 ', ignoreCase: true })).toEqual(['crio_service.log:39999']);
  });

  test('neighbouring hits share no line of context', async () => {
    await finish({ pattern: 'beacon (lost|\\W)', isRegex: true, path: DNS_LOG });
    const lines = async (hit: number) => (await api.previewHit('job', 0, hit, 2, true)).lines.map(({ line }) => line);
    expect([await lines(0), await lines(1)]).toEqual([[1, 2, 3], [4]]);
  });

  test.each([
    ['a password', 'beacon failed', 'hunter2'],
    ['the middle of a private key', KEY_LINES[140], 'keyline'],
    ["a Secret's data", 'greeting', btoa('open sesame, beacon')],
  ])('masks %s until it is revealed', async (_, pattern, secret) => {
    await finish({ pattern });
    for (const context of [0, 2])
      expect(JSON.stringify(await api.previewHit('job', 0, 0, context, false))).not.toContain(secret);
    expect((await shown(0, 0, true)).join()).toContain(secret);
  });

  test('says when the match itself is masked', async () => {
    await finish({ pattern: 'hunter2', path: DNS_LOG });
    expect(await api.previewHit('job', 0, 0, 0, false)).toMatchObject({
      isMasked: true,
      match: '',
      time: Date.parse(ago(40)),
    });
  });

  const TRAP = { pattern: '^(a+)+$', isRegex: true, path: 'trap' };

  test('a pattern that never ends can be stopped, and the service answers meanwhile', async () => {
    const trapped = finish(TRAP, 'trap');
    expect(await hits({ pattern: 'beacon seen', path: JOURNAL })).toHaveLength(2);
    await api.stopSearch('trap');
    expect((await trapped).state).toBe('stopped');
  });

  test('left alone, it is given up with the file in which it is stuck', async () => {
    const search = new Search(core, id, TRAP, { hits: 0, marks: false, text: false }, startSearchThreads());
    search.patience = 100;
    await expect(Array.fromAsync(search.results())).rejects.toThrow('too slow on extra/trap.txt');
  });

  test('reports a broken pattern and an ambiguous node', async () => {
    expect(await finish({ pattern: '(', isRegex: true })).toMatchObject({
      state: 'failed',
      error: expect.stringContaining('not a valid'),
    });
    expect((await finish({ pattern: 'a', node: '1' })).error).toContain('could be any of master-1, worker-1');
  });
});

test('the palette finds objects by short kind, logs by pod, and a line of a file', async () => {
  const first = async (typed: string) => (await api.findPlaces(id, typed))[0]?.place;
  expect(await first('co dns')).toMatchObject({ ref: { kind: 'ClusterOperator', name: 'dns' } });
  expect(await first('worker-1')).toMatchObject({ ref: { kind: 'Node', name: 'worker-1' } });
  expect(await first('secrets')).toMatchObject({ type: 'kind', kind: { kind: 'Secret' }, count: 4 });
  expect(await first('log dns-default')).toMatchObject({ source: DNS_LOG, isLog: true });
  expect(await first(`${DNS_LOG}:2:some text`)).toMatchObject({ source: DNS_LOG, line: 2 });
  expect(await first('nothing-like-it')).toBeUndefined();
});
