import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { connect } from '#db/sqlite.ts';
import { casebook, CHECKOUT, timed } from './measure.ts';

/** Inputs stay here between runs, because they take minutes to make. */
export const FOLDER = process.env.CASEBOOK_BENCH_FOLDER ?? join(tmpdir(), 'casebook-bench');
export const CASE = ['--case', 'bench'];

export function emptyFolder(name: string) {
  const path = join(FOLDER, name);
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path, { recursive: true });
  return path;
}

export async function madeOnce(name: string, make: (path: string) => unknown) {
  const path = join(FOLDER, name);
  if (existsSync(path)) return path;
  const draft = join(emptyFolder(`draft-${name}`), name);
  await make(draft);
  renameSync(draft, path);
  rmSync(dirname(draft), { recursive: true });
  return path;
}

export function unpacked(archive: string) {
  return madeOnce(`${basename(archive)}.unpacked`, (path) => {
    mkdirSync(path);
    timed(['tar', 'xf', archive, '-C', path]);
  });
}

const homes = new Map<string, { home: string; imported: ReturnType<typeof casebook> }>();

/** A data folder that holds just this archive, and what its import took. */
export function homeWith(archive: string, checkout = CHECKOUT) {
  const key = `${checkout} ${archive}`;
  if (!homes.has(key)) {
    const home = emptyFolder(`home-${homes.size}`);
    homes.set(key, { home, imported: casebook({ home, checkout }, 'import', archive, ...CASE) });
  }
  return { ...homes.get(key), checkout };
}

/** Leaves its caches as they were straight after the import. */
export function forgetDerived(home: string) {
  for (const name of readdirSync(join(home, 'caches')))
    connect(join(home, 'caches', name))
      .exec('DELETE FROM derived')
      .close();
}
