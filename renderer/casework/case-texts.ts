import { caseHeading } from '#analyzer/casework/case-fields.ts';
import type { Pin } from '#analyzer/casework/casework.ts';
import { fieldText, mergeField, tidyField, type TextField } from '#analyzer/casework/merge-field.ts';
import type { Merged } from '#analyzer/casework/merge-text.ts';
import type { Casework } from '#electron/service/casework/api.ts';
import { api } from '../state/api.svelte.ts';
import { revisions } from '../state/revisions.svelte.ts';
import { SavedText } from './saved-text.svelte.ts';

type CaseRecord = Casework['record'];

const FIELDS: TextField[] = ['number', 'title', 'customer', 'tags', 'resolution'];
const QUIET_MS = 400;

let announcement: ReturnType<typeof setTimeout> | undefined;

/** Other views load again once the typing pauses. */
function announced(merged: Merged): Merged {
  clearTimeout(announcement);
  announcement = setTimeout(() => revisions.library++, QUIET_MS);
  return merged;
}

/** What can be typed in one case. All panes edit the same texts, so none can overwrite another. */
export class CaseTexts {
  readonly notes: SavedText;
  readonly fields: Record<TextField, SavedText>;
  private readonly comments = new Map<string, SavedText>();
  private record: CaseRecord;

  constructor(record: CaseRecord) {
    this.record = record;
    this.notes = new SavedText(record.notes, {
      describe: () => `The notes of ${caseHeading(this.record)}`,
      save: (text, basedOn) => api.saveNotes(record.id, text, basedOn).then(announced),
    });
    this.fields = Object.fromEntries(FIELDS.map((field) => [field, this.savedField(field)])) as CaseTexts['fields'];
  }

  commentOn({ snapshotId, id, comment }: Pin): SavedText {
    const text =
      this.comments.get(id) ??
      new SavedText(comment, {
        describe: () => `A comment in ${caseHeading(this.record)}`,
        save: (edited, basedOn) => api.savePinComment(snapshotId, id, edited, basedOn).then(announced),
      });
    this.comments.set(id, text);
    return text;
  }

  adopt(record: CaseRecord, pins: Pin[]): void {
    this.record = record;
    this.notes.adopt(record.notes);
    for (const field of FIELDS) this.fields[field].adopt(fieldText(record, field));
    for (const pin of pins) this.commentOn(pin).adopt(pin.comment);
  }

  discard(): void {
    for (const text of [this.notes, ...Object.values(this.fields), ...this.comments.values()]) text.discard();
  }

  private savedField(field: TextField): SavedText {
    return new SavedText(fieldText(this.record, field), {
      describe: () => `The ${field} of ${caseHeading(this.record)}`,
      tidy: (text) => tidyField(field, text),
      merge: (...versions) => mergeField(field, ...versions),
      save: (text, basedOn) => api.saveField(this.record.id, field, text, basedOn).then(announced),
    });
  }
}

const byCase = new Map<number, CaseTexts>();

/** Reads a case's work, and brings its texts up to date. */
export async function readCasework(caseId: number): Promise<Casework & { texts: CaseTexts }> {
  const work = await api.casework(caseId);
  const texts = byCase.get(caseId) ?? new CaseTexts(work.record);
  byCase.set(caseId, texts);
  texts.adopt(work.record, work.pins);
  return { ...work, texts };
}

export function forgetTexts(caseId: number): void {
  byCase.get(caseId)?.discard();
  byCase.delete(caseId);
}
