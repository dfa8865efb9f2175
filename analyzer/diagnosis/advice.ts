import type { HoldingId } from '../cluster/holdings.ts';
import { unique } from '../text/words.ts';
import type { Context } from './context.ts';
import { combined, commandToCheck, verdictOn } from './facts.ts';
import type { Remedy, Request } from './finding.ts';
import type { Draft } from './observation.ts';
import { fillCommand, fillText, type Values } from './template.ts';
import { describeScope } from './wording.ts';

export interface Filling {
  values: Values;
  plural: boolean;
}

const SHOW_CLUSTER_ID = `oc get clusterversion version -o jsonpath='{.spec.clusterID}{"\\n"}'`;
const SHOW_STATE = 'oc get clusteroperators,machineconfigpools,nodes';

const GATHER: Request[] = [
  { text: 'A must-gather', command: 'oc adm must-gather' },
  {
    text: 'If must-gather cannot start its pod, the same without one',
    command: 'oc adm inspect clusteroperators,clusterversion,nodes,machineconfigpools,csr',
  },
];

export function remediesOf(
  { signature, observations }: Draft,
  { values, plural }: Filling,
  context: Context,
): Remedy[] {
  return signature.remedies.map((remedy) => {
    const preconditions = remedy.preconditions.map(({ text, fact }) => ({
      text: fillText(text, values, plural),
      verdict: fact ? combined(observations.map((seen) => verdictOn(fact, context, seen.values))) : 'unknown',
    }));
    const risk = preconditions.some(({ verdict }) => verdict === 'not-met') ? 'do-not' : remedy.risk;
    const checks = unique(remedy.preconditions.flatMap(({ fact }) => (fact && commandToCheck(fact)) ?? []));
    const recheck = [SHOW_CLUSTER_ID, ...(checks.length > 0 ? checks : [SHOW_STATE])].join('\n');
    return {
      text: fillText(remedy.text, values, plural),
      risk,
      command: remedy.command && risk !== 'do-not' ? fillCommand(remedy.command, values) : null,
      preconditions,
      scope: risk === 'high' ? describeScope(context.cluster) : null,
      recheck: risk === 'high' ? fillCommand(recheck, values) : null,
    };
  });
}

/** What the signature asks for and the snapshot lacks. A cause that asks for nothing else asks for a must-gather. */
export function requestsOf({ signature, link }: Draft, { values, plural }: Filling, held: HoldingId[]): Request[] {
  const own = signature.collect
    .filter(({ unlessHeld }) => !(unlessHeld && held.includes(unlessHeld)))
    .map(({ text, command }) => ({
      text: fillText(text, values, plural),
      command: command ? fillCommand(command, values) : null,
    }));
  const wantsGather = own.length === 0 && !link && signature.severity !== 'info' && !held.includes('pod-logs');
  return wantsGather ? GATHER : own;
}
