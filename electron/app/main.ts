import { app } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { defaultHomePath } from '../service/home-path.ts';
import { serveDesktop } from './desktop.ts';
import { installMenu } from './menu.ts';
import { keepOffline } from './offline.ts';
import { serveConnections } from './service-host.ts';
import { openWindow } from './window.ts';

// Chromium's own files can hold what was on screen, so they stay with the rest of the customer's data.
const profile = join(defaultHomePath(), 'window');
mkdirSync(profile, { recursive: true, mode: 0o700 });
app.setPath('userData', profile);

app.on('window-all-closed', () => app.quit());

void app.whenReady().then(() => {
  keepOffline();
  installMenu();
  serveConnections();
  serveDesktop();
  return openWindow();
});
