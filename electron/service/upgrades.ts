import { join } from 'node:path';
import { parseDocument } from '#analyzer/manifests/yaml.ts';
import type { Format } from '#analyzer/summary/formats/formats.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { Detail } from '#analyzer/upgrade/checks/check.ts';
import { readBlockedEdge, risksOfUpdate, type BlockedEdge, type KnownRisks } from '#analyzer/upgrade/risks.ts';
import { readUpgradeStatus, startOfUpdate, type UpgradeStatus } from '#analyzer/upgrade/status.ts';
import type { Readiness } from '#analyzer/upgrade/verdict.ts';
import { isWholeVersion, whyNotCheckable } from '#analyzer/upgrade/wording.ts';
import { readTexts } from '../import/read-texts.ts';
import type { Core } from './core.ts';
import { readJsonFile, writeJsonFile } from './disk/json-file.ts';
import { exported, type ExportedSummary } from './summary/api.ts';

export interface UpgradeApi {
  upgradeStatus(snapshotId: string): Promise<UpgradeStatus>;
  refusingBudgets(snapshotId: string): Promise<Detail[]>;
  /** Without a target, for the next minor version. */
  upgradeReadiness(snapshotId: string, to: string | null): Promise<Readiness>;
  /** The same as a report for the customer. */
  exportReadiness(snapshotId: string, to: string | null, anonymize: boolean, format: Format): Promise<ExportedSummary>;
  /** Null if no risk data has been loaded. */
  knownRisks(from: string, to: string, architecture: string): KnownRisks | null;
  /** Keeps a copy of the graph data's `blocked-edges`, from a folder or an archive, for all cases. */
  loadRiskData(path: string): Promise<{ entries: number; skipped: string[] }>;
}

interface RiskData {
  loadedAt: number;
  edges: BlockedEdge[];
}

export function upgradeApi(core: Core): UpgradeApi {
  const dataPath = join(core.home.path, 'upgrade-risks.json');
  const api: UpgradeApi = {
    async upgradeStatus(snapshotId) {
      const data = await core.snapshot(snapshotId);
      return readUpgradeStatus(data.cache.document('analysis').cluster, data);
    },

    refusingBudgets: (snapshotId) => core.derive(snapshotId, 'refusingBudgets'),

    async upgradeReadiness(snapshotId, to) {
      const fault = to !== null && whyNotCheckable(to);
      if (fault) throw new Error(fault);
      if (to === null || !isWholeVersion(to)) return core.derive(snapshotId, 'readiness', to, null);
      const status = await api.upgradeStatus(snapshotId);
      const from = startOfUpdate(status, to);
      return core.derive(snapshotId, 'readiness', to, from ? api.knownRisks(from, to, status.architecture) : null);
    },

    async exportReadiness(snapshotId, to, anonymize, format) {
      const { reportFor } = await import('./summary/readiness.ts');
      const readiness = await api.upgradeReadiness(snapshotId, to);
      return exported(await reportFor(core, snapshotId, readiness, anonymize), '', format);
    },

    knownRisks(from, to, architecture) {
      const data = readJsonFile(dataPath) as RiskData | undefined;
      if (!data) return null;
      const { loadedAt, edges } = data;
      return {
        loadedAt,
        entries: edges.length,
        coversTarget: edges.some((edge) => edge.to.split('+')[0] === to),
        risks: risksOfUpdate(edges, from, to, architecture),
      };
    },

    async loadRiskData(path) {
      const skipped: string[] = [];
      const edges = (await readTexts(path, (name) => /\.ya?ml$/.test(name))).flatMap(({ name, text }) => {
        try {
          return readBlockedEdge(parseDocument(text)) ?? [];
        } catch (error) {
          skipped.push(`${name}: ${messageOf(error)}`);
          return [];
        }
      });
      if (edges.length === 0)
        throw new Error(
          `${path} holds no risk data. It should have the blocked-edges folder of openshift/cincinnati-graph-data.`,
        );
      writeJsonFile(dataPath, { loadedAt: Date.now(), edges } satisfies RiskData);
      return { entries: edges.length, skipped };
    },
  };
  return api;
}
