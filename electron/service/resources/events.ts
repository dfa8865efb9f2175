import { eventFilterOf } from '../../../analyzer/graph/neighbours.ts';
import type { ObjectRef } from '../../../analyzer/manifests/refs.ts';
import { EVENT_KINDS, type ClusterEvent } from '../../../analyzer/objects/events.ts';
import { selectEvents } from '../../../analyzer/objects/tables/events.ts';
import { maskSecrets } from '../../../analyzer/redaction/mask.ts';
import type { Core } from '../core.ts';
import { keptTables } from './holdings.ts';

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
  const about = eventFilterOf(ref, (await core.snapshot(snapshotId)).graph);
  const tables = await keptTables(core, snapshotId, EVENT_KINDS);
  const events = selectEvents(tables, { about });
  return {
    events: events
      .slice(-MOST_SENT)
      .reverse()
      .map((event) => (revealSecrets ? event : { ...event, message: maskSecrets(event.message) })),
    total: events.length,
    // Events about what has no namespace are in `default`.
    collected: tables.some((table) => table.namespaces.values.includes(ref.namespace || 'default')),
  };
}
