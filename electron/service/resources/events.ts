import { eventSubjectsOf } from '#analyzer/graph/neighbours.ts';
import { refTo, type Kind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { EVENT_KINDS, isAbout, type ClusterEvent } from '#analyzer/objects/events.ts';
import { selectEvents } from '#analyzer/objects/tables/events.ts';
import { buildTable } from '#analyzer/objects/tables/table.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import { compareText, unique } from '#analyzer/text/words.ts';
import type { EventIndex } from '../../workers/derive/resources.ts';
import { collectionTimeOf, fieldsOf, printerOf } from '../../workers/resource-listing.ts';
import type { Core } from '../core.ts';
import { heldKind } from './inventory.ts';

export interface ObjectEvents {
  /** The newest first. */
  events: ClusterEvent[];
  total: number;
  /** False if the snapshot has no events from where this object's would be. */
  collected: boolean;
}

const MOST_SENT = 500;

export async function objectEvents(
  core: Core,
  snapshotId: string,
  ref: ObjectRef,
  revealSecrets: boolean,
): Promise<ObjectEvents> {
  const data = await core.snapshot(snapshotId);
  const [subjects, collected] = [eventSubjectsOf(ref, data.graph), collectionTimeOf(data)];
  const indexes = await eventIndexes(core, snapshotId);
  const tables = indexes.map(({ kind, bySubject }) => {
    const objects = unique(subjects.map(({ name }) => name))
      .flatMap((name) => JSON.parse(bySubject.get(name) ?? '[]') as [string, string][])
      .sort((a, b) => compareText(a[0], b[0]) || compareText(a[1], b[1]))
      .flatMap(([namespace, name]) => data.object(refTo(kind, name, namespace)) ?? []);
    const fields = objects.map((object) => fieldsOf(object, collected));
    return buildTable(kind, printerOf(data, kind, ''), fields, collected?.at ?? null);
  });
  const events = selectEvents(tables, { about: (subject) => subjects.some((own) => isAbout(subject, own)) });
  return {
    events: events
      .slice(-MOST_SENT)
      .reverse()
      .map((event) => (revealSecrets ? event : { ...event, message: maskSecrets(event.message) })),
    total: events.length,
    // Events about what has no namespace are in `default`.
    collected: indexes.some(({ namespaces }) => namespaces.has(ref.namespace || 'default')),
  };
}

export async function eventIndexes(core: Core, snapshotId: string): Promise<(EventIndex & { kind: Kind })[]> {
  const data = await core.snapshot(snapshotId);
  const kinds = EVENT_KINDS.filter((kind) => heldKind(data, kind)).map(({ group, kind }) => ({ group, kind }));
  return Promise.all(kinds.map(async (kind) => ({ ...(await core.derive(snapshotId, 'eventIndex', kind)), kind })));
}
