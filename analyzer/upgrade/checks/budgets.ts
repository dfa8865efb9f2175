import { coverageOf, isSingleNode } from '../../graph/coverage.ts';
import type { Graph } from '../../graph/graph.ts';
import { holdsRoom } from '../../graph/scheduling.ts';
import { isSameRef, KINDS, refKey, refTo, type KubeObject } from '../../manifests/refs.ts';
import { readBudget } from '../../objects/budget.ts';
import { citeField, citeLine } from '../../objects/citation.ts';
import { readPod } from '../../objects/pod.ts';
import { formatDuration, MINUTE } from '../../text/time.ts';
import { counted, listed } from '../../text/words.ts';
import { gapOf, type Detail, type Outcome, type Subject } from './check.ts';

/** A PDB is at its limit for a while whenever its pods are replaced. */
const USUAL_ROLLOUT = 15 * MINUTE;
const BUDGET_ALERT = /^PodDisruptionBudget(?:At)?Limit$/;

export function disruptionBudgets({ graph, alerts }: Pick<Subject, 'graph' | 'alerts'>): Outcome {
  if (isSingleNode(graph))
    return { details: [], fine: 'A single node is not drained, so no PDB holds it up.', gap: null };
  const budgets = graph.objects(KINDS.budget);
  const ofAlerts = alerts.alerts.flatMap(({ alert, state, labels, source, line }): Detail[] => {
    const ref = refTo(KINDS.budget, labels.poddisruptionbudget ?? '', labels.namespace);
    if (!BUDGET_ALERT.test(alert) || budgets.some((budget) => isSameRef(budget.ref, ref))) return [];
    const text = `PDB ${ref.namespace}/${ref.name} allows no eviction, says the alert ${alert}. It was not collected.`;
    return [{ result: state === 'Pending' ? 'warn' : 'block', text, evidence: citeLine(source, line) }];
  });
  const { isWhole } = coverageOf(graph, KINDS.budget);
  const isJudged = budgets.every((budget) => readBudget(budget).allowed !== null);
  const seen =
    budgets.length > 0
      ? `${counted(budgets.length, 'PDB was', 'PDBs were')} checked, but those of other namespaces may be missing.`
      : '';
  return {
    details: [...budgets.flatMap((budget) => refusalOf(budget, graph)), ...overlapsOf(budgets, graph), ...ofAlerts],
    fine: `None of ${counted(budgets.length, 'PDB')} keeps a pod from being evicted.`,
    gap: gapOf(!isWhole || !isJudged, seen || 'No PDB was collected.', 'oc get poddisruptionbudgets -A -o yaml'),
  };
}

function refusalOf(object: KubeObject, graph: Graph): Detail[] {
  const { rule, ruleField, expected, healthy, desired, allowed, since, forbidsAll } = readBudget(object);
  const name = `PDB ${object.ref.namespace}/${object.ref.name}`;
  if ((allowed ?? 0) > 0 || (allowed === null && !forbidsAll)) return [];
  if (expected === 0 && graph.from(object.ref, 'selects').length === 0) return [];
  // KubeVirt guards each virtual machine in this way, and answers an eviction by migrating it.
  if (graph.from(object.ref, 'owned-by').some(({ to }) => to.kind === 'VirtualMachineInstance')) return [];
  const evidence = citeField(object, ...ruleField);
  if (expected === null)
    return [
      { result: 'block', text: `${name} allows no eviction of any pod that it selects, with ${rule}.`, evidence },
    ];
  if (forbidsAll)
    return [
      {
        result: 'block',
        text: `${name} allows no eviction of its ${counted(expected, 'pod')}, with ${rule}.`,
        evidence,
      },
    ];
  const counts = `healthy pods are ${healthy ?? 0} of ${expected}, and it needs ${desired}`;
  const age = since === null || graph.now === null ? null : graph.now - since;
  const isFailing = graph.from(object.ref, 'selects').some(({ to }) => {
    const pod = graph.object(to);
    return pod !== null && graph.standing(pod).health === 'bad';
  });
  const isPassing = age !== null && age < USUAL_ROLLOUT && !isFailing;
  const text = `${name} ${age === null ? 'allows no eviction now' : `has allowed no eviction for ${formatDuration(age)}`}: ${counts}.`;
  return [{ result: isPassing ? 'warn' : 'block', text, evidence: citeField(object, 'status', 'disruptionsAllowed') }];
}

/** The API refuses to evict a pod that several PDBs select, whatever they allow. */
function overlapsOf(budgets: KubeObject[], graph: Graph): Detail[] {
  const rivals = [...Map.groupBy(budgets, ({ ref }) => ref.namespace).values()].filter((own) => own.length > 1).flat();
  const edges = rivals.flatMap((budget) => graph.from(budget.ref, 'selects').map(({ to }) => ({ budget, pod: to })));
  const found = new Map<string, Detail>();
  for (const [first, ...others] of Map.groupBy(edges, ({ pod }) => refKey(pod)).values()) {
    const pod = first && graph.object(first.pod);
    if (!first || !pod || others.length === 0 || readPod(pod).phase === 'Pending' || !holdsRoom(readPod(pod))) continue;
    const names = `${listed([first, ...others].map(({ budget }) => budget.ref.name))} in ${pod.ref.namespace}`;
    const text = `The PDBs ${names} select the same pod, ${pod.ref.name}, which therefore cannot be evicted.`;
    found.set(names, { result: 'block', text, evidence: citeField(first.budget, 'spec', 'selector') });
  }
  return [...found.values()];
}
