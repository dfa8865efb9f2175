import type { PinSource } from '../../../analyzer/casework/citations.ts';
import { fieldAtLine } from '../../../analyzer/manifests/locate-field.ts';
import { refTo } from '../../../analyzer/manifests/refs.ts';
import type { SnapshotData } from '../../workers/snapshot-data.ts';

export function pinSourceOf(data: SnapshotData): PinSource {
  return {
    findings: data.cache.document('analysis').findings,
    graph: data.graph,
    fieldAt(source, line) {
      for (const sighting of data.cache.sightingsBefore(source, line)) {
        const ref = refTo(sighting, sighting.name, sighting.namespace);
        const text = data.textOf(sighting);
        if (!data.object(ref) || line - sighting.line >= text.split('\n').length) continue;
        const field = fieldAtLine(text, line - sighting.line);
        // Its text may be a run of items, or a whole list.
        const within = sighting.item === null ? [] : /^\s*[-[]/.test(text) ? [sighting.item] : ['items', sighting.item];
        if (within.every((step, at) => field[at] === step)) return { ref, field: field.slice(within.length) };
      }
      return null;
    },
  };
}
