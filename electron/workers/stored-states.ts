import type { LogScanner } from '#analyzer/logs/scan.ts';
import { findStates, type FileFacts, type Part } from '#analyzer/snapshot/states.ts';
import { Store } from '#db/store/store.ts';
import { indexStoredFile } from './file-index.ts';
import { surveyPastes } from './pastes.ts';

/** Tells apart the cluster states of a store that no library describes any more, as its import did. */
export function statesOfStore(storePath: string, scanner: LogScanner): Part[][] {
  const store = new Store(storePath).lockedUntilClosed();
  try {
    const roots = store.roots();
    const pastes = new Set(roots.flatMap(({ path, layout }) => (layout === 'paste' ? path : [])));
    const files = store.files();
    const texts = files.filter(({ path }) => pastes.has(path));
    const surveys = surveyPastes({ storePath, contents: texts.map(({ textContent }) => textContent ?? 0) });
    const facts = files.map((file): FileFacts => {
      const { path } = file;
      const paste = pastes.has(path) ? surveys[texts.indexOf(file)] : undefined;
      if (paste) return { path, kinds: paste.kinds, hasHits: false, pasteStates: paste.states, agrees: paste.agrees };
      const index = indexStoredFile(store, file, scanner);
      return { path, kinds: index?.occurrences.kinds ?? [], hasHits: Boolean(index?.hits.length) };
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
