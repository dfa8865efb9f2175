import type { LogFilter } from '#analyzer/logs/query.ts';
import type { LogTarget } from '#electron/service/logs/api.ts';

/** How lines are shown, in every log. */
export const display = $state({ wrap: false, raw: false, details: false });

/** What the user has done in one view. It is kept with the view's entry in the history, so that Back finds it again. */
export class ViewMemory {
  filter = $state.raw<LogFilter>({});
  /** The words in the box above a list, and the row that is open in it. */
  listFilter = $state('');
  open = $state<string>();
  /** The logs and the span of a moment. */
  chosen = $state.raw<string[]>();
  span = $state.raw<{ from: number; until: number }>();
  /** Null for the end of the log. */
  position: (LogTarget & { isSelected?: boolean; offset?: number }) | null | undefined;
}

const memories = new WeakMap<object, Map<string, ViewMemory>>();

/** The sidebar's routes are the same objects in every snapshot. */
export function memoryOf(route: { view: string; filter?: LogFilter }, snapshotId: string): ViewMemory {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is filled while a view is drawn, and nothing watches it
  const bySnapshot = memories.get(route) ?? new Map<string, ViewMemory>();
  const memory = bySnapshot.get(snapshotId) ?? Object.assign(new ViewMemory(), { filter: route.filter ?? {} });
  memories.set(route, bySnapshot.set(snapshotId, memory));
  return memory;
}
