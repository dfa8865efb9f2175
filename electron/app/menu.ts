import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import * as z from 'zod/mini';
import type { MenuAction, MenuState } from '../service/desktop.ts';
import type { Send } from './commands.ts';
import { handle } from './ipc.ts';
import type { KeptPreferences } from './preferences.ts';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };
const LONGEST_LABEL = 60;

const menuState = z.object({
  recent: z.array(z.object({ caseId: z.int(), name: z.string() })),
  isCaseOpen: z.boolean(),
});

export function installMenu(send: Send, preferences: KeptPreferences): void {
  const show = (state: MenuState): void =>
    Menu.setApplicationMenu(Menu.buildFromTemplate(menusFor(state, send, preferences)));
  app.setAboutPanelOptions({
    applicationName: 'Casebook',
    applicationVersion: `${app.getVersion()} (Electron ${process.versions.electron})`,
    copyright: 'Apache License 2.0',
  });
  handle('setMenuState', [menuState], (_, state) => show(state));
  show({ recent: [], isCaseOpen: false });
}

function menusFor({ recent, isCaseOpen }: MenuState, send: Send, preferences: KeptPreferences): Item[] {
  const action = (name: MenuAction, label: string, accelerator?: string, more: Item = {}): Item => ({
    id: name,
    label,
    accelerator,
    click: () => send({ name }),
    ...more,
  });
  const settings = action('settings', 'Settings…', 'CmdOrCtrl+,');
  const zoomIn = (): void => preferences.stepZoom('in');

  const application: Item[] = [
    { role: 'about' },
    SEPARATOR,
    settings,
    SEPARATOR,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    SEPARATOR,
    { role: 'quit' },
  ];
  const file: Item[] = [
    action('import-files', 'Open Archive, Files or Case File…', 'CmdOrCtrl+O'),
    action('import-folder', 'Open Folder…', 'CmdOrCtrl+Shift+O'),
    {
      id: 'recent',
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map(({ caseId, name }) => ({
        label: asLabel(name),
        click: () => send({ name: 'open-recent', caseId }),
      })),
    },
    SEPARATOR,
    action('export', 'Export Summary…', 'CmdOrCtrl+E', { enabled: isCaseOpen }),
    SEPARATOR,
    action('repair', 'Repair the Library'),
    SEPARATOR,
    ...(IS_MAC ? [{ role: 'close' } as const] : [settings, SEPARATOR, { role: 'quit' } as const]),
  ];
  const view: Item[] = [
    action('side-by-side', 'Side by Side', 'CmdOrCtrl+\\', { enabled: isCaseOpen }),
    SEPARATOR,
    { id: 'zoom-in', label: 'Zoom In', accelerator: 'CmdOrCtrl+=', click: zoomIn },
    { label: 'Zoom In', accelerator: 'CmdOrCtrl+Plus', click: zoomIn, visible: false },
    { id: 'zoom-out', label: 'Zoom Out', accelerator: 'CmdOrCtrl+-', click: () => preferences.stepZoom('out') },
    { label: 'Actual Size', accelerator: 'CmdOrCtrl+0', click: () => preferences.change({ zoom: 100 }) },
    SEPARATOR,
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ];
  const go: Item[] = [
    action('back', 'Back', IS_MAC ? 'Cmd+[' : 'Alt+Left'),
    action('forward', 'Forward', IS_MAC ? 'Cmd+]' : 'Alt+Right'),
    SEPARATOR,
    action('go-to', 'Go to Anything…', 'CmdOrCtrl+K'),
    action('cases', 'All Cases', 'CmdOrCtrl+Shift+H'),
    action('signatures', 'Signatures'),
  ];

  return [
    ...(IS_MAC ? [{ label: 'Casebook', submenu: application }] : []),
    { label: '&File', submenu: file },
    { role: 'editMenu' },
    { label: '&View', submenu: view },
    { label: '&Go', submenu: go },
    ...(IS_MAC ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [action('shortcuts', 'Keyboard Shortcuts', 'F1'), ...(IS_MAC ? [] : [{ role: 'about' } as const])],
    },
  ];
}

/** A single & would mark the next letter as a key, and vanish. */
export function asLabel(text: string): string {
  const line = text.slice(0, LONGEST_LABEL).replace(/[\s\p{C}]+/gu, ' ');
  return `${line}${text.length > LONGEST_LABEL ? '…' : ''}`.replaceAll('&', '&&');
}
