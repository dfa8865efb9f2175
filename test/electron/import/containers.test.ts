import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ByteStream, DamageError } from '#electron/import/byte-stream.ts';
import { recognise } from '#electron/import/recognise.ts';
import { tarOf, writeFolder } from '../../support/files.ts';
import { bzip2, xz, zipWithPython } from '../../support/packers.ts';

const TEXT = Buffer.from(Array.from({ length: 6000 }, (_, line) => `line ${line}: ${(line * 7919) % 1013}\n`).join(''));
const COMPRESSORS = { gzip: gzipSync, zstd: zstdCompressSync, xz, bzip2 };

async function* chunked(bytes: Buffer, size: number) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** All that comes out, and the damage that ends it, if any. */
async function collect(read: (parts: Uint8Array[]) => Promise<void>) {
  const parts = [];
  const damage = await read(parts).then(
    () => null,
    (error) => (error instanceof DamageError ? error.message : Promise.reject(error)),
  );
  return { parts, damage };
}

async function expand(whole: Buffer, bytes = whole, chunkSize = 1000) {
  const { parts, damage } = await collect(async (parts) => {
    for await (const chunk of recognise(whole).decode(new ByteStream(chunked(bytes, chunkSize)))) parts.push(chunk);
  });
  return { bytes: Buffer.concat(parts), damage };
}

async function unpack(whole: Buffer, bytes = whole) {
  const [files, problems] = [{}, []];
  const { damage } = await collect(async () => {
    for await (const member of recognise(whole).read(new ByteStream(chunked(bytes, 700)))) {
      if (member.type === 'problem') problems.push([member.name, member.message]);
      if (member.type !== 'file') continue;
      const name = member.name.replace(/^input\//, '');
      files[name] = '';
      for await (const chunk of member.body) files[name] += Buffer.from(chunk).toString('latin1');
    }
  });
  return { files, problems, damage };
}

describe.each(Object.entries(COMPRESSORS))('%s', (_, compress) => {
  const packed = compress(TEXT);

  test('expands whatever the size of the chunks', async () => {
    for (const size of [7, 4096, 1 << 20])
      expect(await expand(packed, packed, size)).toEqual({ bytes: TEXT, damage: null });
  });

  test('reads every member, and ignores junk after the last', async () => {
    const several = Buffer.concat([packed, compress(Buffer.from('and more\n')), Buffer.from('junk from an upload\n')]);
    const { bytes, damage } = await expand(several);
    expect([bytes.toString(), damage]).toEqual([`${TEXT}and more\n`, null]);
  });

  test('cut at any byte, gives a true beginning and says that it is cut', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 10, max: packed.length - 1 }), async (length) => {
        const { bytes, damage } = await expand(packed, packed.subarray(0, length));
        expect(damage).not.toBeNull();
        expect(TEXT.subarray(0, bytes.length).equals(bytes)).toBe(true);
      }),
      { numRuns: 40, examples: [[packed.length - 1], [packed.length - 4], [packed.length - 8]] },
    );
  });
});

test('a gzip file with a flipped bit is reported', async () => {
  const packed = gzipSync(TEXT, { level: 0 });
  packed[5000] ^= 1;
  expect((await expand(packed)).damage).toMatch(/checksum/);
});

const LONG_NAME = `${'deep/'.repeat(30)}näme:with:colons.log`;
const FILES = {
  'a.txt': 'first\n',
  'empty.txt': '',
  'big.log': TEXT.toString(),
  'lure.bin': 'PK\x07\x08abcd\x01\0\0\0PK\x03\x04',
  [LONG_NAME]: 'last\n',
};
const folder = writeFolder(FILES);

describe.each([
  ['ustar', () => tarOf(folder, '--format=ustar', '--exclude=deep')],
  ['pax', () => tarOf(folder, '--format=pax')],
  ['GNU tar', () => tarOf(folder, '--format=gnu')],
  ['zip', () => zipWithPython(folder, { method: 'DEFLATED' })],
  ['zip64', () => zipWithPython(folder, { method: 'DEFLATED', zip64: true })],
  ['a piped zip', () => zipWithPython(folder, { method: 'DEFLATED', piped: true })],
  ['a piped zip64 without compression', () => zipWithPython(folder, { method: 'STORED', piped: true, zip64: true })],
  ['zip with bzip2', () => zipWithPython(folder, { method: 'BZIP2' })],
])('%s', (format, pack) => {
  const packed = pack();
  const expected = Object.fromEntries(
    Object.entries(FILES).filter(([name]) => format !== 'ustar' || name !== LONG_NAME),
  );

  test('gives every file', async () => {
    expect(await unpack(packed)).toEqual({ files: expected, problems: [], damage: null });
  });

  test('cut at any byte, gives true beginnings, and says so if anything is lost', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 4, max: packed.length - 1 }), async (length) => {
        const { files, damage } = await unpack(packed, packed.subarray(0, length));
        for (const [name, text] of Object.entries(files)) expect(expected[name].startsWith(text)).toBe(true);
        if (damage === null) expect(files).toEqual(expected);
      }),
      { numRuns: 30 },
    );
  });
});

test('a cut tar gives every byte before the cut', async () => {
  const packed = execFileSync('tar', ['-cf', '-', '-C', folder, 'a.txt', 'big.log']);
  expect(await unpack(packed, packed.subarray(0, 3 * 512 + 12_345))).toMatchObject({
    files: { 'a.txt': 'first\n', 'big.log': TEXT.toString().slice(0, 12_345) },
    damage: 'it is cut short',
  });
});

test('a corrupt member of a zip costs that member only', async () => {
  const packed = Buffer.from(zipSync({ 'bad.log': TEXT, 'good.txt': Buffer.from('fine\n') }));
  packed.fill(0xff, 400, 420);
  const { files, problems, damage } = await unpack(packed);
  expect([files['good.txt'], problems.map(([name]) => name), damage]).toEqual(['fine\n', ['bad.log'], null]);
});

test('a password-protected zip says what it is and what to do', async () => {
  const packed = Buffer.from(zipSync({ 'a.txt': TEXT }));
  packed[6] |= 1;
  expect((await unpack(packed)).problems).toEqual([
    [null, expect.stringMatching(/password-protected zip\. Unpack it/)],
  ]);
});

describe('a gzip stream that is too long to expand in one call', () => {
  const text = Buffer.from(Array.from({ length: 400_000 }, (_, line) => `line ${(line * 7919) % 100_003}\n`).join(''));
  const packed = gzipSync(text);
  const digestOf = async (bytes: Buffer, chunkSize: number) => {
    const hash = createHash('sha256');
    const { damage } = await collect(async () => {
      for await (const chunk of recognise(packed).decode(new ByteStream(chunked(bytes, chunkSize)))) hash.update(chunk);
    });
    return [hash.digest('hex'), damage];
  };
  const whole = createHash('sha256').update(text).digest('hex');

  test('ends where its data does, also at the very end of a chunk', async () => {
    for (const size of [1 << 16, packed.length - 8, 1 << 24])
      expect(await digestOf(Buffer.concat([packed, Buffer.from('junk')]), size)).toEqual([whole, null]);
  });

  test('gives all its text if only its checksum is cut off, and says so', async () => {
    expect(await digestOf(packed.subarray(0, -8), 1 << 16)).toEqual([whole, 'it is cut short']);
    expect((await digestOf(packed.subarray(0, -5000), 1 << 16))[1]).toBe('it is cut short');
  });
});
