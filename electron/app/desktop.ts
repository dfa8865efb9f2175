import { app, BrowserWindow, clipboard, dialog, ipcMain, shell } from 'electron';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

/** The main process's side of `window.desktop`. Nothing that the window sends is trusted to have the right type. */
export function serveDesktop(): void {
  handle('choosePaths', async (window, what) => {
    // Linux and Windows cannot offer files and folders in one dialog.
    const properties = [what === 'folder' ? 'openDirectory' : 'openFile', 'multiSelections'] as const;
    return (
      await dialog.showOpenDialog(window, {
        title: what === 'folder' ? 'Choose a folder' : 'Choose files',
        properties: [...properties],
      })
    ).filePaths;
  });

  handle('saveText', async (window, name, text) => {
    const defaultPath = join(app.getPath('documents'), basename(name));
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      properties: ['showOverwriteConfirmation'],
    });
    if (canceled) return null;
    await writeFile(filePath, text);
    return filePath;
  });

  handle('copyText', (_, text) => clipboard.writeText(text));

  handle('openLink', async (_, url) => {
    if (URL.parse(url)?.protocol === 'https:') await shell.openExternal(url);
  });
}

function handle(channel: string, handler: (window: BrowserWindow, first: string, second: string) => unknown): void {
  ipcMain.handle(channel, ({ sender }, first: unknown, second: unknown = '') => {
    const window = BrowserWindow.fromWebContents(sender);
    if (!window || typeof first !== 'string' || typeof second !== 'string') throw new Error(`Bad request: ${channel}`);
    return handler(window, first, second);
  });
}
