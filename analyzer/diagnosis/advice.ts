import type { InventoryId } from '../objects/inventory.ts';
import { fillCommand, fillText, type Values } from '../text/template.ts';
import { listed, unique } from '../text/words.ts';
import type { Context } from './context.ts';
import { combined, commandToCheck, verdictOn, type FactName } from './facts.ts';
import type { Remedy, Request, Verdict } from './finding.ts';
import { etcdHealthOf } from './gate/etcd-health.ts';
import { gateOf, isTooSmallToReplaceMember, type Gate } from './gate/gate.ts';
import type { Subject } from './gate/reach.ts';
import { OUTAGE_OF_FACT, outageOf, type Outage } from './gate/takes-down.ts';
import type { Draft } from './observation.ts';
import type { RemedyRule, Signature } from './signature.ts';
import { fitCommand } from './situation/commands.ts';
import { collectedCopies, isPastedLog } from './situation/held-logs.ts';
import { GENERAL_GATHER, generalRequests } from './situation/requests.ts';
import { situationOf, stateOfHost } from './situation/situation.ts';
import { describeScope } from './wording.ts';

export interface Filling {
  values: Values;
  plural: boolean;
}

const SHOW_CLUSTER_ID = `oc get clusterversion version -o jsonpath='{.spec.clusterID}{"\\n"}'`;
const SHOW_STATE = 'oc get clusteroperators,machineconfigpools; oc get nodes';

/** Advice that names one of these makes no sense on another Kubernetes. */
const OF_OPENSHIFT =
  /MachineConfig|MachineSet|openshift-|install-config|Tuned profile|Image object|Proxy object|\bthe pool\b/;
/** What these take down does not exist before a cluster does. */
const OF_A_CLUSTER: (Outage | null)[] = ['pool', 'masters', 'etcd-member', 'etcd'];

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
interface Advised {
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
  return [...(needsRecovery(signature.area, steps, context) ? [withGate(RECOVERY)] : []), ...steps]
    .flatMap((step) => fitted(step, filling.values, context))
    .map((step) => remedyOf(step, (fact) => combined(ask(fact)), filling, context));
}

function fit(command: string, values: Values, context: Context, onlyReads = true): string | null {
  return fitCommand(command, situationOf(context), stateOfHost(context, values), onlyReads);
}

/** The step as it can be taken in this situation, if it can. The gate has judged it as it was written. */
function fitted(step: Gated, values: Values, context: Context): Gated[] {
  const { rule, outage } = step;
  const { api, isPlainKubernetes } = situationOf(context);
  if (isPlainKubernetes && OF_OPENSHIFT.test(rule.text)) return [];
  if (api === 'none' && OF_A_CLUSTER.includes(outage)) return [];
  if (!rule.command) return [step];
  const changed = (change: Partial<RemedyRule>): Gated[] => [{ ...step, rule: { ...rule, ...change } }];

  const asWritten = fillCommand(rule.command, forLooking(values));
  const copies = rule.risk === 'read-only' ? collectedCopies(asWritten, context) : [];
  if (copies.length > 0)
    return changed({ text: `${rule.text} It was collected as ${listed(copies)}.`, command: undefined });
  if (rule.risk === 'read-only' && isPastedLog(asWritten, context)) return [];

  const command = fit(rule.command, values, context, rule.risk === 'read-only');
  if (command) return changed({ command });
  const canWait = api === 'down' && rule.risk !== 'read-only';
  return canWait ? changed({ text: `${rule.text} This has to wait until the API answers.`, command: undefined }) : [];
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
  context: Context,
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
    ...rule.preconditions.flatMap(({ fact }) => (fact && commandToCheck(fact)) ?? []),
    ...(gate?.checks ?? []),
  ]);
  // Without a quorum the API does not answer.
  const recheck = [...(outage === 'etcd' ? [] : [SHOW_CLUSTER_ID]), ...(checks.length > 0 ? checks : [SHOW_STATE])]
    .flatMap((check) => fit(check, values, context) ?? [])
    .map((check) => fillCommand(check, values));
  return {
    text: fillText(rule.text, values, plural),
    risk,
    command:
      rule.command && risk !== 'do-not'
        ? fillCommand(rule.command, risk === 'read-only' ? forLooking(values) : values)
        : null,
    preconditions,
    scope: risk === 'high' && recheck.length > 0 ? describeScope(context.cluster) : null,
    recheck: risk === 'high' && recheck.length > 0 ? recheck.join('\n') : null,
  };
}

/** A pod's node is the place to look, though not thereby the thing to change. */
function forLooking(values: Values): Values {
  return { ...values, node: values.node ?? values.podNode };
}

/** What the signature asks for and the snapshot lacks. A cause that asks for nothing else asks for all there is. */
export function requestsOf(
  { signature, link }: Draft,
  { values, plural }: Filling,
  held: InventoryId[],
  context: Context,
): Request[] {
  const situation = situationOf(context);
  const wanted = signature.collect.filter(({ unlessHeld }) => !(unlessHeld && held.includes(unlessHeld)));
  const isGeneral = ({ command = '' }: { command?: string | undefined }): boolean => GENERAL_GATHER.test(command);
  const isHeld = (command: string): boolean =>
    collectedCopies(fillCommand(command, forLooking(values)), context).length > 0;
  const runnable = ({ text, command }: { text: string; command?: string | null | undefined }): Request[] => {
    const fitting = command ? fit(command, values, context) : null;
    return command && !fitting ? [] : [{ text, command: fitting }];
  };
  const lacking = wanted.filter((request) => !isGeneral(request) && !(request.command && isHeld(request.command)));
  const own = lacking.flatMap(runnable);
  const wantsAll = wanted.some(isGeneral) || (own.length === 0 && !link && signature.severity !== 'info');
  return [...(wantsAll ? generalRequests(situation, held).flatMap(runnable) : []), ...own].map(({ text, command }) => ({
    text: fillText(text, values, plural),
    command: command && fillCommand(command, forLooking(values)),
  }));
}
