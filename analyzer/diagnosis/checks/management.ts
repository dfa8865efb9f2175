import type { Graph } from '../../graph/graph.ts';
import { MANAGEMENT_STATE, overriddenBy, unmanagedOperators } from '../../health/management.ts';
import { KINDS, type ObjectRef } from '../../manifests/refs.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../sign.ts';
import { valuesOfRef } from '../statements/statement.ts';

export function overridesSet({ reader }: Context): Sign[] {
  return reader.objects(KINDS.clusterVersion).flatMap((version) =>
    overriddenBy(version).map(({ component, field }) => ({
      values: { component },
      evidence: [fieldEvidence(version, field, `${component} is unmanaged`)],
      since: null,
    })),
  );
}

export function operatorUnmanaged({ reader, graph }: Context): Sign[] {
  return unmanagedOperators(reader).map((config) => ({
    values: { ...valuesOfRef(config.ref), ...operatorOf(config.ref, graph) },
    evidence: [fieldEvidence(config, MANAGEMENT_STATE, 'managementState: Unmanaged')],
    since: null,
  }));
}

function operatorOf(config: ObjectRef, graph: Graph): Record<string, string> {
  const [edge] = graph.to(config, 'manages', [KINDS.operator]);
  return edge ? { operator: edge.from.name } : {};
}
