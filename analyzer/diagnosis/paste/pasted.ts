import { Graph } from '../../graph/graph.ts';
import type { NumberedLine } from '../../logs/telling.ts';
import type { ObjectRef } from '../../manifests/refs.ts';
import { workloadInName } from '../../paste/log-command.ts';
import type { FieldPath } from '../../text/json.ts';
import type { Severity } from '../finding.ts';

export function isFromPaste({ reader }: Graph, ref: ObjectRef, field: FieldPath = []): boolean {
  return reader.pastedField(ref, field) !== null;
}

/** Whether a collector chose what the snapshot holds, rather than a person. */
export function holdsCollection(graph: Graph): boolean {
  return graph.once('holds a collection', () =>
    graph.reader
      .files()
      .some(({ source }) => /^(?:namespaces|cluster-(?:scoped-)?resources|config)\/|container-logs\//.test(source)),
  );
}

/** What matters only later is a note in an archive. Someone who pastes it is asking about it, though. */
export function severityOfGate(graph: Graph, ref: ObjectRef, field: FieldPath = []): Severity {
  return isFromPaste(graph, ref, field) ? 'warning' : 'info';
}

/** The pasted lines that a pod or a node is known to have written. */
export function pastedLogOf(ref: ObjectRef, graph: Graph): { source: string; lines: NumberedLine[] } | null {
  const byWriter = graph.once('pasted logs', () =>
    Map.groupBy(graph.reader.pastedLines(), ({ origin }) => origin?.pod ?? origin?.workload ?? origin?.node),
  );
  if (byWriter.size === 0) return null;
  const lines =
    byWriter.get(ref.name) ?? byWriter.get(graph.workloadOf(ref).name) ?? byWriter.get(workloadInName(ref.name));
  return lines?.[0] ? { source: lines[0].source, lines } : null;
}
