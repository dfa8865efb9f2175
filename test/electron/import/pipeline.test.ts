import { zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { execFileSync } from 'node:child_process';
import { linkSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '#analyzer/manifests/yaml.ts';
import { LIMITS } from '#electron/import/limits.ts';
import { writeStore } from '#electron/import/pipeline.ts';
import { fileBytes } from '#electron/service/files.ts';
import { WorkerPool } from '#electron/workers/pool.ts';
import { workerUrl } from '#electron/workers/worker-url.ts';
import { logLine, TestCluster } from '../../support/cluster.ts';
import { TEMPLATE_ERROR, vsphereTemplateFails } from '../../support/failures.ts';
import { tarOf, tempFolder, writeFile, writeFolder } from '../../support/files.ts';
import { chains, openLibrary } from '../../support/library.ts';
import { bzip2, xz, zipWithPython } from '../../support/packers.ts';

const { importOne, importFiles, core, api } = openLibrary();
const bytesOf = async (report, path) => Buffer.concat([...fileBytes(await core.snapshot(report.id), path)]);
const lists = new TestCluster().asLists();

/** Cuts an archive up with the system's `split`, and gives the folder of parts. */
function splitUp(archive: Buffer, ...flags: string[]) {
  const folder = tempFolder();
  execFileSync(
    'split',
    ['-b', String(Math.ceil(archive.length / 4)), ...flags, '-', join(folder, 'gather.tar.gz.part-')],
    { input: archive },
  );
  return folder;
}

/** Volumes as `zip -s` names them. They differ in size, since it never cuts a header. */
function spanned(zip: Buffer) {
  const whole = Buffer.concat([Buffer.from('PK\x07\x08'), zip]);
  whole.writeUInt16LE(2, whole.lastIndexOf('PK\x05\x06') + 4);
  const [first, second] = [Math.floor(whole.length / 4), Math.floor(whole.length * 0.6)];
  return writeFolder({
    'g.z01': whole.subarray(0, first),
    'g.z02': whole.subarray(first, second),
    'g.zip': whole.subarray(second),
  });
}

describe('one gather in every container', async () => {
  const cluster = new TestCluster({ platform: 'VSphere' });
  const log = vsphereTemplateFails(cluster);
  // Long enough to fill several blocks, so that line numbers have to carry over.
  cluster.logs[log] = logLine(100, 'nothing to see').repeat(30_000) + cluster.logs[log];
  const files = {
    ...cluster.asGather(),
    'nodes/a/dump.bin': randomBytes(3000),
    'nodes/a/a_logs_kubelet.gz': gzipSync('a line\n'),
    'nodes/a/empty': '',
  };
  const folder = writeFolder(files, 'must-gather');
  const tar = tarOf(folder);
  const reference = await importOne(folder);

  test('the folder names the cause at its line', async () => {
    expect(reference.findings[0].evidence[0]).toMatchObject({ source: log, line: 30_003, count: 2 });
    expect((await api.readLines(reference.id, log, 30_003, 5, false)).lines).toEqual([
      logLine(1, TEMPLATE_ERROR).trimEnd(),
    ]);
  });

  test.each([
    ['tar', () => writeFile('g.tar', tar)],
    [
      'gzip in two members, under a wrong name',
      () => writeFile('g.zip', Buffer.concat([gzipSync(tar.subarray(0, 9000)), gzipSync(tar.subarray(9000))])),
    ],
    ['xz', () => writeFile('g.tar.xz', xz(tar))],
    ['zstd', () => writeFile('g.tar.zst', zstdCompressSync(tar))],
    ['bzip2', () => writeFile('g.tar.bz2', bzip2(tar))],
    ['zip', () => writeFile('g.zip', zipWithPython(folder))],
    ['xz inside zip inside gzip', () => writeFile('g.zip.gz', gzipSync(zipSync({ 'upload/inner.tar.xz': xz(tar) })))],
    ['volumes of a zip', () => spanned(zipWithPython(folder))],
    ['parts with letters', () => splitUp(gzipSync(tar))],
    ['parts with numbers', () => splitUp(gzipSync(tar), '-d')],
  ])('%s gives the same objects, findings and bytes', async (_, pack) => {
    const report = await importOne(pack());
    expect([report.cluster, report.findings, report.problems]).toEqual([reference.cluster, reference.findings, []]);
    for (const [path, contents] of Object.entries(files))
      expect((await bytesOf(report, path)).equals(Buffer.from(contents)), path).toBe(true);
  });

  test.each(['g.z02', 'g.zip'])('the missing zip volume %s is named', async (name) => {
    const volumes = spanned(zipWithPython(folder));
    rmSync(join(volumes, name));
    const report = await importOne(volumes);
    expect(report.problems[0]).toMatchObject({
      source: expect.stringContaining(name),
      message: expect.stringContaining('This volume of the zip archive is missing'),
    });
    expect(report.completion.state).toBe('incomplete');
  });

  test('a missing part is named', async () => {
    const parts = splitUp(gzipSync(tar));
    rmSync(join(parts, 'gather.tar.gz.part-ac'));
    const report = await importOne(parts);
    expect(report.problems[0]).toMatchObject({
      source: expect.stringMatching(/part-ac$/),
      message: expect.stringContaining('This part is missing'),
    });
    expect(report.completion.state).toBe('incomplete');
  });
});

describe('damage', () => {
  test('a truncated archive yields all before the cut, and is marked as incomplete', async () => {
    const folder = writeFolder({
      'a-nodes.yaml': lists['nodes.yaml'],
      'b.log': randomBytes(200_000).toString('hex'),
      'c-pools.yaml': lists['machineconfigpools.yaml'],
    });
    const report = await importOne(
      writeFile('half.tar.gz', gzipSync(tarOf(folder, '--sort=name')).subarray(0, 100_000)),
    );
    expect([report.cluster.nodes.length, report.cluster.pools.length, report.completion.state]).toEqual([
      6,
      0,
      'incomplete',
    ]);
    expect(report.problems).toEqual([
      {
        source: 'half.tar.gz',
        message: expect.stringMatching(/cut short\. 2 files could be read; the last, input\/b\.log, may be incomplete/),
      },
    ]);
    expect((await bytesOf(report, 'b.log')).length).toBeGreaterThan(150_000);
  });

  test('a damaged archive inside another costs only itself, and is kept', async () => {
    const inner = gzipSync(randomBytes(50_000).toString('hex')).subarray(0, 9000);
    const report = await importOne(
      writeFile(
        'outer.tar',
        tarOf(writeFolder({ 'a.log.gz': inner, 'nodes.yaml': lists['nodes.yaml'] }), '--sort=name'),
      ),
    );
    expect([report.cluster.nodes.length, report.problems.map(({ source }) => source)]).toEqual([6, ['a.log.gz']]);
    expect(await bytesOf(report, 'a.log.gz')).toEqual(inner);
  });

  test('each bad input is named with its cause, and the good files are imported', async () => {
    const bad = {
      'empty.yaml': '',
      'photo.jpg': Buffer.from('ffd8ffe000104a464946', 'hex'),
      'logs.7z': Buffer.from('377abcaf271c0004', 'hex'),
      'logs.rar': Buffer.from('526172211a070100', 'hex'),
      'broken.yaml': 'kind: Pod\nmetadata:\n  name: [oops\n',
      'values.yaml': 'replicas: 3\n',
    };
    const report = await importOne(
      writeFolder({ ...bad, 'nodes.yaml': lists['nodes.yaml'] }),
      '/no/such/gather.tar.gz',
    );
    expect(report.cluster.nodes).toHaveLength(6);
    expect(Object.fromEntries(report.problems.map(({ source, message }) => [source, message]))).toEqual({
      '/no/such/gather.tar.gz': expect.stringContaining('no such file'),
      'empty.yaml': 'It is empty.',
      'photo.jpg': expect.stringContaining('a JPEG image'),
      'logs.7z': expect.stringMatching(/7z archive.*Unpack it/),
      'logs.rar': expect.stringMatching(/rar archive.*Unpack it/),
      'broken.yaml': expect.stringContaining('Invalid YAML at line 3'),
      'values.yaml': 'It holds no Kubernetes object.',
    });
  });

  test('with nothing readable, no case is made', async () => {
    const library = openLibrary();
    await expect(library.importOne(writeFile('empty.tar.gz', ''))).rejects.toThrow('empty.tar.gz: It is empty.');
    expect([
      library.api.listCases(),
      readdirSync(join(library.home, 'work')),
      readdirSync(join(library.home, 'stores')),
    ]).toEqual([[], [], []]);
  });

  test('an object of a gather that fails only when it is parsed is a problem too', async () => {
    const files = new TestCluster().asGather();
    files['cluster-scoped-resources/core/nodes/worker-0.yaml'] += '  more: [oops\n';
    const report = await importFiles(files);
    expect(report.cluster.nodes).toHaveLength(5);
    expect(report.problems).toMatchObject([
      {
        source: 'cluster-scoped-resources/core/nodes/worker-0.yaml',
        message: expect.stringMatching(/Invalid YAML.*worker-0 is left out/),
      },
    ]);
  });
});

describe('text as people and Windows save it', async () => {
  const cluster = new TestCluster();
  cluster.degrade('console', 60, 'la sonde a échoué');
  const yaml = cluster.asLists()['clusteroperators.yaml'];
  const crlf = yaml.replaceAll('\n', '\r\n');
  const reference = await importFiles({ 'co.yaml': yaml });

  test.each([
    ['CRLF with a byte-order mark', Buffer.from(`\ufeff${crlf}`)],
    ['UTF-16', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${yaml}`, 'utf16le').swap16()],
    ['non-breaking spaces throughout', Buffer.from(yaml.replaceAll(' ', '\u00a0'))],
    ['times as PyYAML writes them', Buffer.from(yaml.replace(/'(\d{4}-\d\d-\d\d)T([\d:]+)Z'/g, '$1 $2+00:00'))],
    ['JSON under a comment', Buffer.from(`// exported\n${JSON.stringify(parseDocument(yaml), null, 2)}`)],
    ['a prompt above it', Buffer.from(`[core@bastion ~]$ oc get co -o yaml\n${yaml}[core@bastion ~]$ \n`)],
  ])('%s gives the same finding, and keeps its bytes', async (_, bytes) => {
    const report = await importFiles({ 'co.yaml': bytes });
    expect([report.cluster.operators, report.findings[0].title, report.problems]).toEqual([
      reference.cluster.operators,
      reference.findings[0].title,
      [],
    ]);
    expect(await bytesOf(report, 'co.yaml')).toEqual(bytes);
  });

  test('stray bytes change no diagnosis, and spoil no other character', async () => {
    const { findings, problems } = await importFiles({ 'co.yaml': Buffer.from(yaml, 'latin1') });
    expect([findings.map(({ id }) => id), problems]).toEqual([reference.findings.map(({ id }) => id), []]);
    const log = Buffer.concat([Buffer.from('ok\n'), Buffer.of(0xff, 0xfe), Buffer.from('price: €').subarray(0, -1)]);
    const { id } = await importFiles({ 'cut.log': log });
    expect((await api.readLines(id, 'cut.log', 2, 1, false)).lines).toEqual(['\ufffd\ufffdprice: \ufffd']);
  });

  test('UTF-16 without a byte-order mark is refused with the way out', async () => {
    await expect(importFiles({ 'co.yaml': Buffer.from(yaml, 'utf16le') })).rejects.toThrow('save it as UTF-8');
  });
});

describe('paths and links', () => {
  test('members with ../ or absolute paths are only data, and those of one name are all kept', async () => {
    const outside = tempFolder();
    const text = (words) => Buffer.from(`${words}\n`);
    const report = await importOne(
      writeFile(
        'odd.zip',
        zipSync({
          [`../../../..${outside}/a.log`]: text('one'),
          [`${outside}/a.log`]: text('two'),
          'nodes.yaml': text(lists['nodes.yaml']),
        }),
      ),
    );
    expect(readdirSync(outside)).toEqual([]);
    expect([String(await bytesOf(report, 'a.log')), String(await bytesOf(report, 'a (2).log'))]).toEqual([
      'one\n',
      'two\n',
    ]);
  });

  test.each([
    ['folder', (folder) => folder],
    ['tar', (folder) => writeFile('links.tar', tarOf(folder))],
  ])('a symbolic link in a %s is not followed, and a hard link is a copy', async (_, pack) => {
    const folder = writeFolder({ 'nodes.yaml': lists['nodes.yaml'] });
    const outside = writeFolder({ 'pools.yaml': lists['machineconfigpools.yaml'] });
    symlinkSync(join(outside, 'pools.yaml'), join(folder, 'pools.yaml'));
    symlinkSync(outside, join(folder, 'more'));
    linkSync(join(folder, 'nodes.yaml'), join(folder, 'same.yaml'));
    const report = await importOne(pack(folder));
    expect([report.cluster.pools, report.fileCount]).toEqual([[], 2]);
    expect(await bytesOf(report, 'same.yaml')).toEqual(readFileSync(join(folder, 'nodes.yaml')));
  });
});

describe('limits', () => {
  async function write(input: string, limits) {
    const pool = new WorkerPool(workerUrl('import-worker'), { signatures: [] });
    const options = {
      storePath: join(tempFolder(), 'store.db'),
      pool,
      signal: new AbortController().signal,
      onProgress() {},
      limits: { ...LIMITS, ...limits },
    };
    return writeStore([input], options).finally(() => pool.close());
  }
  const zeros = Buffer.alloc(20e6, '0');

  test.each([
    ['gzip', () => gzipSync(zeros)],
    ['zstd', () => zstdCompressSync(zeros)],
    ['xz', () => xz(zeros)],
    ['bzip2', () => bzip2(zeros)],
    ['zip', () => zipSync({ 'zeros.log': zeros })],
  ])('a %s bomb is refused', async (_, pack) => {
    await expect(write(writeFile('bomb', pack()), { freeExpansionBytes: 1e6 })).rejects.toThrow(
      /expands more than 800 times.*bomb/,
    );
  });

  test('so are too many files, and too many bytes', async () => {
    const archive = writeFile('lists.tgz', gzipSync(tarOf(writeFolder(lists))));
    await expect(write(archive, { files: 3 })).rejects.toThrow('more than 3 files');
    await expect(write(archive, { unpackedBytes: 5000 })).rejects.toThrow('more than 5 kB');
  });

  test('archives nested too deep are left closed', async () => {
    let archive = zipSync({ 'nodes.yaml': Buffer.from(lists['nodes.yaml']) });
    for (let depth = 0; depth < LIMITS.nesting; depth++) archive = zipSync({ 'inner.zip': archive });
    await expect(importOne(writeFile('deep.zip', archive))).rejects.toThrow('nested more than 8 archives deep');
  });

  test('a line of several megabytes is kept and scanned', async () => {
    const cluster = new TestCluster();
    const log = vsphereTemplateFails(cluster);
    cluster.logs[log] = `short\n${logLine(1, `${'x '.repeat(2e6)}${TEMPLATE_ERROR}`)}`;
    const report = await importFiles(cluster.asGather());
    expect(chains(report)[0]).toBe('mcc-vsphere-template-nil-pointer');
    expect(report.findings[0].evidence[0]).toMatchObject({ line: 2, text: expect.stringMatching(/^.{0,2000}$/) });
    expect(String(await bytesOf(report, log)) === cluster.logs[log]).toBe(true);
  });
});
