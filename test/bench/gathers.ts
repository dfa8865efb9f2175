import { globSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DAY, MONTHS } from '#analyzer/text/time.ts';
import { writeArchive, type Member } from './archive.ts';
import { madeOnce, unpacked } from './inputs.ts';
import { madeAuditLogs, madeGather } from './made-gather.ts';
import { timed } from './measure.ts';

/** It is on the last line of the journal, and nowhere else. */
export const RARE_WORD = 'needle-7f3a9c';
const JOURNAL = 'host_service_logs/masters/kubelet_service.log';
/** Of the bytes that growing adds. */
const SHARES = { logs: 0.68, journal: 0.2, objects: 0.12 };

export const smallGather = async () =>
  process.env.CASEBOOK_BENCH_GATHER ?? madeOnce('made.tar.gz', (path) => writeArchive(path, madeGather()));

export const auditGather = () => madeOnce('audit.tar.gz', (path) => writeArchive(path, madeAuditLogs()));

export async function xzGather() {
  if (process.env.CASEBOOK_BENCH_XZ) return process.env.CASEBOOK_BENCH_XZ;
  const folder = await unpacked(await smallGather());
  return madeOnce(`${basename(folder)}.tar.xz`, (path) =>
    timed(['tar', 'cJf', path, '-C', folder, '.'], { XZ_OPT: '-2' }),
  );
}

/** The small gather with earlier days in its logs, and with copies of its namespaces. */
export async function grownGather(megabytes: number) {
  const small = await smallGather();
  return madeOnce(`${megabytes}-of-${basename(small).split('.tar')[0]}.tar.gz`, async (path) =>
    writeArchive(path, grown(filesOf(await unpacked(small)), megabytes * 1e6)),
  );
}

function filesOf(folder: string) {
  const root = dirname(join(folder, globSync('**/cluster-scoped-resources', { cwd: folder })[0]));
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(root, join(parentPath, name)));
  return new Map(paths.sort().map((path) => [path, readFileSync(join(root, path))]));
}

function* grown(files: Map<string, Buffer>, size: number): Generator<Member> {
  const matching = (pattern: RegExp) => [...files].filter(([path]) => pattern.test(path));
  const sizeOf = (some: [string, Buffer][]) => some.reduce((sum, [, { length }]) => sum + length, 0);
  const copiesOf = (bytes: number, share: number) =>
    Math.round((Math.max(0, size - sizeOf([...files])) * share) / bytes);
  const day = Date.parse(files.get('timestamp').toString().slice(0, 10));

  const journal =
    files.get(JOURNAL) ?? Buffer.concat(matching(/_logs_kubelet\.gz$/).map(([, bytes]) => gunzipSync(bytes)));
  const lastLine = `${formsOf(day)[1]}23:59:59.000000 master-0 kubenswrapper[1]: ${RARE_WORD}\n`;
  yield [JOURNAL, overDays(journal, day, Math.max(1, copiesOf(journal.length, SHARES.journal)), lastLine)];

  const objects = matching(/^namespaces\/openshift-.*\.yaml$/);
  for (let copy = copiesOf(sizeOf(objects), SHARES.objects); copy > 0; copy--) {
    for (const [path, bytes] of objects) {
      const namespace = path.split('/')[1];
      const renamed = (text: string) => text.replaceAll(namespace, namespace.replace('openshift', `app${copy}`));
      yield [renamed(path), Buffer.from(renamed(bytes.toString('latin1')), 'latin1')];
    }
  }

  const logs = new Map(matching(/\/current\.log$/).filter(([, bytes]) => bytes.at(-1) === 0x0a));
  const days = 1 + copiesOf(sizeOf([...logs]), SHARES.logs);
  // What tells which cluster it is comes last, as it may in a customer's archive.
  for (const [path, bytes] of [...matching(/^(?!cluster-scoped)/), ...matching(/^cluster-scoped/)])
    if (path !== JOURNAL) yield [path, logs.has(path) ? overDays(bytes, day, days) : bytes];
}

/** A day as a timestamp, the journal and klog write it. */
function formsOf(time: number) {
  const date = new Date(time).toISOString().slice(0, 10);
  const [, month, day] = date.split('-');
  return [date, `${MONTHS[Number(month) - 1]} ${day} `, ...[...'IWE'].map((level) => `${level}${month}${day} `)];
}

function overDays(log: Buffer, lastDay: number, days: number, lastLine = '') {
  function* pieces() {
    const [text, own] = [log.toString('latin1'), formsOf(lastDay)];
    for (let back = days - 1; back >= 0; back--) {
      const moved = formsOf(lastDay - back * DAY).reduce((all, form, at) => all.replaceAll(own[at], form), text);
      yield Buffer.from(moved, 'latin1');
    }
    yield Buffer.from(lastLine);
  }
  return { size: log.length * days + lastLine.length, pieces: pieces() };
}
