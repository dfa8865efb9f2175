import type { Kind } from '../../../analyzer/manifests/refs.ts';
import { isEventKind } from '../../../analyzer/objects/events.ts';
import type { NamedKind } from '../../../analyzer/objects/names.ts';
import { Coder, type Coded } from '../../../analyzer/objects/tables/coded.ts';
import { definedKind, DEFINITION } from '../../../analyzer/objects/tables/definitions.ts';
import { follow, parseRelaxedPath } from '../../../analyzer/objects/tables/jsonpath.ts';
import { buildTable, type ResourceTable } from '../../../analyzer/objects/tables/table.ts';
import type { Problem } from '../../../analyzer/snapshot/reader.ts';
import { collectionTimeOf, listedObjects, printerOf } from '../resource-listing.ts';
import type { SnapshotData } from '../snapshot-data.ts';

export interface KeptTable extends ResourceTable {
  /** The objects that could not be parsed, and so have no row. */
  problems: Problem[];
}

const OWNERS_FIELD = /(?<!f:)ownerReferences/;
const KIND_FIELD = /\bkind"?\s*:\s*["']?(\w+)/g;

export const resourceDerivations = {
  resourceTable(data: SnapshotData, kind: Kind): KeptTable {
    const collected = collectionTimeOf(data);
    const printer = printerOf(data, kind, data.cache.sightings(kind)[0]?.apiVersion ?? '');
    const table = buildTable(kind, printer, listedObjects(data, kind, collected), collected?.at ?? null);
    return { ...table, problems: [...data.parseProblems.values()] };
  },

  /** The first value at a JSONPath, for each row of the kind's table. */
  resourceField(data: SnapshotData, kind: Kind, path: string): Coded<unknown> {
    const [steps, coder] = [parseRelaxedPath(path), new Coder<unknown>()];
    for (const { body } of listedObjects(data, kind, null)) coder.add(follow(steps, body)[0]);
    return coder.coded;
  },

  definedKinds: (data: SnapshotData): NamedKind[] => data.objects(DEFINITION).map(definedKind),

  /** For each kind, the kinds that may own some of its objects. It is read off the text, and errs towards more. */
  possibleOwners(data: SnapshotData): { kind: Kind; ownerKinds: string[] }[] {
    return data.cache
      .kinds()
      .filter((kind) => !isEventKind(kind))
      .map(({ group, kind }) => {
        const ownerKinds = new Set<string>();
        const note = (text: string): false => {
          const start = text.search(OWNERS_FIELD);
          if (start >= 0) for (const [, name = ''] of text.slice(start).matchAll(KIND_FIELD)) ownerKinds.add(name);
          return false;
        };
        for (const pasted of data.siftedObjects({ group, kind }, note)) note(JSON.stringify(pasted.body));
        return { kind: { group, kind }, ownerKinds: [...ownerKinds] };
      });
  },
};
