import type { Audience } from '#analyzer/summary/document.ts';
import { NO_EDITS, readEdits, type SummaryEdits } from '#analyzer/summary/edits.ts';
import { messageOf } from '#analyzer/text/words.ts';
import { api } from '../state/api.svelte.ts';

/** The edits of one summary. Each change is sent at once; those made meanwhile follow together. */
export class Editor {
  edits = $state.raw(NO_EDITS);
  /** Counts what was stored, for the preview to follow. */
  revision = $state(0);
  isReady = $state(false);
  /** Why the stored edits cannot be used. They are left as they are until the user discards them. */
  unreadable = $state('');
  unsaved = $state('');
  private readonly snapshotId: string;
  private readonly audience: Audience;
  private stored: string | null = null;
  private isDirty = false;
  private saving: Promise<void> | undefined;

  constructor(snapshotId: string, audience: Audience) {
    this.snapshotId = snapshotId;
    this.audience = audience;
  }

  /** Takes up what is stored, unless something typed here is still to be saved. */
  async refresh(): Promise<void> {
    const before = this.edits;
    try {
      const stored = await api.summaryEdits(this.snapshotId, this.audience);
      if (this.isDirty || this.saving || this.edits !== before) return;
      this.edits = readEdits(stored);
      if (stored !== this.stored && this.isReady) this.revision++;
      [this.stored, this.unreadable] = [stored, ''];
    } catch (error) {
      this.unreadable = messageOf(error);
    }
    this.isReady = true;
  }

  /** Whether something typed here is not on the disk yet. */
  get isBehind(): boolean {
    return this.isDirty || this.saving !== undefined;
  }

  change(edits: SummaryEdits): void {
    this.edits = edits;
    this.isDirty = true;
    void this.flush();
  }

  /** Resolves once all that was typed is stored, or `unsaved` says why not. */
  async flush(): Promise<void> {
    if (this.isDirty) this.saving ??= this.save().finally(() => (this.saving = undefined));
    await this.saving;
  }

  /** Puts these edits in place of whatever is stored. */
  async overwrite(): Promise<void> {
    this.stored = await api.summaryEdits(this.snapshotId, this.audience);
    this.unreadable = '';
    this.change(this.edits);
  }

  async dropUnsaved(): Promise<void> {
    [this.isDirty, this.unsaved] = [false, ''];
    await this.refresh();
  }

  private async save(): Promise<void> {
    try {
      while (this.isDirty) {
        this.isDirty = false;
        const json = JSON.stringify(this.edits);
        await api.saveSummaryEdits(this.snapshotId, this.audience, json, this.stored);
        [this.stored, this.unsaved] = [json, ''];
        this.revision++;
      }
    } catch (error) {
      [this.isDirty, this.unsaved] = [true, messageOf(error)];
    }
  }
}

/** Two panes share one editor, and it goes on saving after its view has closed. */
const editors: Record<string, Editor> = {};

export function editorOf(snapshotId: string, audience: Audience): Editor {
  return (editors[`${snapshotId} ${audience}`] ??= new Editor(snapshotId, audience));
}

export function allEditors(): Editor[] {
  return Object.values(editors);
}
