import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import type { DataFolder } from '../desktop.ts';
import { readJsonFile, writeJsonFile } from './json-file.ts';

export function platformHomePath(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Casebook');
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'Casebook');
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'casebook');
}

/** The user's choice is kept in the platform's folder, where both the app and the command line find it. */
const choiceFile = (): string => join(platformHomePath(), 'data-folder.json');

export function findDataFolder(): DataFolder {
  if (process.env.CASEBOOK_HOME) return { path: resolve(process.env.CASEBOOK_HOME), chosenBy: 'environment' };
  const path = readJsonFile(choiceFile());
  if (path === undefined) return { path: platformHomePath(), chosenBy: 'default' };
  if (typeof path !== 'string' || !isAbsolute(path))
    throw new Error(`${choiceFile()} does not name a folder. Correct it or delete it.`);
  // Making it anew could put customer data on the bare disk, beneath an encrypted volume that is not mounted.
  if (!existsSync(path))
    throw new Error(
      `The data folder ${path} is not there. Connect its drive, or delete ${choiceFile()} to use the default folder.`,
    );
  return { path, chosenBy: 'user' };
}

export function defaultHomePath(): string {
  return findDataFolder().path;
}

/** A folder that already holds other things gets a `casebook` folder, so that nothing is mixed with them. */
export function chooseDataFolder(picked: string): void {
  const isOurs = existsSync(join(picked, 'library.db')) || readdirSync(picked).length === 0;
  const path = isOurs ? resolve(picked) : resolve(picked, 'casebook');
  // This also shows that the folder can be written, while the old one is still in use.
  mkdirSync(join(path, 'window'), { recursive: true, mode: 0o700 });
  if (path === platformHomePath()) forgetDataFolder();
  else writeJsonFile(choiceFile(), path);
}

export function forgetDataFolder(): void {
  rmSync(choiceFile(), { force: true });
}
