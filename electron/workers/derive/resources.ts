import type { Kind } from '#analyzer/manifests/refs.ts';
import type { DefinedKind } from '#analyzer/objects/api-resources.ts';
import { readEvent, subjectNameIn } from '#analyzer/objects/events.ts';
import { Coder, type Coded } from '#analyzer/objects/tables/coded.ts';
import { definedKind, DEFINITION } from '#analyzer/objects/tables/definitions.ts';
import { follow, parseRelaxedPath } from '#analyzer/objects/tables/jsonpath.ts';
import { buildTable, type ResourceTable } from '#analyzer/objects/tables/table.ts';
import type { Problem } from '#analyzer/snapshot/reader.ts';
import { detached } from '#analyzer/text/decode.ts';
import type { Rows } from '#db/cache/cache.ts';
import { collectionTimeOf, listedObjects, printerOf } from '../resource-listing.ts';
import type { SnapshotData } from '../snapshot-data.ts';

export interface KeptTable extends ResourceTable {
  /** The objects that could not be parsed, and so have no row. */
  problems: Problem[];
}

export interface EventIndex {
  /** By the name of a subject: its events' namespaces and names, as JSON, which loads much sooner than lists would. */
  bySubject: Map<string, string>;
  namespaces: Set<string>;
}

export const resourceDerivations = {
  /** Spares the page of one object the table of all events. */
  eventIndex(data: SnapshotData, kind: Kind): EventIndex {
    const occurrences = data.cache.occurrences(kind);
    const bySubject = new Map<string, [namespace: string, name: string][]>();
    for (const [occurrence, text] of data.textsOf(occurrences)) {
      const plain = text && occurrence.item === (text.startsWith('- ') ? 0 : null) ? subjectNameIn(text) : undefined;
      const event = plain ? null : data.parse(occurrence, text);
      const subject = plain ?? (event ? readEvent(event).about.name : '');
      if (!bySubject.has(subject)) bySubject.set(detached(subject), []);
      bySubject.get(subject)?.push([occurrence.namespace, occurrence.name]);
    }
    return {
      bySubject: new Map([...bySubject].map(([subject, events]) => [subject, JSON.stringify(events)])),
      namespaces: new Set(occurrences.map(({ namespace }) => namespace)),
    };
  },

  resourceTable(data: SnapshotData, kind: Kind, rows?: Rows): KeptTable {
    const collected = collectionTimeOf(data);
    const printer = printerOf(data, kind, data.cache.occurrencesAt(kind, { first: 0, count: 1 })[0]?.apiVersion ?? '');
    const table = buildTable(kind, printer, listedObjects(data, kind, collected, rows), collected?.at ?? null);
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
