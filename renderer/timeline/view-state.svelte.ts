import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { messageOf } from '#analyzer/text/words.ts';
import type { Lane, TimeRange, TimelineEntry } from '#analyzer/timeline/entry.ts';
import { api } from '../state/api.svelte.ts';
import type { TimelineRoute } from './route.ts';

/** What the user has done to a timeline. */
export class ViewState {
  /** Null until the user moves it. */
  range = $state.raw<TimeRange | null>(null);
  span = $state.raw<TimeRange | null>(null);
  /** Undefined until the user opens or closes an entry. */
  openId = $state<number | null | undefined>();
  filter = $state('');
  readonly unfolded = new SvelteSet<Lane>();
}

const states = new WeakMap<object, Record<string, ViewState>>();

/** It outlives the view, so that going back from an object or a log finds the picture as it was left. */
export function viewStateOf(report: object, route: TimelineRoute): ViewState {
  const ofReport = states.get(report) ?? {};
  states.set(report, ofReport);
  return (ofReport[JSON.stringify(route)] ??= new ViewState());
}

/** Fetches entries as they come into sight, since there may be a hundred thousand. */
export class EntryStore {
  error = $state<string | null>(null);
  private readonly snapshotId: string;
  private readonly entries = new SvelteMap<number, TimelineEntry>();
  private readonly asked: boolean[] = [];
  private queue: number[] = [];

  constructor(snapshotId: string) {
    this.snapshotId = snapshotId;
  }

  /** Undefined until it has arrived. */
  get(id: number): TimelineEntry | undefined {
    if (!this.asked[id] && this.queue.push(id) === 1) queueMicrotask(() => void this.fetch());
    this.asked[id] = true;
    return this.entries.get(id);
  }

  private async fetch(): Promise<void> {
    const ids = this.queue;
    this.queue = [];
    try {
      for (const entry of await api.timelineEntries(this.snapshotId, ids)) this.entries.set(entry.id, entry);
      this.error = null;
    } catch (error) {
      for (const id of ids) this.asked[id] = false;
      this.error = messageOf(error);
    }
  }
}
