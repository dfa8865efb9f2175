import { app, clipboard, dialog, shell, type BrowserWindow } from 'electron';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { reasonOf } from '../service/disk/errors.ts';
import { defaultHomePath } from '../service/disk/home-path.ts';
import { refuseCaseFile, refuseDataFolder } from '../service/disk/output-path.ts';
import { handle } from './ipc.ts';

let lastSaveFolder: string | undefined;

/** Dialogs, the clipboard and the browser, for `window.desktop`. */
export function serveDesktop(): void {
  handle('choosePaths', [z.enum(['files', 'folder'])], async (window, what) => {
    // Linux and Windows cannot offer files and folders in one dialog.
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: what === 'folder' ? 'Choose a folder' : 'Choose files',
      properties: [what === 'folder' ? 'openDirectory' : 'openFile', 'multiSelections'],
    });
    return filePaths;
  });

  handle('chooseSavePath', [z.string()], chooseSavePath);
  handle('saveText', [z.string(), z.string()], save);
  handle('saveFile', [z.string(), z.instanceof(Uint8Array)], save);
  handle('copyText', [z.string()], (_, text) => clipboard.writeText(text));

  handle('openLink', [z.string()], async (_, address) => {
    const url = URL.parse(address);
    // With a user name, an address can look like one host and lead to another.
    if (url?.protocol === 'https:' && !url.username && !url.password) await shell.openExternal(url.href);
  });
}

async function chooseSavePath(window: BrowserWindow, name: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastSaveFolder ?? app.getPath('documents'), basename(name)),
    properties: ['showOverwriteConfirmation'],
  });
  if (canceled) return null;
  lastSaveFolder = dirname(filePath);
  return filePath;
}

async function save(window: BrowserWindow, name: string, contents: string | Uint8Array): Promise<string | null> {
  const path = await chooseSavePath(window, name);
  if (path === null) return null;
  try {
    refuseDataFolder(path, defaultHomePath());
    refuseCaseFile(path);
    await writeFile(path, contents);
  } catch (error) {
    throw new Error(`${path} could not be saved. ${reasonOf(error)}`, { cause: error });
  }
  return path;
}
