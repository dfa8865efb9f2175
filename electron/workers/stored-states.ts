import type { LogScanner } from '../../analyzer/logs/scan.ts';
import { findStates, type FileFacts, type Part } from '../../analyzer/snapshot/states.ts';
import { Store } from '../../db/store/store.ts';
import { indexStoredFile } from './file-index.ts';
import { surveyPastes } from './pastes.ts';

/** Tells apart the cluster states of a store that no library describes any more, as its import did. */
export function statesOfStore(storePath: string, scanner: LogScanner): Part[][] {
  const store = new Store(storePath).lockedUntilClosed();
  try {
    const roots = store.roots();
    const pastes = new Set(roots.flatMap(({ path, layout }) => (layout === 'paste' ? path : [])));
    const facts = store.files().map((file): FileFacts => {
      const { path, textContent } = file;
      const [paste] = pastes.has(path) ? surveyPastes({ storePath, contents: [textContent ?? 0] }) : [];
      if (paste) return { path, kinds: paste.kinds, hasHits: false, pasteStates: paste.states };
      const index = indexStoredFile(store, file, scanner);
      return { path, kinds: index?.sightings.kinds ?? [], hasHits: Boolean(index?.hits.length) };
    });
    // The store's own roots decide which file belongs where, and another release may have drawn them otherwise.
    const states = findStates(facts).map((parts) =>
      parts.filter((part) => roots.some(({ path }) => path === part.path)),
    );
    const unclaimed = roots.filter(
      ({ path }) => !pastes.has(path) && !states.flat().some((part) => part.path === path),
    );
    return [...states.filter((parts) => parts.length > 0), ...unclaimed.map((root) => [root])];
  } finally {
    store.close();
  }
}
