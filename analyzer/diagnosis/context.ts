import type { Cluster } from '../cluster/cluster.ts';
import { readTroubledPods, type TroubledPod } from '../cluster/pod-trouble.ts';
import type { PastedLine, SnapshotReader } from '../snapshot/reader.ts';
import { alertStatements } from './statements/alerts.ts';
import { clusterStatements } from './statements/cluster.ts';
import { eventStatements } from './statements/events.ts';
import { podStatements } from './statements/pods.ts';
import { resourceStatements } from './statements/resources.ts';
import type { Statement } from './statements/statement.ts';

/** What is read once from a snapshot, for all signatures. */
export interface Context {
  cluster: Cluster;
  reader: SnapshotReader;
  pods: TroubledPod[];
  statements: Statement[];
  pastedLines: PastedLine[];
}

/** A command that searches for an error does not show that error, and nor does a traced script. */
const NOT_OUTPUT = /^\s*\++ |^(?:\S{0,60}|\[[^\]]{1,60}\])\s?[$#>❯] .*\b(?:[ezr]?grep|rg|awk|jq|sed)\b|\]: \++ /;

export function readContext(cluster: Cluster, reader: SnapshotReader): Context {
  const pods = readTroubledPods(reader);
  const statements = [
    ...clusterStatements(cluster, reader),
    ...resourceStatements(reader),
    ...pods.flatMap(podStatements),
    ...eventStatements(cluster, reader, pods),
    ...alertStatements(reader),
  ];
  // A ticket whose line breaks were lost has a command and its output on one line.
  const pastedLines = reader.pastedLines().filter(({ text }) => text.length > 300 || !NOT_OUTPUT.test(text));
  return { cluster, reader, pods, statements, pastedLines };
}
