import { withVisibleControls } from '../../text/words.ts';
import { blocksOf, type Summary } from '../document.ts';
import type { Format } from './formats.ts';
import { summaryHtml } from './html.ts';
import { summaryJira } from './jira.ts';
import { summaryMarkdown } from './markdown.ts';
import { summaryText } from './text.ts';

export function renderText(summary: Summary, format: Exclude<Format, 'pdf'>): string {
  switch (format) {
    case 'md':
      return summaryMarkdown(blocksOf(summary));
    case 'txt':
      return summaryText(blocksOf(summary));
    case 'jira':
      return summaryJira(blocksOf(summary));
    case 'html':
      return summaryHtml(summary);
    case 'json':
      return summaryJson(summary);
  }
}

/** Programs rely on it: fields may be added, but never renamed or removed. */
function summaryJson({ title, subject, audience, isAnonymized, sections }: Summary): string {
  const json = {
    schema: 1,
    title,
    subject,
    audience,
    anonymized: isAnonymized,
    sections: sections.map(({ id, name, isEdited, blocks }) => ({ id, name, edited: isEdited, blocks })),
  };
  return `${withVisibleControls(JSON.stringify(json, null, 2))}\n`;
}
