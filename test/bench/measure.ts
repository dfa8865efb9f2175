import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const RUNS = Number(process.env.CASEBOOK_BENCH_RUNS ?? 3);
export const CHECKOUT = join(import.meta.dirname, '../..');
/** Another checkout, already built, to compare with. */
export const EARLIER = process.env.CASEBOOK_BENCH_EARLIER;
export const binOf = (checkout: string) => join(checkout, 'scripts/casebook.js');
const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const repeated = <T>(measure: () => T, runs = RUNS) => Array.from({ length: runs }, () => measure());
export const seconds = (time: number) => (time < 1000 ? `${Math.round(time)} ms` : `${(time / 1000).toFixed(2)} s`);
export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
export const isInstalled = (program: string) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

/** Output goes into a pipe, because some programs stop early when they see /dev/null. */
export function timed([program, ...args]: string[], env = {}) {
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, { env: { ...process.env, ...env }, maxBuffer: 1 << 30 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stderr}`);
  return { time: performance.now() - start, stderr: stderr.toString() };
}

export function casebook({ home, checkout = CHECKOUT }: { home: string; checkout?: string }, ...args: string[]) {
  // The other checkout is only read, so its compiled code is kept elsewhere.
  const env = { CASEBOOK_HOME: home, ...(checkout !== CHECKOUT && { NODE_COMPILE_CACHE: join(home, '../compiled') }) };
  const { time, stderr } = timed([process.execPath, '--import', REPORT_MEMORY, binOf(checkout), ...args], env);
  return { time, memory: Math.max(...[...stderr.matchAll(/peak (\d+)/g)].map(([, size]) => Number(size))) * 1024 };
}

/** The two take turns, so that a change in the machine's load meets both. */
export function sideBySide(own: () => number, baseline: () => number) {
  const pairs = repeated(() => [baseline(), own()]);
  return { baseline: median(pairs.map(([time]) => time)), own: median(pairs.map(([, time]) => time)) };
}

export function sizeOfFolder(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0);
}

export function printRow(what: string, measured: string, baseline = '', target = '', isMet?: boolean) {
  console.log(
    `| ${[what, measured, baseline, target, isMet === undefined ? '' : isMet ? 'met' : 'missed'].join(' | ')} |`,
  );
}

export function printRatio(what: string, { own, baseline }, name: string, target: number, format = seconds) {
  const ratio = own / baseline;
  printRow(
    what,
    `${format(own)}, ${ratio.toFixed(2)} ×`,
    `${name}: ${format(baseline)}`,
    `${target} ×`,
    ratio <= target,
  );
}

export function printLimit(what: string, value: number, limit: number, format = seconds) {
  printRow(what, format(value), '', format(limit), value <= limit);
}
