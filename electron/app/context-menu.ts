import { app, clipboard, dialog, Menu } from 'electron';
import * as z from 'zod/mini';
import { reasonOf } from '../service/disk/errors.ts';
import { handle } from './ipc.ts';
import { asLabel } from './menu.ts';

export function serveContextMenus(): void {
  handle('offerCopies', [z.array(z.object({ label: z.string(), text: z.string() }))], (window, choices) => {
    const items = choices.map(({ label, text }) => ({ label: asLabel(label), click: () => void copy(text) }));
    Menu.buildFromTemplate(items).popup({ window });
  });

  app.on('browser-window-created', (_, window) =>
    window.webContents.on('context-menu', (_event, { isEditable, editFlags }) => {
      if (!isEditable) return;
      Menu.buildFromTemplate([
        { role: 'undo', enabled: editFlags.canUndo },
        { type: 'separator' },
        { role: 'cut', enabled: editFlags.canCut },
        { role: 'copy', enabled: editFlags.canCopy },
        { role: 'paste', enabled: editFlags.canPaste },
        { role: 'selectAll', enabled: editFlags.canSelectAll },
      ]).popup({ window });
    }),
  );
}

/** Newer releases of Electron write to the clipboard in the background, where it can fail. */
async function copy(text: string): Promise<void> {
  try {
    await clipboard.writeText(text);
  } catch (error) {
    dialog.showErrorBox('Nothing was copied', reasonOf(error));
  }
}
