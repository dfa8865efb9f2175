import { readCluster, type Cluster } from '../objects/cluster.ts';
import { readHoldings, type HoldingId } from '../objects/holdings.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { diagnose } from './diagnose.ts';
import type { Diagnosis } from './finding.ts';
import type { Signature } from './signature.ts';

/** All that is worked out about a snapshot at import. */
export interface Analysis extends Diagnosis {
  cluster: Cluster;
  held: HoldingId[];
}

export function analyse(reader: SnapshotReader, signatures: Signature[]): Analysis {
  const cluster = readCluster(reader);
  const held = readHoldings(reader);
  return { cluster, held, ...diagnose(signatures, cluster, reader, held) };
}
