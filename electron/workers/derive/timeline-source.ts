import type { Kind, KubeObject } from '#analyzer/manifests/refs.ts';
import { decodeText } from '#analyzer/text/decode.ts';
import type { TimelineSource } from '#analyzer/timeline/source.ts';
import type { SnapshotData } from '../snapshot-data.ts';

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
  for (const [occurrence, text] of data.textsOf(data.cache.occurrences(kind))) {
    const object = text === null || mayMatter(text) ? data.parse(occurrence, text) : null;
    if (object) yield object;
  }
}
