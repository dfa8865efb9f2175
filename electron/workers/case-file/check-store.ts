import type { Root } from '#analyzer/snapshot/layout.ts';
import type { SnapshotPart } from '#db/library/snapshot-tables.ts';
import type { Span, StoredFile } from '#db/store/format.ts';
import { refuse } from './frames.ts';

/** Refuses a store in which any read could go astray. `spans` must come in the order of content and start. */
export function checkStore(blockSizes: number[], spans: Span[], files: StoredFile[]): void {
  const contentSizes = new Map<number, number>();
  const unclaimed = [...blockSizes];
  let previous: Span | undefined;
  for (const span of spans) {
    const [position, end] = [span.block - 1, span.blockOffset + span.length];
    const before = previous?.content === span.content ? previous : undefined;
    // Spans that overlap could make a huge file of one small block.
    const left = (unclaimed[position] ?? 0) - span.length;
    if (end > (blockSizes[position] ?? 0) || left < 0) refuse('a file points outside its stored data');
    unclaimed[position] = left;
    const newLines = span.firstLine - (before?.firstLine ?? 1);
    if (span.start !== (contentSizes.get(span.content) ?? 0) || newLines < 0 || newLines > (before?.length ?? 0))
      refuse('the pieces of a file do not join up');
    contentSizes.set(span.content, span.start + span.length);
    previous = span;
  }

  const sizeOf = (content: number | null): number => (content === null ? 0 : (contentSizes.get(content) ?? 0));
  for (const { path, size, rawContent, textContent, textSize, lineCount } of files) {
    if (size !== sizeOf(rawContent) || textSize !== sizeOf(textContent) || lineCount > textSize)
      refuse(`the size of ${JSON.stringify(path.slice(-200))} does not match its data`);
  }
  for (const key of ['id', 'path'] as const)
    if (new Set(files.map((file) => file[key])).size < files.length) refuse('it lists a file twice');
}

export function checkParts(parts: Pick<SnapshotPart, 'root' | 'ranges'>[], roots: Root[], files: StoredFile[]): void {
  const layouts = new Map(roots.map(({ path, layout }) => [path, layout]));
  const textSizes = new Map(files.map(({ path, textSize }) => [path, textSize]));
  for (const { root, ranges } of parts) {
    const layout = layouts.get(root) ?? refuse('a snapshot names a folder that its store lacks');
    const fits = ranges?.every(({ start, end }) => start <= end && end <= (textSizes.get(root) ?? -1));
    if (layout === 'paste' ? !fits : ranges !== null) refuse('a snapshot names pasted text that its store lacks');
  }
}
