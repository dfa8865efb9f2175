import type { PinSource } from '#analyzer/casework/citations.ts';
import { fieldAtLine } from '#analyzer/manifests/locate-field.ts';
import { refTo } from '#analyzer/manifests/refs.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';

export function pinSourceOf(data: SnapshotData): PinSource {
  return {
    findings: data.cache.document('analysis').findings,
    graph: data.graph,
    fieldAt(source, line) {
      for (const occurrence of data.cache.occurrencesBefore(source, line)) {
        const ref = refTo(occurrence, occurrence.name, occurrence.namespace);
        const text = data.textOf(occurrence);
        if (!data.object(ref) || line - occurrence.line >= text.split('\n').length) continue;
        const field = fieldAtLine(text, line - occurrence.line);
        // Its text may be a run of items, or a whole list.
        const within =
          occurrence.item === null ? [] : /^\s*[-[]/.test(text) ? [occurrence.item] : ['items', occurrence.item];
        if (within.every((step, at) => field[at] === step)) return { ref, field: field.slice(within.length) };
      }
      return null;
    },
  };
}
