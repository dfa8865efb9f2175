import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import tar from 'tar-stream';
import { indexManifest } from '#analyzer/manifests/index-manifest.ts';
import { parseDocument, parseInFull } from '#analyzer/manifests/yaml.ts';
import { ByteStream, owning } from '#electron/import/byte-stream.ts';
import { readTar } from '#electron/import/containers/tar.ts';
import { OUTPUT_CHUNK } from '#electron/import/containers/zlib-feeder.ts';
import { grownGather, smallGather } from './gathers.ts';
import { unpacked } from './inputs.ts';
import { median, printRatio, RUNS } from './measure.ts';

/** A reader of our own must take at most this share of a library's time, or it is not worth its code. */
const WORTHWHILE = 0.5;

export async function benchParsers() {
  const items = itemsIn(await unpacked(await smallGather()));
  const parsing = (parse: (text: string) => unknown) => processorTime(() => items.forEach((text) => parse(text)));
  const yaml = { own: await parsing(parseDocument), baseline: await parsing(parseInFull) };
  printRatio(`Parsing ${items.length} objects`, yaml, 'js-yaml', WORTHWHILE);

  const bytes = gunzipSync(readFileSync(await grownGather(1000)));
  const chunks = Array.from({ length: Math.ceil(bytes.length / OUTPUT_CHUNK) }, (_, at) =>
    bytes.subarray(at * OUTPUT_CHUNK, (at + 1) * OUTPUT_CHUNK),
  );
  const own = await processorTime(async () => {
    for await (const member of readTar(new ByteStream(Readable.from(chunks))))
      if (member.type === 'file' && !member.whole) await drain(member.body);
  });
  const baseline = await processorTime(async () => {
    // The library keeps chunks, which an import only lends, so it needs copies.
    for await (const member of Readable.from(owning(Readable.from(chunks))).pipe(tar.extract())) await drain(member);
  });
  printRatio('Reading the tar of 1 GB', { own, baseline }, 'tar-stream', WORTHWHILE);
}

function itemsIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.yaml'));
  return names.flatMap((name) => {
    const bytes = readFileSync(join(folder, name));
    const { occurrences } = indexManifest(bytes, { machineWritten: true });
    return occurrences.map(({ start, end }) => bytes.toString('utf8', start, end));
  });
}

async function drain(chunks: AsyncIterable<Uint8Array>) {
  for await (const chunk of chunks) void chunk;
}

async function processorTime(work: () => unknown) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return median(times);
}
