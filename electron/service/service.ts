import { caseApi, type CaseApi } from './cases.ts';
import { configApi, type ConfigApi } from './configs.ts';
import type { Core } from './core.ts';
import { fileApi, type FileApi } from './files.ts';
import { importApi, type ImportApi, type ImportProgress } from './imports.ts';
import { objectApi, type ObjectApi } from './objects.ts';
import { pasteApi, type PasteApi } from './pastes.ts';
import { signatureApi, type SignatureApi } from './signatures.ts';
import { snapshotApi, type SnapshotApi } from './snapshots.ts';
import { upgradeApi, type UpgradeApi } from './upgrades.ts';

/** Every call that the window can make. Arguments and results must survive structured cloning. */
export type Api = CaseApi &
  ConfigApi &
  FileApi &
  ImportApi &
  ObjectApi &
  PasteApi &
  SignatureApi &
  SnapshotApi &
  UpgradeApi;

/** What the service tells its caller unasked. */
export interface ServiceEvents {
  importProgress(progress: ImportProgress): void;
}

export function createApi(core: Core, events: ServiceEvents): Api {
  return {
    ...caseApi(core),
    ...configApi(core),
    ...fileApi(core),
    ...importApi(core, (progress) => events.importProgress(progress)),
    ...objectApi(core),
    ...pasteApi(core),
    ...signatureApi(core),
    ...snapshotApi(core),
    ...upgradeApi(core),
  };
}
