import { defaultHomePath } from '../disk/home-path.ts';
import { createScratchHome } from '../disk/scratch-home.ts';
import type { Host, OpenCore } from '../local-service.ts';
import type { RepairReport } from '../storage/repair.ts';

interface UpkeepApi {
  /** Works while the library does not open, so use it with no other part. */
  repair(): Promise<RepairReport>;
  /** For a command that runs for long: lets go of what another process has deleted. */
  tidy(): Promise<void>;
  /** Only the user can read it. It goes when the command ends, or at a later start if that is killed. */
  temporaryFolder(): string;
}

export function upkeepApi(core: OpenCore, atClose: Host['atClose']): UpkeepApi {
  return {
    async repair() {
      const restoration = (await import('../storage/restore.ts')).restoreLibrary(defaultHomePath());
      return (await import('../storage/repair.ts')).finishRepair(await core(), restoration);
    },

    tidy: async () => (await core()).tidy(),

    temporaryFolder() {
      const { path, release } = createScratchHome();
      atClose(release);
      return path;
    },
  };
}
