import type { Cluster } from '../objects/cluster.ts';
import type { HoldingId } from '../objects/holdings.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { readContext } from './context.ts';
import { readCoverage } from './coverage.ts';
import { describe } from './describe.ts';
import { rootsOf, symptomsOf, type Diagnosis } from './finding.ts';
import { groupObservations } from './group.ts';
import { judge } from './judge.ts';
import { linkDrafts } from './link.ts';
import { observe } from './observe.ts';
import { rank } from './rank.ts';
import type { Signature } from './signature.ts';
import { observeLeftovers } from './unexplained.ts';

export function diagnose(
  signatures: Signature[],
  cluster: Cluster,
  reader: SnapshotReader,
  held: HoldingId[],
): Diagnosis {
  const context = readContext(cluster, reader);
  const known = judge(observe(signatures, context), context);
  const leftovers = judge(observeLeftovers(signatures, known, context), context);
  const drafts = groupObservations([...known, ...leftovers], cluster);
  linkDrafts(drafts, cluster);
  const findings = drafts.map((draft) => describe(draft, context, held));
  // A cause that names no node, such as a budget, holds up the same change as its symptoms.
  for (const root of rootsOf(findings)) {
    root.configStep ??=
      symptomsOf(root, findings).find(({ finding }) => finding.configStep)?.finding.configStep ?? null;
  }
  return { findings: rank(findings), ...readCoverage(signatures, context, held) };
}
