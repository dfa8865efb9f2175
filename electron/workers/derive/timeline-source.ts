import { parseSighting } from '../../../analyzer/manifests/index-manifest.ts';
import { refTo, type Kind, type KubeObject } from '../../../analyzer/manifests/refs.ts';
import { ParseError } from '../../../analyzer/manifests/yaml.ts';
import { decodeText } from '../../../analyzer/text/decode.ts';
import type { TimelineSource } from '../../../analyzer/timeline/source.ts';
import type { CachedSighting } from '../../../db/cache/cache.ts';
import type { SnapshotData } from '../snapshot-data.ts';

/** As `oc` writes the list. It is half of an event's text, and parsing is what takes the time. */
const MANAGED_FIELDS = /^( +)managedFields:\n(?:\1[- ] .*\n)+/m;

export function timelineSourceOf(data: SnapshotData): TimelineSource {
  return {
    reader: data,
    graph: data.graph,
    pastes: new Set(data.cache.document('description').pastes),
    leanObjects: (kind, mayMatter) => leanObjects(data, kind, mayMatter),
    readStart(source, bytes) {
      const file = data.cache.file(source);
      return file && file.content !== null ? decodeText(data.store(file.storeId).read(file.content, 0, bytes)) : '';
    },
  };
}

/** Without a test, all of them. One pass in the order of storing both tests and parses, so each block is expanded once. */
export function* leanObjects(
  data: SnapshotData,
  kind: Kind,
  mayMatter: (text: string) => boolean = () => true,
): Generator<KubeObject> {
  for (const [sighting, text] of data.textsOf(data.cache.sightings(kind))) {
    const object = text === null || mayMatter(text) ? objectOf(data, sighting, text) : null;
    if (object) yield object;
  }
}

/** Null if it cannot be parsed. */
function objectOf(data: SnapshotData, sighting: CachedSighting, text: string | null): KubeObject | null {
  const ref = refTo(sighting, sighting.name, sighting.namespace);
  if (text === null) return data.object(ref);
  // In other kinds, such as a ConfigMap, the list may be part of a value.
  const lean = sighting.kind === 'Event' || sighting.kind === 'Pod' ? text.replace(MANAGED_FIELDS, '') : text;
  try {
    return { ref, source: sighting.source, body: parseSighting(lean, sighting) };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return data.object(ref);
  }
}
