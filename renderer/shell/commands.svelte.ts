import type { DesktopCommand, MenuAction } from '#electron/service/desktop.ts';
import { palette } from '../palette/palette.svelte.ts';
import { api } from '../state/api.svelte.ts';
import { imports } from '../state/imports.svelte.ts';
import { navigation } from '../state/navigation.svelte.ts';
import { lastLocationIn } from '../state/recent.svelte.ts';
import { repair } from './repair.svelte.ts';

export const settings = $state({ isOpen: false });

const ACTIONS: Record<MenuAction, () => unknown> = {
  'import-files': () => imports.choose('files'),
  'import-folder': () => imports.choose('folder'),
  cases: () => navigation.visit(null),
  export: () => navigation.show({ view: 'summary' }),
  signatures: () => navigation.show({ view: 'signatures' }),
  settings: () => (settings.isOpen = true),
  repair: () => repair.run(),
  'go-to': () => palette.open('go'),
  shortcuts: () => palette.open('shortcuts'),
  back: () => navigation.step(-1),
  forward: () => navigation.step(1),
  'side-by-side': () => navigation.toggleSplit(),
};

export function runCommand(command: DesktopCommand): void {
  if (command.name === 'open') void open(command.paths, command.caseName);
  else if (command.name === 'open-recent') void openRecent(command.caseId);
  else ACTIONS[command.name]();
}

async function open(paths: string[], caseName?: string): Promise<void> {
  if (paths.length > 0 || caseName === undefined) return imports.start(paths, { caseName });
  try {
    const [{ caseId, id }] = await api.findSnapshots(caseName);
    navigation.openSnapshot(caseId, id);
  } catch (error) {
    imports.fail('Could not open the case', error);
  }
}

async function openRecent(caseId: number): Promise<void> {
  const location = await lastLocationIn(caseId);
  if (location) navigation.visit(location);
  else imports.fail('Could not open the case', 'It has been deleted, or the snapshot that was open has.');
}
