import { closeSync, fsyncSync, openSync } from 'node:fs';
import { StoreBlocks } from '#db/store/store-blocks.ts';
import { StoreWriter } from '#db/store/store-writer.ts';
import { Store } from '#db/store/store.ts';

export function withStore(path: string, read: (store: Store, stored: StoreBlocks) => void): void {
  const store = new Store(path);
  let stored: StoreBlocks | undefined;
  try {
    read(store, (stored = new StoreBlocks(path)));
  } finally {
    stored?.close();
    store.close();
  }
}

/** The store is on the disk when this returns, and ready to be published. */
export function withNewStore<T>(path: string, write: (writer: StoreWriter) => T): T {
  const writer = new StoreWriter(path);
  let result: T;
  try {
    result = write(writer);
  } finally {
    writer.close();
  }
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
  return result;
}
