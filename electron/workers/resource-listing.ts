import type { Kind, KubeObject } from '#analyzer/manifests/refs.ts';
import { Fields } from '#analyzer/objects/fields.ts';
import { qualified, withNames } from '#analyzer/objects/names.ts';
import { choosePrinter } from '#analyzer/objects/printers/choose.ts';
import type { Printer } from '#analyzer/objects/printers/printer.ts';
import { definedKind, DEFINITION } from '#analyzer/objects/tables/definitions.ts';
import { withoutNodeCopies } from '#analyzer/snapshot/layout.ts';
import type { CollectionTime } from '#analyzer/snapshot/reader.ts';
import type { Rows } from '#db/cache/cache.ts';
import type { SnapshotData } from './snapshot-data.ts';

export function collectionTimeOf(data: SnapshotData): CollectionTime | null {
  return data.graph.cluster.collected;
}

/** What `oc get` would list, or only one namespace or some rows of it. One is parsed at a time, so that all are never in memory together. */
export function* listedObjects(
  data: SnapshotData,
  kind: Kind,
  collected: CollectionTime | null,
  only?: string | Rows,
): Generator<Fields> {
  const occurrences =
    typeof only === 'object' ? data.cache.occurrencesAt(kind, only) : data.cache.occurrences(kind, only);
  for (const occurrence of withoutNodeCopies(occurrences)) {
    const object = data.parse(occurrence);
    if (object) yield fieldsOf(object, collected);
  }
}

export function fieldsOf(object: KubeObject, collected: CollectionTime | null): Fields {
  // The moment that anchors an undated paste's ages says nothing about the age of a real timestamp.
  const knowsAges = object.partial || collected?.basis !== 'relative';
  return new Fields(object, knowsAges ? (collected?.at ?? null) : null);
}

export function printerOf(data: SnapshotData, kind: Kind, apiVersion: string): Printer {
  return choosePrinter(kind, apiVersion, () => {
    const usualName = qualified(withNames(kind).plural, kind);
    const ofGroup = data.cache.occurrences(DEFINITION).filter(({ name }) => name.endsWith(`.${kind.group}`));
    const usual = ofGroup.filter(({ name }) => name === usualName);
    for (const occurrence of [...usual, ...ofGroup]) {
      const definition = data.object(occurrence);
      const defined = definition && definedKind(definition);
      if (definition && defined?.kind === kind.kind && defined.group === kind.group) return definition;
    }
    return undefined;
  });
}
