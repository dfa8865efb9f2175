import { parseTags, type CaseFields } from './case-fields.ts';
import { mergeText, type Merged } from './merge-text.ts';

/** The fields that are typed. */
export type TextField = Exclude<keyof CaseFields, 'status'>;

export function fieldText(fields: CaseFields, field: TextField): string {
  return field === 'tags' ? fields.tags.join(', ') : fields[field];
}

/** What storing makes of a typed text. */
export function tidyField(field: TextField, text: string): string {
  if (field === 'tags') return parseTags(text).join(', ');
  return field === 'resolution' ? text.trim() : text.replace(/\s+/g, ' ').trim();
}

/** Joins two edits of a field: tag by tag, word by word, or line by line. Nothing that either side wrote is lost. */
export function mergeField(field: TextField, base: string, theirs: string, mine: string): Merged {
  const [old = '', other = '', own = ''] = [base, theirs, mine].map((text) => tidyField(field, text));
  // As typed, with the space or comma that the next word is about to follow.
  if (other === old || other === own) return { text: mine, keptBoth: false };
  if (field === 'resolution') return mergeText(old, other, own);
  if (field === 'tags') {
    const [before, otherTags, ownTags] = [parseTags(old), parseTags(other), parseTags(own)];
    const stays = (tag: string): boolean => !before.includes(tag) || (otherTags.includes(tag) && ownTags.includes(tag));
    return { text: tidyField(field, [...otherTags, ...ownTags].filter(stays).join()), keptBoth: false };
  }
  const asLines = (text: string): string => text.replaceAll(' ', '\n');
  const { text, keptBoth } = mergeText(asLines(old), asLines(other), asLines(own));
  return { text: tidyField(field, text), keptBoth };
}
