import { withoutRange } from '#analyzer/paste/paste-ranges.ts';
import { storedPasteText } from '#analyzer/paste/stored-text.ts';
import { rootOf } from '#analyzer/snapshot/layout.ts';
import { encodeText } from '#analyzer/text/decode.ts';
import type { TextRange } from '#analyzer/text/range.ts';
import type { SnapshotPart } from '#db/library/snapshot-tables.ts';
import { compressBlock } from '#db/store/blocks.ts';
import type { StoredFile } from '#db/store/format.ts';
import type { StoreBlocks } from '#db/store/store-blocks.ts';
import type { StoreWriter } from '#db/store/store-writer.ts';
import type { Store } from '#db/store/store.ts';
import { withNewStore, withStore } from './store-files.ts';

interface PruneOrder {
  from: string;
  to: string;
  kept: SnapshotPart[];
  removed: SnapshotPart[];
}

/** Copies a store without what only the removed parts use. Paths and line numbers stay as they are. */
export function pruneStore({ from, to, kept, removed }: PruneOrder): void {
  withStore(from, (store, stored) => {
    const roots = store.roots();
    const keptRoots = new Set(kept.map(({ root }) => root));
    const goneRoots = new Set(removed.map(({ root }) => root).filter((root) => !keptRoots.has(root)));
    const files = store.files();
    const gonePaths = new Set(
      files.flatMap(({ path }) => {
        const root = rootOf(path, roots);
        return root && goneRoots.has(root.path) ? [path] : [];
      }),
    );
    const blanks = new Map<string, TextRange[]>(
      removed.flatMap(({ root, ranges }) => {
        const others = kept.flatMap((part) => (part.root === root ? (part.ranges ?? []) : []));
        return ranges && keptRoots.has(root) ? [[root, others.reduce(withoutRange, ranges)] as const] : [];
      }),
    );
    // A nested archive is stored as a file too, and holds its members once more.
    const around = new Set([...gonePaths, ...blanks.keys()].flatMap(archivesAround));
    const gone = new Set(gonePaths);
    for (const { path, textContent } of files.filter((file) => around.has(file.path))) {
      // Of a mail that loses an attachment, its own text stays.
      if (textContent === null) gone.add(path);
      else blanks.set(path, blanks.get(path) ?? []);
    }
    const remaining = files.filter(({ path }) => !gone.has(path));
    const untouched = remaining.filter(({ path }) => !blanks.has(path));

    withNewStore(to, (writer) => {
      copyContents(store, stored, writer, new Set(untouched.flatMap((file) => [file.rawContent, file.textContent])));
      let lastContent = files.reduce((last, file) => Math.max(last, file.rawContent, file.textContent ?? 0), 0);
      writer.addFiles(
        remaining.map((file) => {
          const ranges = blanks.get(file.path);
          return ranges ? writeBlanked(store, writer, file, ranges, ++lastContent) : file;
        }),
      );
      writer.finish(
        roots.filter(({ path }) => !goneRoots.has(path)),
        store.problems().filter(({ path }) => !gonePaths.has(path)),
      );
    });
  });
}

function archivesAround(path: string): string[] {
  return [...path.matchAll(/!\//g)].map(({ index }) => path.slice(0, index));
}

/** Only a block that is shared with something that goes is compressed again. */
function copyContents(store: Store, stored: StoreBlocks, writer: StoreWriter, contents: Set<number | null>): void {
  const byBlock = Map.groupBy(stored.spans(), ({ block }) => block);
  for (const { id, data } of stored.blocks()) {
    const all = byBlock.get(id) ?? [];
    const spans = all.filter(({ content }) => contents.has(content));
    if (spans.length === 0) continue;
    const isWhole = spans.length === all.length;
    const block = writer.addBlock(
      isWhole ? data : compressBlock(Buffer.concat(spans.map((span) => store.bytesOf(span)))),
    );
    let offset = 0;
    for (const span of spans) {
      writer.addSpan({ ...span, block, blockOffset: isWhole ? span.blockOffset : offset });
      offset += span.length;
    }
  }
}

/** Spaces take the place of the removed text, so that the other snapshots' ranges of the paste still hold. */
function writeBlanked(
  store: Store,
  writer: StoreWriter,
  file: StoredFile,
  ranges: TextRange[],
  content: number,
): StoredFile {
  const old = file.textContent ?? file.rawContent;
  const text = ranges.reduce(
    (whole, { start, end }) =>
      whole.slice(0, start) + whole.slice(start, end).replace(/[^\r\n]/g, ' ') + whole.slice(end),
    storedPasteText(store.read(old)),
  );
  const bytes = encodeText(text);
  const spans = store.spans(old);
  writer.addSpan({
    content,
    start: 0,
    length: bytes.length,
    block: writer.addBlock(compressBlock(bytes)),
    blockOffset: 0,
    firstLine: 1,
    firstTime: spans[0]?.firstTime ?? null,
    lastTime: spans.at(-1)?.lastTime ?? null,
  });
  return { ...file, size: bytes.length, textSize: bytes.length, rawContent: content, textContent: content };
}
