import { app, dialog } from 'electron';
import * as z from 'zod/mini';
import type { DataFolder } from '../service/desktop.ts';
import { chooseDataFolder, forgetDataFolder } from '../service/disk/home-path.ts';
import { ownExecutable } from '../service/own-executable.ts';
import { handle } from './ipc.ts';

export function serveDataFolder(folder: DataFolder): void {
  handle('dataFolder', [], () => folder);

  handle('changeDataFolder', [z.enum(['default', 'chosen'])], async (window, to) => {
    if (folder.chosenBy === 'environment') throw new Error('CASEBOOK_HOME sets the data folder.');
    if (to === 'default') forgetDataFolder();
    else {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Choose the data folder',
        properties: ['openDirectory', 'createDirectory'],
      });
      if (filePaths[0] === undefined) return;
      chooseDataFolder(filePaths[0]);
    }
    restart();
  });
}

export async function explainUnusableFolder(error: unknown): Promise<void> {
  await app.whenReady();
  const buttons = ['Quit', 'Try again', ...(process.env.CASEBOOK_HOME ? [] : ['Use the default folder'])];
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: 'Casebook',
    message: 'Casebook cannot use its data folder',
    detail: error instanceof Error ? error.message : String(error),
    buttons,
    defaultId: 1,
    cancelId: 0,
  });
  if (response === 2) forgetDataFolder();
  if (response === 0) app.quit();
  else restart();
}

/** Without the files that this start was given, which would be imported again. */
function restart(): void {
  const switches = process.argv.filter((arg) => arg.startsWith('--') && !arg.startsWith('--case='));
  app.relaunch({
    execPath: ownExecutable(),
    args: [...(process.defaultApp ? [app.getAppPath()] : []), ...switches],
  });
  app.quit();
}
