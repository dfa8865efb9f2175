import { statSync } from 'node:fs';
import { grownGather, smallGather, xzGather } from './gathers.ts';
import { CASE, emptyFolder, homeWith, unpacked } from './inputs.ts';
import {
  casebook,
  median,
  megabytes,
  printLimit,
  printRatio,
  repeated,
  sideBySide,
  sizeOfFolder,
  timed,
} from './measure.ts';

const MEMORY_LIMIT = 600e6;

/** Each run starts with nothing of the last one left to write. */
function fresh() {
  const folder = emptyFolder('scratch');
  timed(['sync']);
  return folder;
}

const importing = (input: string) => casebook({ home: fresh() }, 'import', input, ...CASE);
const unpacking = (archive: string) => () => timed(['tar', 'xf', archive, '-C', fresh()]).time;

export async function benchImport() {
  const [archive, small, xz] = [await grownGather(1000), await smallGather(), await xzGather()];
  const folder = await unpacked(archive);
  const runs = repeated(() => ({ tar: unpacking(archive)(), packed: importing(archive), folder: importing(folder) }));
  const typical = (of: (run: (typeof runs)[number]) => number) => median(runs.map(of));
  const time = typical(({ packed }) => packed.time);
  printRatio('import, 1 GB', { own: time, baseline: typical(({ tar }) => tar) }, 'tar xf', 0.9);
  printRatio('import, unpacked', { own: typical(({ folder }) => folder.time), baseline: time }, 'the tar.gz', 1);
  printLimit(
    'Peak memory, 1 GB',
    typical(({ packed }) => packed.memory),
    MEMORY_LIMIT,
    megabytes,
  );
  const sizes = { own: sizeOfFolder(homeWith(archive).home), baseline: statSync(archive).size };
  printRatio('Stored size, 1 GB', sizes, 'the tar.gz', 1.5, megabytes);
  printRatio(
    'import, the small gather',
    sideBySide(() => importing(small).time, unpacking(small)),
    'tar xf',
    2.5,
  );
  const analysing = () => casebook({ home: fresh() }, 'analyze', xz).time;
  printRatio('analyze, a tar.xz', sideBySide(analysing, unpacking(xz)), 'tar xf', 2.5);
}

export async function benchMemory() {
  const [small, large] = [homeWith(await grownGather(1000)).imported, importing(await grownGather(10_000))];
  printLimit('Peak memory, 10 GB', large.memory, MEMORY_LIMIT, megabytes);
  printRatio('import, for each GB of 10', { own: large.time / 10, baseline: small.time }, '1 GB', 1.2);
}
