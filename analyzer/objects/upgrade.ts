import type { Cluster } from './cluster.ts';

export interface UpgradeProgress {
  from: string;
  to: string;
  startedAt: number | null;
  operatorsDone: number;
  operatorsTotal: number;
}

/** Null unless an upgrade is running. */
export function upgradeProgress({ version, operators }: Cluster): UpgradeProgress | null {
  const [target, previous] = version?.history ?? [];
  if (version?.activity !== 'upgrading' || !target || !previous) return null;
  return {
    from: previous.version,
    to: target.version,
    startedAt: target.startedAt,
    operatorsDone: operators.filter((operator) => operator.version === target.version).length,
    operatorsTotal: operators.length,
  };
}

/** The nodes may still be on their way when the version has settled. */
export function isUpdating({ version, nodes }: Cluster): boolean {
  const isAtRest = nodes.every(({ update }) => update.phase === 'Done' || update.phase === 'Unknown');
  return version !== null && (version.activity !== 'settled' || !isAtRest);
}
