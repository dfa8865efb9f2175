import { join } from 'node:path';
import { parseDocument } from '../../analyzer/manifests/yaml.ts';
import { messageOf } from '../../analyzer/text/words.ts';
import { readBlockedEdge, risksOfUpdate, type BlockedEdge } from '../../analyzer/upgrade/risks.ts';
import { readUpgradeStatus, type UpgradeStatus } from '../../analyzer/upgrade/status.ts';
import { readTexts } from '../import/read-texts.ts';
import type { Core } from './core.ts';
import { readJsonFile, writeJsonFile } from './json-file.ts';

export interface KnownRisks {
  loadedAt: number;
  /** How many entries the data has in all, and whether any of them is about the target version. */
  entries: number;
  coversTarget: boolean;
  risks: BlockedEdge[];
}

export interface UpgradeApi {
  upgradeStatus(snapshotId: string): Promise<UpgradeStatus>;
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
  return {
    async upgradeStatus(snapshotId) {
      const data = await core.snapshot(snapshotId);
      return readUpgradeStatus(data.cache.document('analysis').cluster, data);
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
}
