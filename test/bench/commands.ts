import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { findClient } from '../../scripts/setup/clients.js';
import { auditGather, grownGather, RARE_WORD } from './gathers.ts';
import { CASE, emptyFolder, forgetDerived, homeWith, unpacked } from './inputs.ts';
import {
  binOf,
  casebook,
  CHECKOUT,
  EARLIER,
  isInstalled,
  median,
  megabytes,
  printLimit,
  printRatio,
  printRow,
  repeated,
  RUNS,
  seconds,
  timed,
} from './measure.ts';

/** A command, the first time after an import and then again. */
export function timesOf(archive: string, command: string | string[], runs = RUNS, checkout = CHECKOUT) {
  const place = homeWith(archive, checkout);
  const run = () => casebook(place, ...(Array.isArray(command) ? command : command.split(' ')), ...CASE);
  const pairs = repeated(() => {
    forgetDerived(place.home);
    return [run(), run()];
  }, runs);
  return {
    first: median(pairs.map(([{ time }]) => time)),
    again: median(pairs.map(([, { time }]) => time)),
    memory: median(pairs.map(([{ memory }]) => memory)),
  };
}

/** With a target for its first time, which is then also set against the earlier build's. */
export function benchCommand(name: string, archive: string, command: string, limit?: number, runs = RUNS) {
  const times = timesOf(archive, command, runs);
  const earlier = EARLIER && limit ? timesOf(archive, command, 1, EARLIER).first : null;
  printRow(
    `${name}: ${command}`,
    `${seconds(times.first)}, again ${seconds(times.again)}, ${megabytes(times.memory)}`,
    earlier ? `earlier build: ${seconds(earlier)}, so ${(times.first / earlier).toFixed(2)} ×` : '',
    limit ? seconds(limit) : '',
    limit ? times.first <= limit : undefined,
  );
  return times;
}

export async function benchCommands() {
  const archive = await grownGather(1000);
  benchCommand('1 GB', archive, 'describe co', 700);
  benchCommand('1 GB', archive, 'timeline', 700);
  const { first, again } = timesOf(archive, 'logs --patterns --level error');
  printRatio(
    '1 GB: logs --patterns --level error',
    { own: first, baseline: homeWith(archive).imported.time },
    'import',
    0.6,
  );
  printLimit('1 GB: the same again', again, 1000);
  for (const command of [
    'describe co ingress',
    'get co',
    'get pods -A',
    'get events -A',
    'profile',
    'capacity',
    'upgrade --check',
    'export --format md',
  ])
    benchCommand('1 GB', archive, command, undefined, 1);
  benchCommand('200,000 requests', await auditGather(), 'audit --by user', undefined, 1);
}

export async function benchSearch() {
  const archive = await grownGather(1000);
  const folder = await unpacked(archive);
  const searches = [
    ['a rare word', ['-F', RARE_WORD], { first: 3, again: 1 }],
    ['two phrases in any case', ['-i', 'connection refused|i/o timeout'], { again: 3 }],
  ] as const;
  for (const [what, args, targets] of searches) {
    const times = timesOf(archive, ['search', ...args]);
    const baseline = isInstalled('rg') && median(repeated(() => timed(['rg', '-j2', ...args, folder]).time));
    for (const [when, target] of Object.entries(targets)) {
      if (baseline) printRatio(`search, ${what}, ${when}`, { own: times[when], baseline }, 'rg -j2', target);
      else printRow(`search, ${what}, ${when}`, seconds(times[when]), 'rg is not installed');
    }
  }
}

export async function benchServe() {
  const archive = await grownGather(1000);
  const oc = await findClient('oc');
  if (!oc) return printRow('oc get pods -A, served', '', 'oc is not installed');
  const kubeconfig = join(emptyFolder('serve'), 'kubeconfig');
  const server = spawn(process.execPath, [binOf(CHECKOUT), 'serve', ...CASE, '--kubeconfig', kubeconfig], {
    env: { ...process.env, CASEBOOK_HOME: homeWith(archive).home },
  });
  try {
    await once(server.stderr, 'data');
    // With a new home each time, so that oc's discovery is counted.
    const listing = () =>
      timed([oc, '--kubeconfig', kubeconfig, 'get', 'pods', '-A'], { HOME: emptyFolder('oc') }).time;
    const own = median(repeated(listing));
    if (!isInstalled('omc')) return printRow('oc get pods -A, served', seconds(own), 'omc is not installed');
    const omcHome = { HOME: emptyFolder('omc') };
    timed(['omc', 'use', join(await unpacked(archive), 'must-gather')], omcHome);
    printRatio(
      'oc get pods -A, served',
      { own, baseline: timed(['omc', 'get', 'pods', '-A'], omcHome).time },
      'omc',
      0.1,
    );
  } finally {
    server.kill();
  }
}
