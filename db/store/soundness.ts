import { connect, isDamage, sqliteCodeOf } from '../sqlite.ts';
import { DamagedStoreError, Store } from './store.ts';

/** Reads all of a store, which takes about as long as searching it. */
export function isSoundStore(path: string): boolean {
  let store: Store | undefined;
  try {
    store = new Store(path);
    if (!passesIntegrityCheck(path)) return false;
    for (const span of store.lockedUntilClosed().allSpans()) store.borrow(span);
    return true;
  } catch (error) {
    if (error instanceof DamagedStoreError || isDamage(error) || sqliteCodeOf(error) === 'SQLITE_ERROR') return false;
    throw error;
  } finally {
    store?.close();
  }
}

function passesIntegrityCheck(path: string): boolean {
  const db = connect(path, { readonly: true, fileMustExist: true });
  try {
    return db.pragma('integrity_check(1)', { simple: true }) === 'ok';
  } finally {
    db.close();
  }
}
