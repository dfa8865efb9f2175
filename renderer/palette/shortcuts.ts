export interface Shortcut {
  /** Any one of these. */
  keys: string[];
  action: string;
}

export const IS_MAC = navigator.userAgent.includes('Mac OS');

export function keyText(keys: string): string {
  return IS_MAC ? keys.replace('Ctrl', 'Cmd') : keys;
}

const on = (action: string, ...keys: string[]): Shortcut => ({ action, keys });

export const SHORTCUTS: Record<string, Shortcut[]> = {
  Anywhere: [
    on('Go to an object, file, finding, view or command', 'Ctrl+K'),
    on('Search every file', 'Ctrl+Shift+F'),
    on('This list', '?', 'F1'),
    on('Back', IS_MAC ? 'Cmd+[' : 'Alt+←'),
    on('Forward', IS_MAC ? 'Cmd+]' : 'Alt+→'),
    on('Open a link beside', 'Shift+Enter', 'Ctrl+click'),
    on('Side by side', 'Ctrl+\\'),
    on('Next or previous part of the window', 'F6', 'Shift+F6'),
  ],
  Cases: [
    on('Open an archive, files or a case file', 'Ctrl+O'),
    on('Open a folder', 'Ctrl+Shift+O'),
    on('Import the text on the clipboard', 'Ctrl+V'),
    on('Summary and export', 'Ctrl+E'),
    on('All cases', 'Ctrl+Shift+H'),
    on('Settings', 'Ctrl+,'),
    on('Zoom in, out or back', 'Ctrl+=', 'Ctrl+-', 'Ctrl+0'),
  ],
  'Tables and lists': [
    on('Move', '↑', '↓', 'Home', 'End'),
    on('Open the row', 'Enter'),
    on('Tick it for comparing', 'Space'),
    on('In Files: up one folder', 'Backspace'),
  ],
  'Chain and neighbours': [on('Select a box', '←', '→', '↑', '↓', 'Home', 'End')],
  'Diffs and YAML': [
    on('Next or previous change', 'N', 'P'),
    on('In the find box: next or previous match', 'Enter', 'Shift+Enter'),
  ],
  Search: [on('From the text to the hits', '↓'), on("Fold or unfold a file's hits", '←', '→')],
  Logs: [
    on('Select a line; with Shift, several', '↑', '↓', 'PgUp', 'PgDn'),
    on("Show the line's details", 'Enter'),
    on('Same moment in all logs', 'M'),
    on('Copy the selected lines', 'Ctrl+C'),
    on('Clear the selection', 'Esc'),
    on('Histogram: choose a time; with Shift, a span', '←', '→'),
    on('Histogram: go there, or zoom to the span', 'Enter'),
  ],
  Timeline: [
    on('Zoom', '+', '-'),
    on('Move; with Shift, widen the span', '←', '→'),
    on('Select what is in view, or zoom to the span', 'Enter'),
    on('Show everything, or the collection time', 'Home', 'End'),
    on('Next or previous entry', 'N', 'P'),
    on('Clear the span or entry', 'Esc'),
  ],
};
