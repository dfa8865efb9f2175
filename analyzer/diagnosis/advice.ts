import type { HoldingId } from '../objects/holdings.ts';
import { fillCommand, fillText, type Values } from '../text/template.ts';
import { unique } from '../text/words.ts';
import type { Context } from './context.ts';
import { combined, commandToCheck, verdictOn, type FactName } from './facts.ts';
import type { Remedy, Request, Verdict } from './finding.ts';
import { etcdHealthOf } from './gate/etcd-health.ts';
import { gateOf, isTooSmallToReplaceMember, type Gate } from './gate/gate.ts';
import type { Subject } from './gate/reach.ts';
import { OUTAGE_OF_FACT, outageOf, type Outage } from './gate/takes-down.ts';
import type { Draft } from './observation.ts';
import type { RemedyRule, Signature } from './signature.ts';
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

const RECOVERY: RemedyRule = {
  risk: 'high',
  takesDown: 'etcd',
  text:
    'Bring back the masters that are only off or cut off. If no majority can return, follow the documented quorum ' +
    'recovery on the member with the newest sound data: quorum-restore.sh from 4.18. On older releases, or if no ' +
    'member has sound data, restore a backup with cluster-restore.sh, which loses every later write.',
  preconditions: [{ text: '/var/lib/etcd of every master that can be reached has been copied' }],
};

/** All that advice needs of a finding, whether or not a signature's file stands behind it. */
export interface Advised {
  signature: Pick<Signature, 'area' | 'remedies'>;
  observations: Subject[];
}

export function remediesOf({ signature, observations }: Advised, filling: Filling, context: Context): Remedy[] {
  const ask = (fact: FactName): Verdict[] => observations.map((seen) => verdictOn(fact, context, seen.values));
  const isEverywhere = (verdict: Verdict, fact: FactName | undefined): boolean =>
    fact !== undefined && ask(fact).every((given) => given === verdict);
  const withGate = (rule: RemedyRule): Gated => {
    const outage = outageOf(rule);
    return { rule, outage, gate: outage && gateOf(outage, rule.command ?? '', observations, context) };
  };
  const steps = signature.remedies
    .filter(({ when, unless }) => !isEverywhere('not-met', when) && !isEverywhere('met', unless))
    .map(withGate);
  return [...(needsRecovery(signature.area, steps, context) ? [withGate(RECOVERY)] : []), ...steps].map((step) =>
    remedyOf(step, (fact) => combined(ask(fact)), filling, context),
  );
}

interface Gated {
  rule: RemedyRule;
  outage: Outage | null;
  gate: Gate | null;
}

function needsRecovery(area: string, steps: Gated[], context: Context): boolean {
  const outages = steps.flatMap(({ outage, gate }) => (gate?.applies ? [outage] : []));
  if (outages.includes('etcd')) return false;
  if (outages.includes('etcd-member') && isTooSmallToReplaceMember(context)) return true;
  return (area === 'etcd' || outages.length > 0) && etcdHealthOf(context).hasLostQuorum;
}

function remedyOf(
  { rule, outage, gate }: Gated,
  ask: (fact: FactName) => Verdict,
  { values, plural }: Filling,
  { cluster }: Context,
): Remedy {
  const ofGate = gate?.preconditions ?? [];
  const own = rule.preconditions.map(({ text, fact }) => ({
    text: fillText(text, values, plural),
    // An author's own words for "the masters can bear it" must not read "met" beside a gate that says otherwise.
    verdict: !fact
      ? 'unknown'
      : gate && OUTAGE_OF_FACT[fact]
        ? combined([ask(fact), ...ofGate.map(({ verdict }) => verdict)])
        : ask(fact),
  }));
  const preconditions = [...own, ...ofGate];
  const isUnderrated = gate?.applies || (gate && rule.risk === 'read-only');
  const risk = preconditions.some(({ verdict }) => verdict === 'not-met')
    ? 'do-not'
    : isUnderrated
      ? 'high'
      : rule.risk;
  const checks = unique([
    ...rule.preconditions
      .flatMap(({ fact }) => (fact && commandToCheck(fact)) ?? [])
      .map((check) => fillCommand(check, values)),
    ...(gate?.checks ?? []),
  ]);
  // Without a quorum the API does not answer.
  const recheck = [...(outage === 'etcd' ? [] : [SHOW_CLUSTER_ID]), ...(checks.length > 0 ? checks : [SHOW_STATE])];
  return {
    text: fillText(rule.text, values, plural),
    risk,
    command:
      rule.command && risk !== 'do-not'
        ? fillCommand(rule.command, risk === 'read-only' ? forLooking(values) : values)
        : null,
    preconditions,
    scope: risk === 'high' ? describeScope(cluster) : null,
    recheck: risk === 'high' ? recheck.join('\n') : null,
  };
}

/** A pod's node is the place to look, though not thereby the thing to change. */
function forLooking(values: Values): Values {
  return { ...values, node: values.node ?? values.podNode };
}

/** What the signature asks for and the snapshot lacks. A cause that asks for nothing else asks for a must-gather. */
export function requestsOf({ signature, link }: Draft, { values, plural }: Filling, held: HoldingId[]): Request[] {
  const own = signature.collect
    .filter(({ unlessHeld }) => !(unlessHeld && held.includes(unlessHeld)))
    .map(({ text, command }) => ({
      text: fillText(text, values, plural),
      command: command ? fillCommand(command, forLooking(values)) : null,
    }));
  const wantsGather = own.length === 0 && !link && signature.severity !== 'info' && !held.includes('pod-logs');
  return wantsGather ? GATHER : own;
}
