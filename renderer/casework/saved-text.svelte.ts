import { SvelteSet } from 'svelte/reactivity';
import { mergeText, type Merged } from '#analyzer/casework/merge-text.ts';
import { messageOf } from '#analyzer/text/words.ts';

const RETRY_MS = 2000;

/** Every text with changes that are not on the disk yet, wherever it was typed. */
export const unsaved = new SvelteSet<SavedText>();

interface Storage {
  /** "The notes of 04211873" */
  describe(): string;
  /** Stores an edit of `basedOn`, and gives what is stored now. */
  save(text: string, basedOn: string): Promise<Merged>;
  /** What storing makes of a text, such as trimming it. */
  tidy?(text: string): string;
  /** How two edits are joined, if not line by line. */
  merge?(base: string, theirs: string, mine: string): Merged;
}

/** A text that is saved as it is typed. It outlives the view that shows it, so a failed save is tried again anywhere. */
export class SavedText {
  /** Why the last save failed. */
  error = $state<string | null>(null);
  /** Set once a change from elsewhere has met the user's in the same place. */
  keptBoth = $state(false);
  readonly storage: Storage;
  private current = $state('');
  private stored: string;
  /** A failed save may have reached the disk all the same. Repeating it first keeps it from looking like a rival's. */
  private doubtful: string | null = null;
  private saving: Promise<void> | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(stored: string, storage: Storage) {
    this.current = this.stored = stored;
    this.storage = storage;
  }

  get text(): string {
    return this.current;
  }

  set text(text: string) {
    this.current = text;
    unsaved.add(this);
    void this.flush();
  }

  /** Takes over what was just read from the library, unless the user is ahead of it. */
  adopt(stored: string): void {
    const tidy = (text: string): string => this.storage.tidy?.(text) ?? text;
    if (unsaved.has(this) || stored === tidy(this.stored)) return;
    // Storing has dropped the space or comma that the next word is about to follow.
    const { text } = (this.storage.merge ?? mergeText)(this.stored, stored, this.current);
    this.current = this.stored = tidy(text) === stored ? text : stored;
  }

  /** There is no delay: what is typed during one save goes with the next. */
  flush(): Promise<void> {
    clearTimeout(this.retry);
    return (this.saving ??= this.saveAll());
  }

  discard(): void {
    clearTimeout(this.retry);
    [this.current, this.doubtful, this.error] = [this.stored, null, null];
    unsaved.delete(this);
  }

  private async saveAll(): Promise<void> {
    // Ends no sooner than `flush` has noted that it began.
    await Promise.resolve();
    try {
      if (this.doubtful !== null && this.doubtful !== this.current) await this.save(this.doubtful).catch(() => {});
      while (unsaved.has(this) && (this.current !== this.stored || this.doubtful !== null))
        await this.save(this.current);
      this.error = null;
      unsaved.delete(this);
    } catch (error) {
      if (!unsaved.has(this)) return;
      this.error = messageOf(error);
      this.retry = setTimeout(() => void this.flush(), RETRY_MS);
    } finally {
      this.saving = null;
    }
  }

  private async save(text: string): Promise<void> {
    this.doubtful = text;
    const result = await this.storage.save(text, this.stored);
    const latest = (this.storage.merge ?? mergeText)(text, result.text, this.current);
    [this.stored, this.current, this.doubtful] = [result.text, latest.text, null];
    this.keptBoth ||= result.keptBoth || latest.keptBoth;
  }
}
