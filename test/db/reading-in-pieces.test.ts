import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOf, toYaml } from '../support/cluster.ts';
import { openLibrary } from '../support/library.ts';

const CONFIG_MAP = { group: '', kind: 'ConfigMap' };
const configMap = (at: number) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  data: { text: `${at}é`.repeat(1500) },
  // Namespaces of unequal size, one of them nameless, in another order than the file's.
  metadata: { name: `map-${at}`, ...(at % 50 === 0 ? {} : { namespace: `space-${(at * at) % 17}` }) },
});

const { importFiles, core } = openLibrary();
const { id } = await importFiles({
  'large.yaml': toYaml(listOf(Array.from({ length: 500 }, (_, at) => configMap(at)))),
  'small.yaml': toYaml(configMap(501)),
});
const data = await core.snapshot(id);

test.each([1, 40, 501, 10_000])('runs of %i occurrences add up to the whole kind, in its order', (size) => {
  const runs = [...data.cache.occurrencesInRuns(CONFIG_MAP, size)];
  expect(runs.flat()).toHaveLength(501);
  expect(runs.flat()).toEqual(data.cache.occurrences(CONFIG_MAP));
  expect(runs.length > 1).toBe(size < 501);
});

test('filtering sees the whole text of each object, also where a block ends in it', () => {
  const seen = [];
  const filtered = data.filteredObjects(CONFIG_MAP, (text) => seen.push(text) > 0);
  expect(filtered).toEqual(data.objects(CONFIG_MAP));
  expect(new Set(seen)).toEqual(
    new Set(data.cache.occurrences(CONFIG_MAP).map((occurrence) => data.textOf(occurrence))),
  );
});

test('a borrowed range is the range that is read, in any order of asking', async () => {
  const { storeId, content, size } = data.cache.file('large.yaml');
  const store = data.store(storeId);
  const edges = store.spans(content).map(({ start }) => start);
  expect(edges.length).toBeGreaterThan(2);
  const place = fc.oneof(fc.nat(size), fc.constantFrom(...edges, size));
  await fc.assert(
    fc.property(place, place, (a, b) => {
      const range = [content, Math.min(a, b), Math.max(a, b)];
      return Buffer.compare(store.borrowRange(...range), store.read(...range)) === 0;
    }),
    { seed: 8 },
  );
});
