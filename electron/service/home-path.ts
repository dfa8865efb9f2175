import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function defaultHomePath(): string {
  const { CASEBOOK_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (CASEBOOK_HOME) return resolve(CASEBOOK_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Casebook');
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'Casebook');
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'casebook');
}
