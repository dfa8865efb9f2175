import type { SnapshotReport } from '../../analyzer/snapshot/report.ts';
import type { Block } from '../../analyzer/summary/document.ts';
import { buildSummary } from '../../analyzer/summary/summary.ts';
import { compareConfigs } from './configs.ts';
import type { Core } from './core.ts';

export interface SnapshotApi {
  report(snapshotId: string): Promise<SnapshotReport>;
  /** Secrets are masked. */
  summary(snapshotId: string): Promise<Block[]>;
}

export function snapshotApi(core: Core): SnapshotApi {
  async function report(id: string): Promise<SnapshotReport> {
    const data = await core.snapshot(id);
    const snapshot = core.home.library.snapshot(id);
    const owner = snapshot && core.home.library.caseById(snapshot.caseId);
    if (!snapshot || !owner) throw new Error('This snapshot no longer exists.');
    return {
      ...data.cache.document('analysis'),
      id,
      caseId: owner.id,
      caseName: owner.name,
      number: snapshot.number,
      label: snapshot.label,
      layout: data.cache.document('layout'),
      fileCount: data.cache.document('fileCount'),
      problems: data.cache.document('problems'),
    };
  }

  return {
    report,
    async summary(id) {
      const data = await core.snapshot(id);
      return buildSummary(await report(id), (step) => compareConfigs(data, step.from, step.to));
    },
  };
}
