import { readConditions, type Condition } from '../../analyzer/cluster/conditions.ts';
import { describeRef, type KubeObject, type ObjectRef } from '../../analyzer/cluster/objects.ts';
import { logsOf, relationsOf, type Relation } from '../../analyzer/cluster/related.ts';
import type { DiffRow } from '../../analyzer/diff/line-diff.ts';
import { diffObjects, withoutManagedFields, type ObjectDiffOptions } from '../../analyzer/diff/object-diff.ts';
import { formatYaml } from '../../analyzer/manifests/yaml.ts';
import { maskObject } from '../../analyzer/redaction/mask-object.ts';
import type { SnapshotData } from '../workers/snapshot-data.ts';
import type { Core } from './core.ts';

export interface ObjectDetail {
  source: string;
  /** Set if it was put together from pasted output, and has only the fields shown there. */
  pasted: boolean;
  conditions: Condition[];
  /** `held` is false for an object that is named but is not in the snapshot. */
  relations: (Relation & { held: boolean })[];
  logs: { label: string; source: string }[];
  /** Without `managedFields`. */
  yaml: string;
}

export interface ObjectApi {
  objectDetail(snapshotId: string, ref: ObjectRef, revealSecrets: boolean): Promise<ObjectDetail>;
  diffObjects(snapshotId: string, a: ObjectRef, b: ObjectRef, options: ObjectDiffOptions): Promise<DiffRow[]>;
}

export function objectApi(core: Core): ObjectApi {
  return {
    async objectDetail(snapshotId, ref, revealSecrets) {
      const data = await core.snapshot(snapshotId);
      const object = required(data, ref);
      const body = withoutManagedFields(object.body);
      const shown = revealSecrets ? body : maskObject(body);
      const relations = relationsOf(object, data.cache.document('analysis').cluster, data, data.cache.kinds());
      return {
        source: object.source,
        pasted: data.pastedField(ref, []) !== null,
        conditions: readConditions(shown),
        relations: relations.map((relation) => ({
          ...relation,
          held: data.cache.sighting(relation.ref) !== undefined,
        })),
        logs: logsOf(ref, relations, data),
        yaml: formatYaml(shown),
      };
    },

    async diffObjects(snapshotId, a, b, options) {
      const data = await core.snapshot(snapshotId);
      return diffObjects(required(data, a).body, required(data, b).body, options);
    },
  };
}

function required(data: SnapshotData, ref: ObjectRef): KubeObject {
  const object = data.object(ref);
  if (object) return object;
  throw new Error(data.problemWith(ref)?.message ?? `${describeRef(ref)} is not in this snapshot.`);
}
