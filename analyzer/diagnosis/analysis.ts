import type { Cluster } from '../objects/cluster.ts';
import type { InventoryId } from '../objects/inventory.ts';
import type { Diagnosis } from './finding.ts';

/** All that is worked out about a snapshot at import. */
export interface Analysis extends Diagnosis {
  cluster: Cluster;
  held: InventoryId[];
}
