import { readCertificates, type Certificate } from '../objects/certificate-dates.ts';
import type { Cluster } from '../objects/cluster.ts';
import { readTroubledPods, type TroubledPod } from '../objects/pod-trouble.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { readPastedText, type PastedText } from './pasted-text.ts';
import { alertStatements } from './statements/alerts.ts';
import { clusterStatements } from './statements/cluster.ts';
import { eventStatements } from './statements/events.ts';
import { podStatements } from './statements/pods.ts';
import { resourceStatements } from './statements/resources.ts';
import type { Statement } from './statements/statement.ts';

/** What is read once from a snapshot, for all signatures. */
export interface Context extends PastedText {
  cluster: Cluster;
  reader: SnapshotReader;
  pods: TroubledPod[];
  certificates: Certificate[];
  statements: Statement[];
}

export function readContext(cluster: Cluster, reader: SnapshotReader): Context {
  const pods = readTroubledPods(reader);
  const statements = [
    ...clusterStatements(cluster, reader),
    ...resourceStatements(reader),
    ...pods.flatMap(podStatements),
    ...eventStatements(cluster, reader, pods),
    ...alertStatements(reader),
  ];
  return { cluster, reader, pods, certificates: readCertificates(reader), statements, ...readPastedText(reader) };
}
