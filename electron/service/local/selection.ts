import { isKind, type Kind, type ObjectRef } from '../../../analyzer/manifests/refs.ts';
import { apiResources, collectedTest, type ApiResource } from '../../../analyzer/objects/api-resources.ts';
import { EVENT_KINDS, type ClusterEvent } from '../../../analyzer/objects/events.ts';
import { KINDS_IN_ALL, PROJECT, resolveKind, type NamedKind } from '../../../analyzer/objects/names.ts';
import { selectEvents, type EventFilter } from '../../../analyzer/objects/tables/events.ts';
import { maskObject } from '../../../analyzer/redaction/mask-object.ts';
import { textMapAt, type JsonObject } from '../../../analyzer/text/json.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { heldKind, heldKinds, keptTables } from '../resources/holdings.ts';
import { maskedCell } from '../resources/page.ts';
import {
  select,
  selectedObject,
  storedKind,
  type Selection,
  type SelectionOptions,
  type Target,
} from '../resources/selection.ts';

export type { Selection, SelectionOptions, Target };

export interface FoundKind extends NamedKind {
  /** False for a kind of which the snapshot holds none. */
  namespaced: boolean;
  isCollected: boolean;
}

/** Objects as oc asks for them. They are the originals, unless masking is asked for. */
export interface SelectionApi {
  /** By any name that `oc get` takes. Only `all` gives several. */
  findKinds(snapshotId: string, name: string): Promise<FoundKind[]>;
  apiResources(snapshotId: string): Promise<ApiResource[]>;
  select(snapshotId: string, target: Target, options: SelectionOptions & { mask?: boolean }): Promise<Selection>;
  readObjects(snapshotId: string, refs: ObjectRef[]): Promise<JsonObject[]>;
  /** It parses no object. */
  listRefs(snapshotId: string, kind: Kind, namespace?: string): Promise<ObjectRef[]>;
  /** Whether the snapshot holds some of that kind in the namespace, or shows that there were none. */
  wasCollectedIn(snapshotId: string, kind: Kind, namespace: string): Promise<boolean>;
  /** The oldest first. Null if the snapshot holds no events. */
  listEvents(snapshotId: string, filter: EventFilter): Promise<{ events: ClusterEvent[]; now: number | null } | null>;
}

export function selectionApi(core: Core): SelectionApi {
  const resourceLists = new WeakMap<SnapshotData, ApiResource[]>();
  const collectedIn = (data: SnapshotData): ((kind: NamedKind) => boolean) =>
    collectedTest(data.files().map(({ source }) => source));

  return {
    async findKinds(id, name) {
      const data = await core.snapshot(id);
      if (name === 'all')
        return KINDS_IN_ALL.filter((kind) => heldKind(data, kind)).map((kind) => ({
          ...kind,
          namespaced: true,
          isCollected: true,
        }));
      const held = [...heldKinds(data), PROJECT];
      const plain = resolveKind(name, held);
      // Definitions are large, so they are read only for a name that nothing else explains.
      const isSettled = plain && held.some((other) => isKind(other, plain));
      const kind = isSettled ? plain : resolveKind(name, held, await core.derive(id, 'definedKinds'));
      if (!kind) return [];
      const own = heldKind(data, kind);
      return [{ ...kind, namespaced: own?.namespaced ?? false, isCollected: Boolean(own) || collectedIn(data)(kind) }];
    },

    async apiResources(id) {
      const [data, defined] = [await core.snapshot(id), await core.derive(id, 'definedKinds')];
      const held = (): Parameters<typeof apiResources>[0] =>
        heldKinds(data).map((kind) => ({ ...kind, versions: data.cache.versionsOf(kind) }));
      const resources = resourceLists.get(data) ?? apiResources(held(), defined, collectedIn(data));
      resourceLists.set(data, resources);
      return resources;
    },

    async select(id, target, options) {
      const selection = await select(core, id, target, options);
      return options.mask ? masked(selection) : selection;
    },

    async readObjects(id, refs) {
      const data = await core.snapshot(id);
      return refs.map((ref) => selectedObject(data, ref).body);
    },

    async listRefs(id, kind, namespace) {
      const data = await core.snapshot(id);
      return data.refs(storedKind(data, kind), namespace);
    },

    async wasCollectedIn(id, kind, namespace) {
      const { graph } = await core.snapshot(id);
      return graph.holdsAll(kind, namespace) || graph.refs(kind, namespace).length > 0;
    },

    async listEvents(id, filter) {
      const tables = await keptTables(core, id, EVENT_KINDS);
      return tables[0] ? { events: selectEvents(tables, filter), now: tables[0].now } : null;
    },
  };
}

/** Whole objects are masked before a path picks from them, since a value alone does not show that it is secret. */
function masked(selection: Selection): Selection {
  const { table, bodies } = selection;
  const columns = table.columns.map((column) => ({
    ...column,
    cells: { ...column.cells, values: column.cells.values.map((cell) => maskedCell(column.title, cell)) },
  }));
  const labels = table.labels.values.map((values) => textMapAt(maskObject(values)));
  return {
    ...selection,
    table: { ...table, columns, labels: { ...table.labels, values: labels } },
    bodies: bodies.map(maskObject),
  };
}
