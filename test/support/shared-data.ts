import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Real archives and reports, which are other people's work and so stay outside the project. */
export const SHARED = join(import.meta.dirname, '../../../shared');
export const hasSharedData = process.env.MODE !== 'quick' && existsSync(join(SHARED, 'data'));
export const sharedData = (path: string) => join(SHARED, 'data', path);

/** With CASEBOOK_ALL_DATA=1, for a change to a fast path, every real input rather than two small ones. */
export function realInputs() {
  const all = (folder) => readdirSync(sharedData(folder)).map((name) => `${folder}/${name}`);
  const paths = process.env.CASEBOOK_ALL_DATA
    ? [...all('gathers'), ...all('upgrades')]
    : ['gathers/inspect-4.17.tar.gz', 'upgrades/idle'];
  return paths.map((path) => sharedData(path));
}
