import { expect, test } from 'vitest';
import { resourcePath } from '#electron/service/resource-path.ts';
import { openLibrary } from '../../support/library.ts';

test('what is prepared is kept in the cache, for another process too', async () => {
  const { api, home, importOne } = openLibrary();
  const { id } = await importOne(resourcePath('sample-case'));
  const { cache } = await openLibrary(home).core.snapshot(id);
  const kept = () => ['timeline', 'logCatalogue'].map((name) => cache.derived(JSON.stringify([name])) !== undefined);
  expect(kept()).toEqual([false, false]);
  await api.prepareViews(id);
  expect(kept()).toEqual([true, true]);
});

test('preparing a snapshot that is gone is no error', async () => {
  await expect(openLibrary().api.prepareViews('gone')).resolves.toBeUndefined();
});
