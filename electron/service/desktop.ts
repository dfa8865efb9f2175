import type { PreferenceChange, Preferences } from './preferences.ts';

/** What a menu, the command line or the operating system asks of the window. */
export type DesktopCommand =
  { name: 'open'; paths: string[]; caseName?: string } | { name: 'open-recent'; caseId: number } | { name: MenuAction };

export type MenuAction =
  | 'import-files'
  | 'import-folder'
  | 'cases'
  | 'export'
  | 'signatures'
  | 'settings'
  | 'repair'
  | 'back'
  | 'forward'
  | 'side-by-side'
  | 'go-to'
  | 'shortcuts';

/** What the native menus show of the window. */
export interface MenuState {
  recent: { caseId: number; name: string }[];
  isCaseOpen: boolean;
}

export interface DataFolder {
  path: string;
  /** `environment` means CASEBOOK_HOME, which overrules the setting. */
  chosenBy: 'default' | 'user' | 'environment';
}

/** What the window may ask of the desktop, as `window.desktop`. The preload script implements it. */
export interface Desktop {
  /** Asks for a port to the service, which arrives as a window message with the data `service-port`. */
  connect(): Promise<void>;
  /** Commands that came before the window listened are delivered now. */
  onCommand(listener: (command: DesktopCommand) => void): void;
  pathOf(file: File): string;
  /** Empty if the user cancels. */
  choosePaths(what: 'files' | 'folder'): Promise<string[]>;
  /** Resolves to the chosen path, or to null if the user cancels. */
  saveText(suggestedName: string, text: string): Promise<string | null>;
  /** Like `saveText`, for any contents. */
  saveFile(suggestedName: string, bytes: Uint8Array): Promise<string | null>;
  /** For a file that the service writes itself. Null if the user cancels. */
  chooseSavePath(suggestedName: string): Promise<string | null>;
  copyText(text: string): Promise<void>;
  /** Shows a context menu whose entries each copy their text. */
  offerCopies(choices: { label: string; text: string }[]): Promise<void>;
  /** Opens an https address in the user's browser, and only in answer to a click or a key. */
  openLink(url: string): Promise<void>;
  setMenuState(state: MenuState): Promise<void>;
  preferences(): Promise<Preferences>;
  changePreferences(change: PreferenceChange): Promise<void>;
  dataFolder(): Promise<DataFolder>;
  /** Restarts the app on the default folder, or on one that the user picks, unless they cancel. */
  changeDataFolder(to: 'default' | 'chosen'): Promise<void>;
}
