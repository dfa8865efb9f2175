import type { Kind } from '../../../analyzer/manifests/refs.ts';
import type { DefinedKind } from '../../../analyzer/objects/api-resources.ts';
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

  definedKinds: (data: SnapshotData): DefinedKind[] => data.objects(DEFINITION).map(definedKind),
};
