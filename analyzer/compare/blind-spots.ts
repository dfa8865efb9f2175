import type { Evidence, Finding } from '../diagnosis/finding.ts';
import { isKind, KINDS, refTo, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { ALERTS_PATH } from '../objects/alerts.ts';
import { conditionHealth, conditionOf, failingConditions, readConditions } from '../objects/conditions.ts';
import { isEventKind } from '../objects/events.ts';
import type { LogOrigin } from '../snapshot/log-origin.ts';
import { formatFieldPath, listAt, textAt, valueAt } from '../text/json.ts';
import { isExhaustive, type CompareSide } from './side.ts';

/** What a snapshot says of a finding that it does not have. */
interface Absence {
  /** What it lacks to tell, as the end of "This snapshot …". Null if the absence means that the failure is not there. */
  blindSpot: string | null;
  /** What else to know before calling it fixed. */
  caveat: string | null;
}

const CLEAR: Absence = { blindSpot: null, caveat: null };
const blind = (blindSpot: string): Absence => ({ blindSpot, caveat: null });

/** Looks in one snapshot for the counterparts of the evidence that another one gave. */
export class Counterparts {
  private readonly own: CompareSide;
  private readonly other: CompareSide;
  private readonly areDifferentClusters: boolean;
  private logs: LogOrigin[] | undefined;

  constructor(own: CompareSide, other: CompareSide, areDifferentClusters: boolean) {
    this.own = own;
    this.other = other;
    this.areDifferentClusters = areDifferentClusters;
  }

  /** The strongest evidence decides, with all that is of its sort: each node of several must be there to be seen. */
  absenceOf({ signature, evidence }: Pick<Finding, 'signature' | 'evidence'>): Absence {
    const sortOf = ({ object }: Evidence): string => object?.kind ?? '';
    const decisive = evidence.filter((piece) => evidence[0] && sortOf(piece) === sortOf(evidence[0]));
    const answers = decisive.map((piece) => (piece.object ? this.ofObject(piece.object, piece) : this.ofFile(piece)));
    const unseen = answers.find(({ blindSpot }) => blindSpot);
    if (unseen) return unseen;
    if (this.other.unchecked.includes(signature)) return blind('lacks what this signature reads');
    return answers.find(({ caveat }) => caveat) ?? CLEAR;
  }

  private ofObject(ref: ObjectRef, evidence: Evidence): Absence {
    const { other } = this;
    const where = ref.namespace ? ` of namespace ${ref.namespace}` : '';
    const twin = isEventKind(ref) ? null : other.reader.object(ref);
    if (twin) return this.ofField(twin, evidence);
    const [peer] = other.refs(ref, ref.namespace || undefined);
    if (!peer) return blind(`has no ${ref.kind} objects${where}`);
    if (isEventKind(ref)) return isExhaustive(other) ? CLEAR : blind(`has only some events${where}`);
    const name = `${ref.kind} ${ref.name}`;
    if (isExhaustive(other))
      return { blindSpot: null, caveat: this.areDifferentClusters ? null : `${name} no longer exists.` };
    // In another cluster nodes have other names, so any of them shows what the snapshot can tell.
    const standIn = this.areDifferentClusters && isKind(ref, KINDS.node) ? other.reader.object(peer) : null;
    if (standIn) return this.ofField(standIn, evidence);
    return blind(`${other.completion?.state === 'incomplete' ? 'is incomplete, and ' : ''}does not have ${name}`);
  }

  private ofField({ ref, source, body }: KubeObject, { object, field }: Evidence): Absence {
    const isPartial = this.other.pastes.includes(source);
    const name = `${ref.kind} ${ref.name}`;
    const [first, second, index] = field ?? [];
    if (object && first === 'status' && second === 'conditions' && index !== undefined) {
      const type = textAt(this.own.reader.object(object)?.body, first, second, index, 'type');
      const conditions = readConditions(body);
      const condition = conditionOf({ conditions }, type);
      if (!condition)
        return isPartial || conditions.length === 0 ? blind(`does not show the ${type} condition of ${name}`) : CLEAR;
      const [failing] = failingConditions({ conditions });
      if (conditionHealth(condition) === 'ok')
        return { blindSpot: null, caveat: failing ? `But ${name} has ${failing.type}=${failing.status}.` : null };
      const state = `${type}=${condition.status}`;
      return isPartial || !condition.message
        ? blind(`shows ${name} with ${state}, but not in full why`)
        : { blindSpot: null, caveat: `${name} still has ${state}.` };
    }
    const part = (field ?? []).slice(0, 2);
    const isShown = !isPartial || valueAt(body, ...part) !== undefined;
    return isShown ? CLEAR : blind(`does not show ${formatFieldPath(part)} of ${name}`);
  }

  private ofFile({ source, line }: Evidence): Absence {
    const { own, other } = this;
    if (ALERTS_PATH.test(source)) return other.held.includes('alerts') ? CLEAR : blind('has no alerts');
    const isPasted = own.pastes.includes(source);
    const origin = isPasted
      ? own.reader.pastedLines().find((pasted) => pasted.source === source && pasted.line === line)?.origin
      : own.reader.files().find((file) => file.source === source)?.origin;
    if (origin?.program) return this.ofLog(origin);
    if (isPasted) {
      const hasLogs = other.held.includes('pod-logs') && other.held.includes('journals') && isExhaustive(other);
      return hasLogs
        ? { blindSpot: null, caveat: 'It was quoted from a log that the paste does not name.' }
        : blind('may not have the log that the paste quotes');
    }
    const name = source.split('/').slice(-2).join('/');
    const isHeld = other.reader.files().some((file) => file.size > 0 && `/${file.source}`.endsWith(`/${name}`));
    return isHeld ? CLEAR : blind(`does not have ${name}`);
  }

  private ofLog(origin: LogOrigin): Absence {
    const { own, other } = this;
    this.logs ??= other.reader.files().flatMap(({ origin, size }) => (size > 0 ? (origin ?? []) : []));
    const same = this.logs.filter(
      ({ program, namespace, live }) =>
        live && program === origin.program && (!origin.namespace || namespace === origin.namespace),
    );
    const name = origin.program === 'journal' ? 'journal' : `${origin.program} log`;
    if (same.length === 0) return blind(`has no whole ${name}`);
    if (other.layout === 'insights' && own.layout !== 'insights') return blind(`has only an excerpt of the ${name}`);
    // No log can be fetched from a node that is down, and those of the other nodes say nothing about it.
    const node = this.areDifferentClusters ? '' : boundNode(own, origin);
    const isSeen = !node || same.some((log) => (log.pod && log.pod === origin.pod) || boundNode(other, log) === node);
    return isSeen ? CLEAR : blind(`has no ${name} of ${node}`);
  }
}

/** The node of a log that each node has one of; '' for a log that may be written anywhere. */
function boundNode({ reader }: CompareSide, { node, pod, namespace }: LogOrigin): string {
  if (node || !pod) return node ?? '';
  const body = reader.object(refTo(KINDS.pod, pod, namespace))?.body;
  const owners = listAt(body, 'metadata', 'ownerReferences').map((owner) => textAt(owner, 'kind'));
  return owners.includes('DaemonSet') || owners.includes('Node') ? textAt(body, 'spec', 'nodeName') : '';
}
