import { messageOf } from '#analyzer/text/words.ts';
import type { RepairReport } from '#electron/service/storage/repair.ts';
import type { RepairOffer } from '#electron/service/window-service.ts';
import { api, serviceEvents } from '../state/api.svelte.ts';
import { snapshotsChanged } from '../state/revisions.svelte.ts';

/** The offer to repair the library, and what came of it. */
class Repair {
  offer = $state.raw<RepairOffer | null>(null);
  isRunning = $state(false);
  error = $state('');
  report = $state.raw<RepairReport | null>(null);

  constructor() {
    serviceEvents.libraryDamaged = (): void => {
      if (!this.offer?.isDamaged && !this.isRunning) void this.look();
    };
  }

  async look(): Promise<void> {
    // A data folder that cannot be used at all is reported by the view that needs it.
    this.offer = await api.repairOffer().catch(() => null);
  }

  async run(): Promise<void> {
    [this.isRunning, this.error] = [true, ''];
    try {
      [this.report, this.offer] = [await api.repair(), null];
    } catch (error) {
      this.error = messageOf(error);
    }
    this.isRunning = false;
    snapshotsChanged();
  }

  dismiss(): void {
    [this.offer, this.error] = [null, ''];
  }
}

export const repair = new Repair();
