import { isAnyKind, isKind, KINDS, type Kind, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { ALWAYS_KNOWN, apiResources, collectedTest, type ApiResource } from '#analyzer/objects/api-resources.ts';
import { EVENT_KINDS, type ClusterEvent } from '#analyzer/objects/events.ts';
import { KINDS_IN_ALL, PROJECT, resolveKind, type NamedKind } from '#analyzer/objects/names.ts';
import { selectEvents, type EventFilter } from '#analyzer/objects/tables/events.ts';
import type { JsonObject } from '#analyzer/text/json.ts';
import { unique } from '#analyzer/text/words.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';
import type { Core } from '../core.ts';
import { heldKind, heldKinds, keptTables } from '../resources/inventory.ts';
import {
  nameInFull,
  select,
  selectedObject,
  storedKind,
  type Selection,
  type SelectionOptions,
  type Target,
} from '../resources/selection.ts';

export type { Selection, SelectionOptions, Target };

interface FoundKind extends NamedKind {
  /** False for a kind of which the snapshot holds none. */
  namespaced: boolean;
  isCollected: boolean;
}

/** Objects as oc asks for them. They are the originals, unless masking is asked for. */
interface SelectionApi {
  /** By any name that `oc get` takes. Only `all` gives several. */
  findKinds(snapshotId: string, name: string): Promise<FoundKind[]>;
  apiResources(snapshotId: string): Promise<ApiResource[]>;
  select(snapshotId: string, target: Target, options: SelectionOptions & { mask?: boolean }): Promise<Selection>;
  readObjects(snapshotId: string, refs: ObjectRef[]): Promise<JsonObject[]>;
  /** It parses no object. */
  listRefs(snapshotId: string, kind: Kind, namespace?: string): Promise<ObjectRef[]>;
  /** For a node, or what is named after one, as the window shows it. Any other name stays as it is. */
  nameInFull(snapshotId: string, kind: Kind, name: string): Promise<string>;
  /** Those that it holds, or holds objects of. */
  listNamespaces(snapshotId: string): Promise<string[]>;
  /** For a kind of which the snapshot holds none there: null if it shows that there were none. */
  describeGap(
    snapshotId: string,
    kind: NamedKind & { isCollected: boolean },
    namespace?: string,
  ): Promise<string | null>;
  /** The oldest first. Null if the snapshot holds no events. */
  listEvents(snapshotId: string, filter: EventFilter): Promise<{ events: ClusterEvent[]; now: number | null } | null>;
}

export function selectionApi(core: Core): SelectionApi {
  const resourceLists = new WeakMap<SnapshotData, ApiResource[]>();
  const collectedIn = (data: SnapshotData): ((kind: NamedKind) => boolean) =>
    collectedTest(
      heldKinds(data),
      data.files().map(({ source }) => source),
    );

  const namespacesOf = ({ graph, cache }: SnapshotData): string[] =>
    graph.once('all namespaces', () =>
      unique([...graph.refs(KINDS.namespace).map(({ name }) => name), ...cache.namespaces()]),
    );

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
      const own = heldKind(data, storedKind(data, kind));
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
      // Loaded on demand, since a pipe needs none of it.
      return options.mask ? (await import('../resources/masked-selection.ts')).masked(selection) : selection;
    },

    async readObjects(id, refs) {
      const data = await core.snapshot(id);
      return refs.map((ref) => selectedObject(data, ref).body);
    },

    async listRefs(id, kind, namespace) {
      const data = await core.snapshot(id);
      return data.refs(storedKind(data, kind), namespace);
    },

    nameInFull: async (id, kind, name) => nameInFull(await core.snapshot(id), kind, name),

    listNamespaces: async (id) => namespacesOf(await core.snapshot(id)),

    async describeGap(id, kind, namespace) {
      const data = await core.snapshot(id);
      if (namespace && !namespacesOf(data).includes(namespace))
        return `This snapshot holds nothing of namespace ${namespace}.`;
      const isShown = namespace
        ? data.graph.holdsAll(storedKind(data, kind), namespace)
        : kind.isCollected && !isAnyKind(kind, ...ALWAYS_KNOWN);
      return isShown
        ? null
        : `This snapshot does not show whether ${namespace ? `namespace ${namespace}` : 'the cluster'} had any ${kind.plural}.`;
    },

    async listEvents(id, filter) {
      const tables = await keptTables(core, id, EVENT_KINDS);
      return tables[0] ? { events: selectEvents(tables, filter), now: tables[0].now } : null;
    },
  };
}
