import { decodeText } from '../../analyzer/text/decode.ts';
import type { CachedSighting } from '../../db/cache/cache.ts';
import type { Store } from '../../db/store/store.ts';

const WINDOW = 1 << 20;

/** The sightings whose text passes a test, in their given order. Neighbours in a file share one read. */
export function siftSightings(
  sightings: CachedSighting[],
  storeOf: (id: string) => Store,
  test: (text: string) => boolean,
): CachedSighting[] {
  const passed = new Set(sightings.filter(({ pasted }) => pasted));
  // In the order of storing, so that each block is expanded once.
  const stored = sightings.filter(({ pasted }) => !pasted).sort((a, b) => a.content - b.content || a.start - b.start);
  for (const ofFile of Map.groupBy(stored, ({ source }) => source).values()) {
    let [bytes, offset]: [Uint8Array, number] = [new Uint8Array(), 0];
    for (const sighting of ofFile) {
      const { storeId, content, start, end } = sighting;
      if (end > offset + bytes.length) {
        [bytes, offset] = [storeOf(storeId).read(content, start, Math.max(end, start + WINDOW)), start];
      }
      if (test(decodeText(bytes.subarray(start - offset, end - offset)))) passed.add(sighting);
    }
  }
  return sightings.filter((sighting) => passed.has(sighting));
}
