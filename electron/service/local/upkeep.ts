import { defaultHomePath } from '../home-path.ts';
import type { OpenCore } from '../local-service.ts';
import { finishRepair, type RepairReport } from '../storage/repair.ts';
import { restoreLibrary } from '../storage/restore.ts';

export interface UpkeepApi {
  /** Works while the library does not open, so use it with no other part. */
  repair(): Promise<RepairReport>;
}

export function upkeepApi(core: OpenCore): UpkeepApi {
  return {
    async repair() {
      const restoration = restoreLibrary(defaultHomePath());
      return finishRepair(await core(), restoration);
    },
  };
}
