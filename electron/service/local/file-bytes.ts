import type { Core } from '../core.ts';
import { fileBytes } from '../files.ts';

interface FileByteApi {
  /** An imported file's own bytes, piece by piece. Any end of its path that only it has will do. */
  fileBytes(snapshotId: string, path: string): Promise<Iterable<Uint8Array>>;
}

export function fileByteApi(core: Core): FileByteApi {
  return { fileBytes: async (id, path) => fileBytes(await core.snapshot(id), path) };
}
