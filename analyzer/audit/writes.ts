import { LiteralFilter } from '../logs/literal-filter.ts';
import { isPlatformNamespace } from '../manifests/refs.ts';
import { writerOf } from '../objects/managers.ts';
import type { AuditIndex, AuditWrite } from '../snapshot/audit-trail.ts';
import { decodeText, NEWLINE } from '../text/decode.ts';
import { earliest, latest } from '../text/time.ts';
import { AuditEvent, beginsAsAuditEvent } from './event.ts';

const VERBS = ['create', 'update', 'patch', 'delete', 'deletecollection'];
/** Requests that keep nothing, or nothing that anyone asks about. A token's name may be the token. */
const FLEETING =
  /^(?:leases|events|\w*reviews|\w*tokens|tokenrequests|bindings|imagestreamimports|processedtemplates)$/;
/** Controllers make and delete these all day. */
const CHURNING =
  /^(?:pods|replicasets|replicationcontrollers|controllerrevisions|endpoints|endpointslices|jobs|certificatesigningrequests|volumeattachments)$/;
const SUBRESOURCES = new Set(['', 'scale', 'eviction', 'approval', 'finalize']);
const OF_ONE_USER_AND_OBJECT = 10;
export const MOST_WRITES = 20_000;
const [SHORT, END] = [700_000, 8192];
const NO_NODES = new Set<string>();

const writeLines = new LiteralFilter(VERBS.slice(0, 4).flatMap((verb) => [`verb":"${verb}`, `verb": "${verb}`]));

/** Notes the times and the writes in whole lines of a log, counted from 1. Null unless it is an API audit log. */
export function indexAuditLog(bytes: Uint8Array): AuditIndex | null {
  if (!isAuditLog(bytes)) return null;
  const writes: AuditWrite[] = [];
  let [line, counted] = [1, 0];
  writeLines.forEachLine(bytes, (start, end) => {
    const event = AuditEvent.of(decodeText(bytes.subarray(start, end)));
    if (!event || !isWorthNoting(event)) return;
    for (; counted < start; line++) counted = bytes.indexOf(NEWLINE, counted) + 1;
    const { id, receivedAt: at, user, actingAs, agent, verb, target } = event;
    writes.push({ ...target, id, at, user, actingAs, tool: toolOf(agent), verb, line, earlier: 0 });
  });
  // A short log may have been put together by hand. A long one is in order, at least within each piece.
  const ends = (bytes.length < SHORT ? [bytes] : [bytes.subarray(0, END), bytes.subarray(-END)]).flatMap((part) =>
    [...decodeText(part).matchAll(/"stageTimestamp": ?"([^"]+)"/g)].map(([, time = '']) => Date.parse(time) || null),
  );
  return { from: earliest(ends), until: latest(ends), writes: writes, isCut: false };
}

/** The first line may have lost its beginning, or be the command that printed the rest. */
function isAuditLog(bytes: Uint8Array): boolean {
  const starts = [0, bytes.indexOf(NEWLINE) + 1];
  return starts.some((start) => beginsAsAuditEvent(decodeText(bytes.subarray(start, start + 2048))));
}

/** What people and their tools changed, and what anyone deleted. */
function isWorthNoting(event: AuditEvent): boolean {
  const { verb } = event;
  const isOwn = isMachinery(event.user, toolOf(event.agent));
  if (isOwn ? verb !== 'delete' : !VERBS.includes(verb)) return false;
  const { resource, subresource, name } = event.target;
  if (FLEETING.test(resource) || !SUBRESOURCES.has(subresource) || (isOwn && CHURNING.test(resource))) return false;
  const code = event.code ?? 0;
  const isDone = code >= 200 && code < 300 && !/[?&]dryRun=/.test(event.uri) && event.receivedAt > 0;
  return isDone && resource !== '' && (name !== '' || verb === 'deletecollection');
}

/** `oc` of `oc/4.18.0 (linux/amd64) kubernetes/a1b2c3d` */
function toolOf(agent: string): string {
  return /^[\w.-]{0,80}/.exec(agent)?.[0] ?? '';
}

export function isPerson(user: string): boolean {
  return user !== '' && !user.startsWith('system:');
}

/** Whether it is a part of the cluster, which only reacts. */
export function isMachinery(user: string, tool: string): boolean {
  if (/^(?:kube-|kubelet$)/.test(tool)) return true;
  const writer = writerOf(tool, NO_NODES);
  // An installation's operators act as this user too.
  if (user === 'system:admin') return writer === 'machinery';
  const [, namespace] = /^system:serviceaccount:([^:]+):/.exec(user) ?? [];
  return (namespace ? isPlatformNamespace(namespace) : user.startsWith('system:')) && writer !== 'client';
}

/** Joins the index of a later piece of a log, which begins on `firstLine`, to that of all before it. */
export function appendAuditIndex(before: AuditIndex | undefined, later: AuditIndex, firstLine: number): AuditIndex {
  const writes = before?.writes ?? [];
  for (const write of later.writes) writes.push({ ...write, line: write.line + firstLine - 1 });
  const joined = {
    from: earliest([before?.from ?? null, later.from]),
    until: latest([before?.until ?? null, later.until]),
    isCut: before?.isCut ?? false,
    writes,
  };
  return writes.length > 2 * MOST_WRITES ? { ...joined, ...thinned(writes, joined.isCut) } : joined;
}

/** Keeps a user's last writes to each object. If those are too many, people's go last, and of any the newest. */
export function thinned<Write extends AuditWrite>(all: Write[], wasCut: boolean): { writes: Write[]; isCut: boolean } {
  const runs = Map.groupBy(
    all.toSorted((a, b) => a.at - b.at),
    ({ user, resource, group, namespace, name }) => `${user} ${resource} ${group} ${namespace} ${name}`,
  );
  const last = [...runs.values()].flatMap((run) => {
    const dropped = run.splice(0, run.length - OF_ONE_USER_AND_OBJECT);
    const earlier = dropped.reduce((sum, write) => sum + write.earlier + 1, 0);
    return run.map((write, at) => (at === 0 && earlier > 0 ? { ...write, earlier: write.earlier + earlier } : write));
  });
  const weight = ({ user }: Write): number => Number(isPerson(user) || user === 'system:admin');
  const kept = last.sort((a, b) => weight(b) - weight(a) || b.at - a.at).slice(0, MOST_WRITES);
  return { writes: kept.sort((a, b) => a.at - b.at), isCut: wasCut || last.length > MOST_WRITES };
}
