import type { ObjectIndex } from '../graph/object-index.ts';
import { KINDS, pluralOf, refKey, refTo, type ObjectRef } from '../manifests/refs.ts';
import type { Change } from '../objects/changes.ts';
import { describeManager } from '../objects/managers.ts';
import { KNOWN_KINDS, qualified, withNames } from '../objects/names.ts';
import type { AuditIndex, AuditLog, AuditTrail } from '../snapshot/audit-trail.ts';
import { earliest, formatTime, latest, SECOND } from '../text/time.ts';
import { compareText, counted } from '../text/words.ts';
import type { AuditFilter } from './query.ts';
import { describeUser } from './request.ts';
import { isMachinery, thinned } from './writes.ts';

/** Who did what to an object, and the line that says so. */
export interface Act {
  /** Its kind is the resource's name if that is not known. Its name is '' if all of a kind were deleted at once. */
  ref: ObjectRef;
  action: 'created' | 'edited' | 'scaled' | 'approved' | 'evicted' | 'deleted';
  at: number;
  user: string;
  tool: string;
  /** Whether it is a part of the cluster, which only reacts. */
  isMachinery: boolean;
  /** How many more by that user came before it. */
  earlier: number;
  source: string;
  line: number;
}

export const COLLECT_AUDIT_LOGS = 'oc adm must-gather -- /usr/bin/gather_audit_logs';

export const NO_ACTS = 'No person or tool changed it in';

const BY_SUBRESOURCE: Record<string, Act['action']> = { scale: 'scaled', approval: 'approved', eviction: 'evicted' };
/** An object records its writes to the second, and admission may take a few. */
const SAME_WRITE = 5 * SECOND;

/** A request to an aggregated API is in two servers' logs, some milliseconds apart, and a log may be there twice. */
export function trailOf(indexes: (AuditIndex & { source: string })[]): AuditTrail {
  const all = indexes.flatMap(({ writes, source }) => writes.map((write) => ({ ...write, source })));
  const distinct = [...new Map(all.reverse().map((write) => [write.id, write])).values()];
  return {
    logs: indexes
      .map(({ source, from, until }) => ({ source, from, until }))
      .sort((a, b) => compareText(a.source, b.source)),
    ...thinned(
      distinct,
      indexes.some(({ isCut }) => isCut),
    ),
  };
}

export function auditTrailOf(index: ObjectIndex): AuditTrail {
  return index.once('audit trail', () => index.reader.auditTrail?.() ?? { logs: [], writes: [], isCut: false });
}

/** Oldest first. */
export function allActs(index: ObjectIndex): Act[] {
  return index.once('acts', () => {
    const known = [...KNOWN_KINDS, ...[...Object.values(KINDS), ...index.kinds()].map(withNames)];
    const kinds = new Map(known.map((kind) => [`${kind.plural}.${kind.group}`, kind.kind]));
    return auditTrailOf(index).writes.map((write): Act => {
      const { resource, subresource, group, namespace, name, verb, at, tool, earlier, source, line } = write;
      const isNamespace = resource === 'namespaces' || group === 'project.openshift.io';
      const kind = { group, kind: kinds.get(`${resource}.${group}`) ?? resource };
      const plainAction = verb === 'create' ? 'created' : verb.startsWith('delete') ? 'deleted' : 'edited';
      return {
        ref: isNamespace ? refTo(KINDS.namespace, name) : refTo(kind, name, namespace),
        action: BY_SUBRESOURCE[subresource] ?? plainAction,
        user: describeUser(write),
        isMachinery: isMachinery(write.user, tool),
        ...{ at, tool, earlier, source, line },
      };
    });
  });
}

/** Oldest first. The object need not exist any more. */
export function actsOn(ref: ObjectRef, index: ObjectIndex): Act[] {
  return (
    index.once('acts by object', () => Map.groupBy(allActs(index), (act) => refKey(act.ref))).get(refKey(ref)) ?? []
  );
}

/** The request behind a change that the object itself records. */
export function actBehind({ object, at, isCreation }: Change, index: ObjectIndex): Act | undefined {
  const distance = (act: Act): number => Math.abs(act.at - at - SECOND / 2);
  const near = actsOn(object.ref, index).filter((act) => act.action !== 'deleted' && distance(act) <= SAME_WRITE);
  const isOfItsSort = (act: Act): number => Number((act.action === 'created') === isCreation);
  return near.sort((a, b) => isOfItsSort(b) - isOfItsSort(a) || distance(a) - distance(b))[0];
}

/** The deletion of an object that is not in the snapshot, unless it was made again before collection. */
export function deletionOf(ref: ObjectRef, index: ObjectIndex): Act | undefined {
  const last = actsOn(ref, index).findLast(({ at }) => isBeforeCollection(at, index));
  return last?.action === 'deleted' && index.presence(ref) !== 'present' ? last : undefined;
}

/** Audit logs are mostly collected later than the objects. Only a recorded time tells what came after those. */
export function isBeforeCollection(at: number, { cluster: { collected } }: ObjectIndex): boolean {
  return !collected || !['recorded', 'chosen'].includes(collected.basis) || at <= collected.at;
}

export function requestsAbout(ref: ObjectRef): AuditFilter {
  return {
    resource: qualified(pluralOf(ref.kind), ref),
    name: ref.name,
    ...(ref.namespace && { namespace: ref.namespace }),
  };
}

/** "deleted by dev-2 with oc" */
export function describeAct({ action, user, tool }: Act): string {
  return `${action} by ${user}${tool && tool !== 'Go-http-client' ? ` with ${describeManager(tool)}` : ''}`;
}

/** "3 audit logs, from 2 Jan 2027 07:47 UTC to 2 Jan 2027 08:02 UTC" */
export function describeLogs(logs: AuditLog[], timeText = formatTime): string {
  const [from, until] = [earliest(logs.map((log) => log.from)), latest(logs.map((log) => log.until))];
  const span = from === null || until === null ? '' : `, from ${timeText(from)} to ${timeText(until)}`;
  return counted(logs.length, 'audit log') + span;
}
