import { statSync } from 'node:fs';
import { compressBlock, expandBlock, free } from '#db/store/blocks.ts';
import { DamagedStoreError } from '#db/store/store.ts';
import { FRAMES, FrameWriter, type FrameType, type Progress } from './frames.ts';
import { caseFrame, describeIssue, ROWS_PER_FRAME, type PackedCase } from './schema.ts';
import { withStore } from './store-files.ts';

interface WriteOrder {
  path: string;
  packed: PackedCase;
  storePaths: string[];
  progress: Progress;
}

export function writeCaseFile({ path, packed, storePaths, progress }: WriteOrder): void {
  // The sender is the one who can still do something about a case that no reader would take.
  const checked = caseFrame.safeParse(packed);
  if (!checked.success) throw new Error(`This case does not fit into a case file (${describeIssue(checked.error)}).`);
  const total = storePaths.reduce((sum, store) => sum + (statSync(store, { throwIfNoEntry: false })?.size ?? 0), 0);
  let done = 0;

  const writer = new FrameWriter(path);
  const addJson = (type: FrameType, value: unknown): void =>
    writer.add(type, compressBlock(Buffer.from(JSON.stringify(value))));
  const addRows = (type: FrameType, rows: unknown[]): void => {
    for (let start = 0; start < rows.length; start += ROWS_PER_FRAME)
      addJson(type, rows.slice(start, start + ROWS_PER_FRAME));
  };
  try {
    writer.start();
    addJson(FRAMES.case, checked.data);
    for (const storePath of storePaths) {
      withStore(storePath, (store, stored) => {
        const numbers = new Map<number, number>();
        for (const { id, data } of stored.blocks()) {
          try {
            free(expandBlock(data));
          } catch (error) {
            throw new DamagedStoreError(storePath, error);
          }
          numbers.set(id, numbers.size + 1);
          writer.add(FRAMES.block, data);
          progress.set([(done += data.length), total]);
        }
        addRows(
          FRAMES.spans,
          stored.spans().map((span) => ({ ...span, block: numbers.get(span.block) })),
        );
        addRows(FRAMES.files, store.files());
        addJson(FRAMES.endOfStore, { roots: store.roots(), problems: store.problems() });
      });
    }
    writer.finish();
  } finally {
    writer.close();
  }
}
