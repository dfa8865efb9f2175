import type { PreferenceChange, Preferences } from '#electron/service/preferences.ts';

/** The main process keeps these, and alone follows the zoom and the window's frame. */
type WindowPreferences = Omit<Preferences, 'zoom' | 'frame'>;

let current = $state.raw<WindowPreferences>();

export const preferences = {
  /** Awaited before anything is shown. */
  async load(): Promise<void> {
    current = await window.desktop.preferences();
  },

  get current(): WindowPreferences {
    if (!current) throw new Error('The preferences have not been loaded.');
    return current;
  },

  change(change: PreferenceChange): void {
    current = { ...this.current, ...change };
    void window.desktop.changePreferences(change);
  },
};
