import { unique } from '#analyzer/text/words.ts';
import type { Core } from './core.ts';
import { defaultHomePath } from './disk/home-path.ts';
import type { Workspace } from './disk/workspace.ts';
import type { ServiceEvents } from './service.ts';

export { reasonOf } from './disk/errors.ts';
export { NotFoundError } from './not-found.ts';
export { ownExecutable } from './own-executable.ts';
export { resourcePath } from './resource-path.ts';

export interface LocalEvents extends ServiceEvents {
  warn(message: string): void;
}

/** Opens the library on first need, which some calls never have. */
export type OpenCore = () => Promise<Core>;

export interface Host {
  events: LocalEvents;
  atClose: (end: () => unknown) => void;
}

/**
 * The API in parts, because loading all of it takes longer than a quick command takes to run. Those in `local/` are
 * not for the window: they give streams, or values that cannot be cloned.
 */
const PARTS = {
  /** Every call of `Api`. */
  all: async (core, { events }) => (await import('./service.ts')).createApi(await core(), events),
  cases: async (core) => (await import('./cases.ts')).caseApi(await core()),
  casework: async (core) => (await import('./casework/api.ts')).caseworkApi(await core()),
  health: async (core) => (await import('./health/api.ts')).healthApi(await core()),
  hosts: async (core) => (await import('./hosts.ts')).hostApi(await core()),
  imports: async (core, { events }) =>
    (await import('./imports/api.ts')).importApi(await core(), events.importProgress),
  logs: async (core) => (await import('./logs/api.ts')).logApi(await core()),
  objects: async (core) => (await import('./objects.ts')).objectApi(await core()),
  resources: async (core) => (await import('./resources/api.ts')).resourceApi(await core()),
  snapshots: async (core) => (await import('./snapshots.ts')).snapshotApi(await core()),
  timeline: async (core) => (await import('./timeline/api.ts')).timelineApi(await core()),

  caseInUse: async (core) => (await import('./local/case-in-use.ts')).caseInUseApi(await core()),
  configSides: async (core) => (await import('./local/config-sides.ts')).configSideApi(core),
  fileBytes: async (core) => (await import('./local/file-bytes.ts')).fileByteApi(await core()),
  grep: async (core, { atClose }) => (await import('./local/grep.ts')).grepApi(core, atClose),
  logText: async (core) => (await import('./local/log-text.ts')).logTextApi(await core()),
  outgoing: async (core) => (await import('./local/outgoing.ts')).outgoingApi(await core()),
  selection: async (core) => (await import('./local/selection.ts')).selectionApi(await core()),
  signatureFolders: async () => (await import('./local/signature-folders.ts')).signatureFolderApi(),
  upkeep: async (core, { atClose }) => (await import('./local/upkeep.ts')).upkeepApi(core, atClose),
} satisfies Record<string, (core: OpenCore, host: Host) => Promise<object>>;

export type Part = keyof typeof PARTS;

/** The calls of all these parts together. */
export type ApiOf<Parts extends Part> = {
  [Name in Parts]: (api: Awaited<ReturnType<(typeof PARTS)[Name]>>) => void;
}[Parts] extends (api: infer All) => void
  ? All
  : never;

/** The service as it runs for a command, in the command's own process. */
export class LocalService {
  private readonly events: LocalEvents;
  private readonly isScratch: boolean;
  private readonly endings: (() => unknown)[] = [];
  private scratch: Workspace | undefined;
  private opening: Promise<Core> | undefined;
  private core: Core | undefined;

  /** A scratch service has an empty library, and leaves nothing behind. */
  constructor(events: LocalEvents, isScratch = false) {
    this.events = events;
    this.isScratch = isScratch;
  }

  /** Does the work, and then closes the library. */
  async run<Parts extends Part, T>(parts: Parts[], work: (api: ApiOf<Parts>) => T | Promise<T>): Promise<T> {
    // The process exits at once when the reader of its output goes away, and must back up and clean up even then.
    const release = (): void => {
      this.core?.home.close();
      this.scratch?.release();
    };
    process.once('exit', release);
    try {
      try {
        const api = {};
        const host: Host = { events: this.events, atClose: (end) => void this.endings.push(end) };
        for (const part of unique(parts))
          Object.assign(api, await PARTS[part](() => (this.opening ??= this.open()), host));
        return await work(api as ApiOf<Parts>);
      } finally {
        await this.close();
      }
    } catch (error) {
      throw (await import('./storage/faults.ts')).explained(this.homePath, error);
    } finally {
      process.off('exit', release);
      this.scratch?.release();
    }
  }

  private get homePath(): string {
    return this.scratch?.path ?? defaultHomePath();
  }

  private async open(): Promise<Core> {
    const [{ Core }, { SignatureFolders }, { createScratchHome }] = await Promise.all([
      import('./core.ts'),
      import('./signatures/folders.ts'),
      import('./disk/scratch-home.ts'),
    ]);
    const { isScratch, events } = this;
    if (isScratch) this.scratch = createScratchHome();
    const folders = new SignatureFolders(defaultHomePath());
    return (this.core = new Core(this.homePath, folders, { isScratch, warn: events.warn }));
  }

  private async close(): Promise<void> {
    for (const end of this.endings) await end();
    if (!this.core) return;
    await this.core.close();
    const setAside = (await import('./storage/layout.ts')).describeSetAside(this.homePath);
    if (setAside) this.events.warn(`${setAside} \`casebook repair\` brings it back.`);
  }
}
