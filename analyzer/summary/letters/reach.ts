import type { Judged } from '../../casework/judge.ts';
import type { ChainStep } from '../../diagnosis/finding.ts';
import { isAnyKind, isKind, isSameRef, KINDS, refKey, uniqueRefs, type ObjectRef } from '../../manifests/refs.ts';
import { realTime } from '../../objects/collection-time.ts';
import type { ClusterNode } from '../../objects/nodes.ts';
import type { Operator } from '../../objects/operators.ts';
import type { Pool } from '../../objects/pools.ts';
import { REPLICATED_KINDS } from '../../objects/workload.ts';
import { earliest } from '../../text/time.ts';
import { chainOf, givesAReason, type Story } from '../story.ts';

/** What fails because of the causes that a summary tells. */
export interface Reach {
  operators: Operator[];
  nodes: ClusterNode[];
  pools: Pool[];
  workloads: { ref: ObjectRef; state: string }[];
  pods: ObjectRef[];
  since: number | null;
}

/** While no cause is known, all failures without one are told together. */
export function failuresAlongside({ causes, minorCauses }: Story): Judged[] {
  return causes.some(givesAReason) ? [] : minorCauses.filter((finding) => !givesAReason(finding));
}

export function reachOf(story: Story): Reach {
  const { cluster } = story.report;
  const findings = chainOf({ ...story, causes: [...story.causes, ...failuresAlongside(story)] });
  // What a dismissed cause was thought to bring about fails all the same.
  const disowned = story.judgement.dismissed.filter(({ id }) =>
    story.report.findings.some(
      (other) => other.explainedBy === id && findings.some((finding) => finding.id === other.id),
    ),
  );
  const fails = ({ health, isHeld }: ChainStep): boolean => isHeld && health !== 'ok' && health !== 'unknown';
  const steps = [...findings.flatMap(({ chain }) => chain), ...disowned.flatMap(({ chain }) => chain.filter(fails))];
  const refs = [...findings, ...steps].flatMap(({ objects }) => objects);
  const keys = new Set(refs.map(refKey));
  const isAmongThem = ({ ref }: { ref: ObjectRef }): boolean => keys.has(refKey(ref));
  const failing = steps
    .filter(fails)
    .flatMap(({ objects, state }) => objects.map((ref, at) => ({ ref, state: at === 0 ? state : '' })));
  return {
    operators: cluster.operators.filter((operator) => operator.health === 'bad' && isAmongThem(operator)),
    nodes: cluster.nodes.filter(isAmongThem),
    pools: cluster.pools.filter((pool) => pool.state !== 'Updated' && isAmongThem(pool)),
    workloads: failing.filter(
      ({ ref }, at) =>
        isAnyKind(ref, ...REPLICATED_KINDS) && at === failing.findIndex((other) => isSameRef(other.ref, ref)),
    ),
    pods: uniqueRefs(failing.map(({ ref }) => ref).filter((ref) => isKind(ref, KINDS.pod))),
    since: realTime(earliest(findings.map(({ since }) => since)), cluster.collected),
  };
}
