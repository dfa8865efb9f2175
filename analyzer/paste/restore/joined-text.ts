import { cleanText, edited, type CleanText, type Edit } from './clean.ts';
import { markdownTableEdits } from './markdown-tables.ts';
import { unwrappingEdits } from './unwrap-lines.ts';

/** The text as its programs printed it, and the line breaks of the original that were taken out. */
export function joinedText(text: string): { clean: CleanText; breaks: Edit[] } {
  const visible = cleanText(text);
  const tabulated = edited(visible, markdownTableEdits(visible.text));
  const joins = unwrappingEdits(tabulated.text);
  return {
    clean: edited(tabulated, joins),
    breaks: joins.map((join) => ({ ...tabulated.original(join), text: join.text })),
  };
}
