import type { MenuAction } from '#electron/service/desktop.ts';
import { runCommand } from './commands.svelte.ts';

const IS_MAC = navigator.platform.startsWith('Mac');

const TAB_STOP = ':is(button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

/** The keys that the page handles itself. The rest belong to the native menus. */
export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || document.querySelector('dialog:modal')) return;
  const step = historyStepOf(event);
  if (step) runCommand({ name: step });
  else if (event.key === 'F6') focusNextArea(event.shiftKey ? -1 : 1);
  else return;
  // Or the menu would do it again.
  event.preventDefault();
}

/** On a Mac, Alt with an arrow moves by a word. */
function historyStepOf({ altKey, metaKey, key }: KeyboardEvent): MenuAction | undefined {
  const [back, forward] = IS_MAC ? ['[', ']'] : ['ArrowLeft', 'ArrowRight'];
  if (!(IS_MAC ? metaKey : altKey)) return undefined;
  return key === back ? 'back' : key === forward ? 'forward' : undefined;
}

/** Top bar, sidebar and panes, in a ring. */
function focusNextArea(by: -1 | 1): void {
  const areas = [...document.querySelectorAll<HTMLElement>('[data-area], main:not(:has([data-area]))')].flatMap(
    (area) => {
      const first = [...area.querySelectorAll<HTMLElement>(TAB_STOP)].find((stop) => stop.checkVisibility());
      return first ? { area, first } : [];
    },
  );
  const at = areas.findIndex(({ area }) => area.contains(document.activeElement));
  areas.at((Math.max(at, by < 0 ? 0 : -1) + by) % areas.length)?.first.focus();
}
