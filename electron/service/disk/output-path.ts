import { closeSync, existsSync, lstatSync, openSync, readlinkSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CASE_FILE_MAGIC } from '../../workers/case-file/frames.ts';

const MOST_LINKS = 40;

/** Refuses any path in the data folder. Even a new file there could take a name that Casebook needs, and would outlive its case. */
export function refuseDataFolder(path: string, homePath: string): void {
  const home = statSync(homePath, { bigint: true, throwIfNoEntry: false });
  // By identity, since a folder has many names: through links, mounts, and in either letter case.
  for (let entry = followLinks(path); home && entry !== dirname(entry); entry = dirname(entry)) {
    const folder = existsSync(dirname(entry)) ? statSync(dirname(entry), { bigint: true }) : undefined;
    if (folder?.dev === home.dev && folder.ino === home.ino)
      throw new Error(`It is in the data folder ${homePath}. Choose another place.`);
  }
}

/** For anything but a case file. That may be the only copy of a case, and a summary must not pass for one. */
export function refuseCaseFile(path: string): void {
  if (isCaseFile(path)) throw new Error('It is a case file. Choose another name.');
  if (/\.casebook$/i.test(path))
    throw new Error('That ending is for case files, which "Hand over" and `casebook case export` write.');
}

/** Where a write would land, also through a link whose target is not there yet. */
function followLinks(path: string, linksLeft = MOST_LINKS): string {
  if (!existsSync(dirname(path))) return resolve(path);
  const inFolder = join(realpathSync.native(dirname(path)), basename(path));
  const isLink = linksLeft > 0 && lstatSync(inFolder, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(dirname(inFolder), readlinkSync(inFolder)), linksLeft - 1) : inFolder;
}

function isCaseFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const start = Buffer.alloc(CASE_FILE_MAGIC.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.equals(CASE_FILE_MAGIC);
}
