import { BrowserWindow, nativeTheme } from 'electron';
import { join } from 'node:path';

export async function openWindow(): Promise<void> {
  const window = new BrowserWindow({
    title: 'Casebook',
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 600,
    useContentSize: true,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171c' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      // Its dictionaries would be downloaded.
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  await window.loadFile(join(import.meta.dirname, '../renderer/index.html'));
}
