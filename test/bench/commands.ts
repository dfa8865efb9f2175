import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findClient } from '../../scripts/setup/clients.js';
import { sharedData } from '../support/shared-data.ts';
import { CASE, emptyFolder, grownGather, homeWith, unpackedGather } from './inputs.ts';
import {
  BIN,
  casebook,
  isInstalled,
  median,
  megabytes,
  printLimit,
  printRatio,
  printRow,
  RUNS,
  seconds,
  sideBySide,
  sizeOfFolder,
  timed,
} from './measure.ts';

const MEMORY_LIMIT = 700e6;

/** Each run starts with nothing of the last one left to write. */
function fresh(name: string) {
  const folder = emptyFolder(name);
  timed(['sync']);
  return folder;
}

const importAfresh = (archive: string) => casebook(fresh('scratch'), 'import', archive, ...CASE);

export function benchImport() {
  const archives = [
    ['Import, 1 GB', grownGather(1000), 1],
    ['Import, gcp-4.18', sharedData('gathers/gcp-4.18.tar.gz'), 2.5],
  ] as const;
  for (const [what, archive, target] of archives) {
    const unpack = () => timed(['tar', 'xzf', archive, '-C', fresh('scratch')]).time;
    printRatio(
      what,
      sideBySide(() => importAfresh(archive).time, unpack),
      'tar xzf',
      target,
    );
  }
}

export function benchMemory() {
  const small = Array.from({ length: RUNS }, () => importAfresh(grownGather(1000)));
  const large = importAfresh(grownGather(10_000));
  printLimit('Peak memory, 1 GB', median(small.map(({ memory }) => memory)), MEMORY_LIMIT, megabytes);
  printLimit('Peak memory, 10 GB', large.memory, MEMORY_LIMIT, megabytes);
  printRatio(
    'Time for each GB, at 10 GB',
    { own: large.time / 10, baseline: median(small.map(({ time }) => time)) },
    '1 GB',
    1.2,
  );
}

export function benchSearch() {
  const home = homeWith(grownGather(1000));
  printRow('Search, the first after an import', seconds(casebook(home, 'search', '-F', 'needle-7f3a9c', ...CASE).time));
  const searches = [
    ['Search, a rare word', ['-F', 'needle-7f3a9c'], 2],
    ['Search, two phrases in any case', ['-i', 'connection refused|i/o timeout'], 3],
  ] as const;
  for (const [what, args, target] of searches) {
    const own = () => casebook(home, 'search', ...args, ...CASE).time;
    if (!isInstalled('rg')) printRow(what, seconds(own()), 'rg is not installed');
    else
      printRatio(
        what,
        sideBySide(own, () => timed(['rg', '-j2', ...args, unpackedGather()]).time),
        'rg -j2',
        target,
      );
  }
}

export async function benchGet() {
  const home = homeWith(grownGather(1000));
  const omcHome = { HOME: emptyFolder('omc') };
  if (isInstalled('omc')) timed(['omc', 'use', join(unpackedGather(), 'must-gather')], omcHome);
  for (const [command, target] of [
    ['get co', 0.5],
    ['get pods -A', 0.1],
    ['get events -A', 0.1],
  ] as const) {
    const own = () => casebook(home, ...command.split(' '), ...CASE).time;
    const omc = () => timed(['omc', ...command.split(' ')], omcHome).time;
    printRow(`${command}, the first time`, seconds(own()));
    if (isInstalled('omc'))
      printRatio(`${command}, again`, sideBySide(own, omc, target < 0.5 ? Math.min(RUNS, 3) : RUNS), 'omc', target);
    else printRow(`${command}, again`, seconds(own()), 'omc is not installed');
  }

  const oc = await findClient('oc');
  if (!oc) return printRow('oc get pods -A, served', '', 'oc is not installed');
  const kubeconfig = join(emptyFolder('serve'), 'kubeconfig');
  const server = spawn(process.execPath, [BIN, 'serve', ...CASE, '--kubeconfig', kubeconfig], {
    env: { ...process.env, CASEBOOK_HOME: home },
  });
  try {
    await once(server.stderr, 'data');
    // With a new home each time, so that oc's discovery is counted.
    const own = () => timed([oc, '--kubeconfig', kubeconfig, 'get', 'pods', '-A'], { HOME: emptyFolder('oc') }).time;
    const omc = () => timed(['omc', 'get', 'pods', '-A'], omcHome).time;
    if (isInstalled('omc')) printRatio('oc get pods -A, served', sideBySide(own, omc, Math.min(RUNS, 3)), 'omc', 0.1);
    else printRow('oc get pods -A, served', seconds(own()), 'omc is not installed');
  } finally {
    server.kill();
  }
}

/** It comes last, so that it counts what the other parts have added to the cache. */
export function benchSize() {
  const archive = grownGather(1000);
  const sizes = { own: sizeOfFolder(homeWith(archive)), baseline: statSync(archive).size };
  printRatio('Stored size, cache included', sizes, 'tar.gz', 1.5, megabytes);
}
