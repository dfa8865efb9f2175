import { unique } from '../text/words.ts';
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

/**
 * Joins two edits of a field: tag by tag, word by word, or line by line. Nothing that either side wrote is lost. `mine`
 * is never tidied: it may hold the space or comma that the next word is about to follow.
 */
export function mergeField(field: TextField, base: string, theirs: string, mine: string): Merged {
  const [old, other] = [tidyField(field, base), tidyField(field, theirs)];
  if (other === old || other === tidyField(field, mine)) return { text: mine, keptBoth: false };
  if (field === 'resolution') return mergeText(old, other, mine);
  if (field !== 'tags') {
    const { text, keptBoth } = mergeText(old, other, mine, ' ');
    return { text: text.trimStart(), keptBoth };
  }
  const [before, otherTags, ownTags] = [parseTags(old), parseTags(other), parseTags(mine)];
  const stays = (tag: string): boolean => !before.includes(tag) || (otherTags.includes(tag) && ownTags.includes(tag));
  const tags = mergeText(old, other, mine.replace(/[,\n] ?/g, ', '), ', ').text.split(', ');
  return { text: unique(tags.filter((tag) => parseTags(tag).every(stays))).join(', '), keptBoth: false };
}
