import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterFile } from './after-file.ts';

export type Files = Record<string, string | Uint8Array>;

const folders: string[] = [];
afterFile.push(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function tempFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'casebook-test-')));
  return folders.at(-1)!;
}

export function writeFolder(files: Files, name = 'input') {
  const folder = join(tempFolder(), name);
  mkdirSync(folder);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export function writeFile(name: string, contents: string | Uint8Array) {
  return join(writeFolder({ [name]: contents }), name);
}

/** Packs a folder with the system's tar, as a customer would. */
export function tarOf(folder: string, ...flags: string[]) {
  return execFileSync('tar', [...flags, '-cf', '-', '-C', dirname(folder), basename(folder)], { maxBuffer: 1 << 30 });
}

export function under(prefix: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, contents]) => [`${prefix}/${path}`, contents]));
}
