import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  chooseDataFolder,
  findDataFolder,
  forgetDataFolder,
  platformHomePath,
} from '#electron/service/disk/home-path.ts';
import { readPreferences } from '#electron/service/preferences.ts';
import { tempFolder, writeFolder } from '../../support/files.ts';

beforeEach(() => {
  for (const name of ['HOME', 'XDG_DATA_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, tempFolder());
  vi.stubEnv('CASEBOOK_HOME', '');
});
afterEach(() => void vi.unstubAllEnvs());

test('a chosen folder stands until it is forgotten, and CASEBOOK_HOME overrules it', () => {
  const path = tempFolder();
  chooseDataFolder(path);
  expect(findDataFolder()).toEqual({ path, chosenBy: 'user' });
  vi.stubEnv('CASEBOOK_HOME', join(path, 'other'));
  expect(findDataFolder()).toEqual({ path: join(path, 'other'), chosenBy: 'environment' });
  vi.stubEnv('CASEBOOK_HOME', '');
  forgetDataFolder();
  expect(findDataFolder()).toEqual({ path: platformHomePath(), chosenBy: 'default' });
});

test('a folder with a library is taken as it is', () => {
  const path = writeFolder({ 'library.db': '' });
  chooseDataFolder(path);
  expect(findDataFolder().path).toBe(path);
});

test('a chosen folder that has gone is reported, and not made anew', () => {
  const path = tempFolder();
  chooseDataFolder(path);
  rmSync(path, { recursive: true });
  expect(findDataFolder).toThrow(`The data folder ${path} is not there`);
  expect(existsSync(path)).toBe(false);
});

test('damaged preferences give way to their defaults, one by one', () => {
  const home = writeFolder({ 'preferences.json': '{"theme":"dark","zoom":9000,"later":1}' });
  expect(readPreferences(home)).toMatchObject({ theme: 'dark', zoom: 100 });
  writeFileSync(join(home, 'preferences.json'), '{"theme":');
  expect(readPreferences(home).theme).toBe('system');
});
