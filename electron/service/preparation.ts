import { KINDS } from '#analyzer/manifests/refs.ts';
import { EVENT_KINDS } from '#analyzer/objects/events.ts';
import type { Core } from './core.ts';
import { eventIndexes } from './resources/events.ts';
import { keptTables } from './resources/inventory.ts';

export interface PreparationApi {
  /** Works out what the views will ask for, so that even the first look is quick. A later call takes over. */
  prepareViews(snapshotId: string): Promise<void>;
}

export function preparationApi(core: Core): PreparationApi {
  let latest = '';
  return {
    async prepareViews(id) {
      latest = id;
      const steps = [
        () => core.derive(id, 'timeline'),
        () => core.derive(id, 'definedKinds'),
        () => keptTables(core, id, [KINDS.pod]),
        () => core.derive(id, 'logCatalogue'),
        () => eventIndexes(core, id),
        () => core.derive(id, 'secrets'),
        () => core.derive(id, 'certificateHealth'),
        () => keptTables(core, id, EVENT_KINDS),
        () => core.derive(id, 'decodedFiles'),
      ];
      // One at a time, which leaves a thread for what the user asks meanwhile. The view that needs a step reports its failure.
      for (const step of steps) if (latest === id) await step().catch(() => {});
    },
  };
}
