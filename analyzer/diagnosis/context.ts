import { Graph } from '../graph/graph.ts';
import { KINDS } from '../manifests/refs.ts';
import type { Cluster } from '../objects/cluster.ts';
import { readPod, type Pod } from '../objects/pod.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { readPastedText, type PastedText } from './paste/lines.ts';
import { alertStatements } from './statements/alerts.ts';
import { clusterStatements } from './statements/cluster.ts';
import type { Statement } from './statements/statement.ts';
import { eventStatements, troubleStatements } from './statements/troubles.ts';
import { Survey, type Trouble } from './survey.ts';

/** What is read once from a snapshot, for all signatures. */
export interface Context extends PastedText {
  cluster: Cluster;
  reader: SnapshotReader;
  graph: Graph;
  survey: Survey;
  /** Those that should be running and ready, and are not. */
  pods: (Pod & Pick<Trouble, 'since'>)[];
  statements: Statement[];
}

export function readContext(cluster: Cluster, reader: SnapshotReader): Context {
  const graph = new Graph(reader, cluster);
  const survey = new Survey(graph);
  const pods = survey
    .ofKind(KINDS.pod)
    .filter(({ standing }) => !standing.hasEnded && standing.state !== 'Restarting')
    .map((trouble) => ({ ...readPod(trouble), since: trouble.since }));
  const statements = [
    ...clusterStatements(graph),
    ...troubleStatements(survey),
    ...eventStatements(survey),
    ...alertStatements(graph),
  ];
  return {
    cluster,
    reader,
    graph,
    survey,
    pods,
    statements,
    ...readPastedText(reader, cluster),
  };
}
