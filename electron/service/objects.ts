import type { DiffRow } from '#analyzer/diff/line-diff.ts';
import { diffObjects, withoutManagedFields, type ObjectDiffOptions } from '#analyzer/diff/object-diff.ts';
import { logsAbout, logsWrittenBy, type RelatedLog, type WrittenLog } from '#analyzer/graph/logs.ts';
import { neighbourhoodOf, type NeighbourGroup } from '#analyzer/graph/neighbourhood.ts';
import { neighboursOf, type Neighbour } from '#analyzer/graph/neighbours.ts';
import { isKind, KINDS, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { formatYaml } from '#analyzer/manifests/yaml.ts';
import { readConditions, type Condition, type Health } from '#analyzer/objects/conditions.ts';
import { readContainers, type Container } from '#analyzer/objects/containers.ts';
import { fieldSectionsOf, type FieldSection } from '#analyzer/objects/own-fields.ts';
import { standingOf } from '#analyzer/objects/standing.ts';
import { factsOf, type Fact } from '#analyzer/objects/tables/facts.ts';
import { maskObject } from '#analyzer/redaction/mask-object.ts';
import { listAt, textAt, textMapAt } from '#analyzer/text/json.ts';
import { fieldsOf, printerOf } from '../workers/resource-listing.ts';
import type { Core } from './core.ts';
import { requiredObject } from './resources/inventory.ts';

export interface ObjectDetail {
  source: string;
  /** Where it begins in that file. */
  line: number;
  /** Set if it was put together from pasted output, and has only the fields shown there. */
  pasted: boolean;
  /** False if nothing tells how long before collection its times were. They are real dates then. */
  hasAges: boolean;
  health: Health;
  facts: Fact[];
  labels: Record<string, string>;
  annotations: Record<string, string>;
  conditions: Condition[];
  containers: Container[];
  /** Its spec, status and the like. */
  sections: FieldSection[];
  podLogs: WrittenLog[];
  relations: Neighbour[];
  logs: RelatedLog[];
  hasManagedFields: boolean;
  yaml: string;
}

export interface ObjectApi {
  objectDetail(
    snapshotId: string,
    ref: ObjectRef,
    revealSecrets: boolean,
    withManagedFields?: boolean,
  ): Promise<ObjectDetail>;
  objectNeighbours(snapshotId: string, ref: ObjectRef): Promise<NeighbourGroup[]>;
  diffObjects(snapshotId: string, a: ObjectRef, b: ObjectRef, options: ObjectDiffOptions): Promise<DiffRow[]>;
}

export function objectApi(core: Core): ObjectApi {
  return {
    async objectDetail(snapshotId, ref, revealSecrets, withManagedFields = false) {
      const data = await core.snapshot(snapshotId);
      const object = requiredObject(data, ref);
      const body = withManagedFields ? object.body : withoutManagedFields(object.body);
      const shown = revealSecrets ? body : maskObject(body);
      const { graph } = data;
      const fields = fieldsOf({ ...object, body: shown }, graph.cluster.collected);
      const printer = printerOf(data, ref, textAt(body, 'apiVersion'));
      const isPod = isKind(ref, KINDS.pod);
      return {
        source: object.source,
        line: data.cache.occurrence(ref)?.line ?? 1,
        pasted: data.pastedField(ref, []) !== null,
        hasAges: fields.now !== null,
        health: standingOf(object, fields.now).health,
        facts: factsOf(fields, printer),
        labels: textMapAt(shown, 'metadata', 'labels'),
        annotations: textMapAt(shown, 'metadata', 'annotations'),
        conditions: readConditions(shown),
        containers: isPod ? readContainers(shown) : [],
        sections: fieldSectionsOf(shown),
        podLogs: isPod ? logsWrittenBy(ref, graph) : [],
        relations: neighboursOf(ref, graph),
        logs: logsAbout(ref, graph),
        hasManagedFields: listAt(object.body, 'metadata', 'managedFields').length > 0,
        yaml: formatYaml(shown),
      };
    },

    async objectNeighbours(snapshotId, ref) {
      const data = await core.snapshot(snapshotId);
      return neighbourhoodOf(requiredObject(data, ref), data.graph);
    },

    async diffObjects(snapshotId, a, b, options) {
      const data = await core.snapshot(snapshotId);
      return diffObjects(requiredObject(data, a).body, requiredObject(data, b).body, options);
    },
  };
}
