import { caseFileApi, type CaseFileApi } from './case-file/api.ts';
import { caseApi, type CaseApi } from './cases.ts';
import { caseworkApi, type CaseworkApi } from './casework/api.ts';
import { compareApi, type CompareApi } from './compare/api.ts';
import { configApi, type ConfigApi } from './configs/api.ts';
import type { Core } from './core.ts';
import { fileApi, type FileApi } from './files.ts';
import { healthApi, type HealthApi } from './health/api.ts';
import { hostApi, type HostApi } from './hosts.ts';
import { importApi, type ImportApi, type ImportProgress } from './imports/api.ts';
import { pasteApi, type PasteApi } from './imports/pastes.ts';
import { logApi, type LogApi } from './logs/api.ts';
import { objectApi, type ObjectApi } from './objects.ts';
import { paletteApi, type PaletteApi } from './palette/api.ts';
import { preparationApi, type PreparationApi } from './preparation.ts';
import { resourceApi, type ResourceApi } from './resources/api.ts';
import { searchApi, type SearchApi } from './search/api.ts';
import { signatureApi, type SignatureApi } from './signatures/api.ts';
import { snapshotApi, type SnapshotApi } from './snapshots.ts';
import { summaryApi, type SummaryApi } from './summary/api.ts';
import { timelineApi, type TimelineApi } from './timeline/api.ts';
import { upgradeApi, type UpgradeApi } from './upgrades.ts';

/** The calls on an open data folder. Arguments and results must survive structured cloning. */
export type Api = CaseApi &
  CaseFileApi &
  CaseworkApi &
  CompareApi &
  ConfigApi &
  FileApi &
  HealthApi &
  HostApi &
  ImportApi &
  LogApi &
  ObjectApi &
  PaletteApi &
  PasteApi &
  PreparationApi &
  ResourceApi &
  SearchApi &
  SignatureApi &
  SnapshotApi &
  SummaryApi &
  TimelineApi &
  UpgradeApi;

/** What the service tells its caller unasked. */
export interface ServiceEvents {
  importProgress(progress: ImportProgress): void;
}

export function createApi(core: Core, events: ServiceEvents): Api {
  return {
    ...caseApi(core),
    ...caseFileApi(core),
    ...caseworkApi(core),
    ...compareApi(core),
    ...configApi(core),
    ...fileApi(core),
    ...healthApi(core),
    ...hostApi(core),
    ...importApi(core, (progress) => events.importProgress(progress)),
    ...logApi(core),
    ...objectApi(core),
    ...paletteApi(core),
    ...pasteApi(core),
    ...preparationApi(core),
    ...resourceApi(core),
    ...searchApi(core),
    ...signatureApi(core),
    ...snapshotApi(core),
    ...summaryApi(core),
    ...timelineApi(core),
    ...upgradeApi(core),
  };
}
