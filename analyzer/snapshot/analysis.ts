import { readCluster, type Cluster } from '../cluster/cluster.ts';
import { readHoldings, type HoldingId } from '../cluster/holdings.ts';
import { diagnose } from '../diagnosis/diagnose.ts';
import type { Diagnosis } from '../diagnosis/finding.ts';
import type { Signature } from '../diagnosis/signature.ts';
import type { SnapshotReader } from './reader.ts';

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
