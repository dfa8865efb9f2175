import type { NodePhase } from './node-phases.ts';

/** A pool as `oc adm upgrade status` sums it up. */
export interface PoolProgress {
  name: string;
  assessment: 'Degraded' | 'Excluded' | 'Progressing' | 'Pending' | 'Completed';
  total: number;
  updated: number;
  draining: number;
  degraded: number;
}

export function poolProgress(nodes: NodePhase[]): PoolProgress[] {
  return [...Map.groupBy(nodes, ({ pool }) => pool)].map(([name, own]) => {
    const inPhase = (wanted: NodePhase['phase']): number => own.filter(({ phase }) => phase === wanted).length;
    const degraded = own.filter(({ assessment }) => assessment === 'Degraded').length;
    const assess = (): PoolProgress['assessment'] => {
      if (inPhase('Updated') === own.length) return 'Completed';
      if (inPhase('Pending') === own.length) return 'Pending';
      return degraded > 0 ? 'Degraded' : inPhase('Paused') > 0 ? 'Excluded' : 'Progressing';
    };
    const [updated, draining] = [inPhase('Updated'), inPhase('Draining')];
    return { name, assessment: assess(), total: own.length, updated, draining, degraded };
  });
}
