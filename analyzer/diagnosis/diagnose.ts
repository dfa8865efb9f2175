import { isAnyKind, KINDS } from '../manifests/refs.ts';
import { readCluster } from '../objects/cluster.ts';
import { readInventory } from '../objects/inventory.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import type { Analysis } from './analysis.ts';
import { chainOf, linksOf } from './chain.ts';
import { readContext, type Context } from './context.ts';
import { readCoverage } from './coverage.ts';
import { configStepOf, describe, severityOf } from './describe.ts';
import { isAlarm, type Finding } from './finding.ts';
import { withoutGraceIfAlone } from './grace.ts';
import { groupObservations } from './group.ts';
import { isOutage } from './impact.ts';
import { judge } from './judge.ts';
import { linkDrafts } from './links/link.ts';
import { withoutRepeats } from './links/retellings.ts';
import type { Draft } from './observation.ts';
import { withWalk } from './observe-walk.ts';
import { observe } from './observe.ts';
import { withPastedErrors } from './paste/errors.ts';
import { rank } from './rank.ts';
import { foldedHistory, isRoutine } from './routine-history.ts';
import type { Signature } from './signature.ts';
import { observeLeftovers } from './unexplained.ts';
import { Walk } from './walk/walk.ts';

export function analyse(reader: SnapshotReader, signatures: Signature[]): Analysis {
  const [cluster, held] = [readCluster(reader), readInventory(reader)];
  const context = readContext(cluster, reader);
  const walk = new Walk(context.survey);
  const known = judge(observe(signatures, context), context);
  const leftovers = judge(observeLeftovers(signatures, known, context), context);
  const walked = withoutGraceIfAlone(withWalk([...known, ...leftovers], walk, signatures, context), context);
  const observations = withPastedErrors(walked, signatures, context);
  const grouped = groupObservations(observations, cluster);
  linkDrafts(grouped, walk);
  const drafts = withoutRepeats(grouped);

  const byCause = Map.groupBy(drafts, ({ link }) => link?.cause);
  const symptomsOf = (cause: Draft): Draft[] =>
    (byCause.get(cause) ?? []).flatMap((symptom) => [symptom, ...symptomsOf(symptom)]);
  const told = (draft: Draft): Finding => {
    const finding = describe(draft, context, held);
    return draft.link || !isAlarm(finding)
      ? finding
      : withConsequences(finding, draft, symptomsOf(draft), walk, context);
  };
  const routine = new Set(drafts.filter((draft) => isRoutine(draft, context)));
  const findings = [
    ...drafts.filter((draft) => !routine.has(draft)).map(told),
    ...foldedHistory([...routine].map(told)),
  ];
  return { cluster, held, findings: rank(findings), ...readCoverage(signatures, context, held) };
}

/** A cause is as grave as what follows from it. One that names no node, such as a PDB, holds up its symptoms' change. */
function withConsequences(finding: Finding, root: Draft, symptoms: Draft[], walk: Walk, context: Context): Finding {
  const links = linksOf(root, symptoms, walk);
  const isOfTheCluster = (draft: Draft): boolean =>
    draft.observations.some(({ about }) => about && isAnyKind(about, KINDS.node, KINDS.operator));
  // The walk knows no severity, so it takes that of the known failure whose reason it has found.
  const explained = root.observations[0]?.found ? symptoms.filter(isOfTheCluster).map(severityOf) : [];
  const isCritical =
    explained.includes('critical') ||
    isOutage(
      links.map(({ ref }) => ref),
      context.survey,
    );
  return {
    ...finding,
    severity: isCritical && finding.kind !== 'advisory' ? 'critical' : finding.severity,
    chain: chainOf(links, finding.evidence, context),
    configStep: [root, ...symptoms].map((draft) => configStepOf(draft, context)).find(Boolean) ?? null,
  };
}
