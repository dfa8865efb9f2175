import { Core } from './core.ts';
import { createApi, type Api, type ServiceEvents } from './service.ts';
import { backUp } from './storage/backups.ts';
import { explained, isLibraryDamage } from './storage/faults.ts';
import { describeSetAside } from './storage/layout.ts';
import { finishRepair, type RepairReport } from './storage/repair.ts';
import { findLibraryDamage, restoreLibrary } from './storage/restore.ts';

export interface RepairOffer {
  /** Otherwise the library is sound, and something was set aside. */
  isDamaged: boolean;
  reason: string;
}

/** These work while the library does not open. */
interface RepairApi {
  /** Null if there is nothing to repair. */
  repairOffer(): Promise<RepairOffer | null>;
  repair(): Promise<RepairReport>;
}

/** Every call that the window can make. */
export type WindowApi = Api & RepairApi;

export interface WindowEvents extends ServiceEvents {
  libraryDamaged(): void;
}

const UPKEEP_INTERVAL_MS = 15_000;

/** The service as it runs for a window: for long, and through any trouble with the data folder. */
export class WindowService implements RepairApi {
  private readonly homePath: string;
  private readonly events: WindowEvents;
  private readonly upkeep = setInterval(() => void this.keepUp(), UPKEEP_INTERVAL_MS).unref();
  private session: { core: Core; api: Api } | undefined;
  private repairing: Promise<RepairReport> | undefined;

  constructor(homePath: string, events: WindowEvents) {
    this.homePath = homePath;
    this.events = events;
  }

  async call(name: keyof WindowApi, args: unknown[]): Promise<unknown> {
    try {
      if (this.repairing && name !== 'repair') await this.repairing.catch(() => {});
      if (name === 'repair' || name === 'repairOffer') return await this[name]();
      const { api } = this.opened();
      return await Reflect.apply(api[name], api, args);
    } catch (error) {
      if (isLibraryDamage(error) && name !== 'repairOffer') this.events.libraryDamaged();
      throw explained(this.homePath, error);
    }
  }

  repairOffer(): Promise<RepairOffer | null> {
    const damage = findLibraryDamage(this.homePath);
    // Opening is what sets things aside.
    if (damage === null) this.opened();
    const reason = damage ?? describeSetAside(this.homePath);
    return Promise.resolve(reason === null ? null : { isDamaged: damage !== null, reason });
  }

  repair(): Promise<RepairReport> {
    return (this.repairing ??= this.runRepair().finally(() => (this.repairing = undefined)));
  }

  /** Backs up, and lets go of what another process has deleted. What fails is tried again the next time. */
  async keepUp(): Promise<void> {
    const core = this.repairing ? undefined : this.session?.core;
    if (!core) return;
    try {
      backUp(core.home);
    } catch (error) {
      if (isLibraryDamage(error)) this.events.libraryDamaged();
    }
    await core.tidy().catch(() => {});
  }

  async close(): Promise<void> {
    clearInterval(this.upkeep);
    await this.repairing?.catch(() => {});
    await this.closeSession();
  }

  private async runRepair(): Promise<RepairReport> {
    const isDamaged = findLibraryDamage(this.homePath) !== null;
    if (isDamaged) await this.closeSession();
    const restoration = isDamaged ? restoreLibrary(this.homePath) : null;
    return finishRepair(this.opened().core, restoration);
  }

  /** Opened on the first call, so that a library which cannot be opened fails that call and the window can say why. */
  private opened(): { core: Core; api: Api } {
    if (this.session) return this.session;
    const core = new Core(this.homePath);
    return (this.session = { core, api: createApi(core, this.events) });
  }

  private async closeSession(): Promise<void> {
    const core = this.session?.core;
    this.session = undefined;
    await core?.close();
  }
}
