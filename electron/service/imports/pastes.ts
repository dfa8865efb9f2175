import { randomUUID } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import { passagesOf, withoutRange, withRange } from '#analyzer/paste/paste-ranges.ts';
import type { PasteBlock } from '#analyzer/paste/paste.ts';
import { countUpTo } from '#analyzer/paste/restore/clean.ts';
import { joinedText } from '#analyzer/paste/restore/joined-text.ts';
import { maskAcrossWraps } from '#analyzer/paste/restore/mask-wrapped.ts';
import { storedPasteText } from '#analyzer/paste/stored-text.ts';
import { maskSecretData } from '#analyzer/redaction/mask-files.ts';
import { maskSecrets } from '#analyzer/redaction/mask.ts';
import type { TextRange } from '#analyzer/text/range.ts';
import type { SnapshotRecord } from '#db/library/snapshot-tables.ts';
import type { Core } from '../core.ts';

export interface ShownPassage extends TextRange {
  snapshot: SnapshotRecord;
  /** The command and prose before the block, or all of a passage that has no block. */
  lead: string;
  block: (Pick<PasteBlock, 'form' | 'label'> & { text: string }) | null;
}

export interface PasteApi {
  /** The whole of a pasted text, also the parts that belong to other snapshots. */
  pastePassages(snapshotId: string, source: string, revealSecrets: boolean): Promise<ShownPassage[]>;
  /**
   * Corrects the split: gives a range to another snapshot of the same paste, or with null to a new one. A snapshot
   * that is left with nothing is removed. Resolves to the snapshot that has the range now.
   */
  movePassage(snapshotId: string, source: string, range: TextRange, targetId: string | null): Promise<SnapshotRecord>;
}

export function pasteApi(core: Core): PasteApi {
  const { library } = core.home;

  async function pasteOf(
    snapshotId: string,
    source: string,
  ): Promise<{ storeId: string; path: string; text: string; blocks: PasteBlock[] }> {
    const data = await core.snapshot(snapshotId);
    const file = data.cache.file(source);
    const blocks = new Map(data.cache.document('pasteBlocks')).get(source);
    if (!file || file.content === null || !blocks) throw new Error(`${source} is not a pasted text of this snapshot.`);
    const text = storedPasteText(data.store(file.storeId).read(file.content));
    return { storeId: file.storeId, path: file.path, text, blocks };
  }

  return {
    async pastePassages(snapshotId, source, revealSecrets) {
      const { storeId, path, text, blocks } = await pasteOf(snapshotId, source);
      const owners = library.snapshotTables
        .holdersOf(storeId, path)
        .map(({ snapshot, part }) => ({ owner: snapshot, ranges: part.ranges ?? [] }));
      const breaks = revealSecrets ? [] : joinedText(text).breaks;
      const breakStarts = breaks.map(({ start }) => start);
      const shown = (start: number, end: number): string => {
        const own = breaks
          .slice(countUpTo(breakStarts, start - 1), countUpTo(breakStarts, end - 1))
          .map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
        const plain = stripVTControlCharacters(maskAcrossWraps(text.slice(start, end), own));
        return revealSecrets ? plain : maskSecrets(/secret/i.test(text) ? maskSecretData(plain) : plain);
      };
      return passagesOf(blocks, owners).map(({ start, end, owner, block }) => ({
        start,
        end,
        snapshot: owner,
        lead: shown(start, block?.start ?? end),
        block: block && { form: block.form, label: block.label, text: shown(block.start, end) },
      }));
    },

    async movePassage(snapshotId, source, range, targetId) {
      const { storeId, path, text } = await pasteOf(snapshotId, source);
      if (!(range.start >= 0 && range.start < range.end && range.end <= text.length))
        throw new Error('That range is not part of the text.');
      const moved = library.exclusively(() => {
        const holders = library.snapshotTables.holdersOf(storeId, path);
        const [first] = holders;
        const target = holders.find(({ snapshot }) => snapshot.id === targetId);
        if (!first || (targetId !== null && !target)) throw new Error('That snapshot no longer exists.');
        const receiver =
          target?.snapshot ??
          library.snapshotTables.addSnapshot(first.snapshot.caseId, randomUUID(), `${source}, split off`, [
            { ...first.part, ranges: [range] },
          ]);
        for (const { snapshot, part } of holders) {
          const ranges = (snapshot.id === targetId ? withRange : withoutRange)(part.ranges ?? [], range);
          const others =
            library.snapshotTables
              .definitionOf(snapshot.id)
              ?.parts.filter((other) => other.storeId !== storeId || other.root !== path) ?? [];
          // Other files keep their snapshot, even one whose share of the paste is gone.
          if (ranges.length === 0 && others.length === 0) {
            library.casework.handOver(snapshot.caseId, snapshot.id, receiver.id);
            library.snapshotTables.deleteSnapshot(snapshot.id);
          } else library.snapshotTables.setRanges(snapshot.id, storeId, path, ranges);
        }
        return receiver;
      });
      core.home.sweep();
      return moved;
    },
  };
}
