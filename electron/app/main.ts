import { app } from 'electron';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFolder } from '../service/desktop.ts';
import { findDataFolder } from '../service/disk/home-path.ts';
import { createScratchHome } from '../service/disk/scratch-home.ts';
import { isFull, refusalToWrite } from '../service/storage/faults.ts';
import { serveCommands } from './commands.ts';
import { serveContextMenus } from './context-menu.ts';
import { explainUnusableFolder, serveDataFolder } from './data-folder.ts';
import { serveDesktop } from './desktop.ts';
import { claimInstance } from './instance.ts';
import { installMenu } from './menu.ts';
import { keepOffline } from './offline.ts';
import { registerPageScheme, servePages } from './pages.ts';
import { KeptPreferences } from './preferences.ts';
import { serveConnections } from './service-host.ts';
import { openWindow } from './window.ts';

function start(folder: DataFolder): void {
  const send = serveCommands();
  if (!claimInstance(send)) return app.quit();
  registerPageScheme();
  app.on('window-all-closed', () => app.quit());

  void app.whenReady().then(() => {
    serveConnections(folder.path);
    const preferences = new KeptPreferences(folder.path);
    servePages();
    serveDesktop();
    serveDataFolder(folder);
    serveContextMenus();
    installMenu(send, preferences);
    return openWindow(preferences);
  });
}

/** Chromium's own files can hold what was on screen, so they stay with the rest of the customer's data if they can. */
function profileIn(homePath: string): string {
  if (existsSync(join(homePath, 'library.db')) && (refusalToWrite(homePath) !== null || needsRoom(homePath))) {
    const scratch = createScratchHome();
    app.on('quit', scratch.release);
    return scratch.path;
  }
  const profile = join(homePath, 'window');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  return profile;
}

function needsRoom(homePath: string): boolean {
  return isFull(homePath) && !existsSync(join(homePath, 'window'));
}

function enterDataFolder(): DataFolder | undefined {
  try {
    const folder = findDataFolder();
    app.setPath('userData', profileIn(folder.path));
    return folder;
  } catch (error) {
    void explainUnusableFolder(error);
    return undefined;
  }
}

keepOffline();
const folder = enterDataFolder();
if (folder) start(folder);
