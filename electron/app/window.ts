import { BrowserWindow, nativeTheme, screen } from 'electron';
import { join } from 'node:path';

const TITLE_BAR_HEIGHT = 40;

export async function openWindow(): Promise<void> {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Casebook',
    width: Math.min(1440, room.width),
    height: Math.min(900, room.height - TITLE_BAR_HEIGHT),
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
