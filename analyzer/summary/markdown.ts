import { withVisibleControls } from '../text/words.ts';
import type { Block, ListItem } from './document.ts';

export function summaryMarkdown(blocks: Block[]): string {
  return `${withVisibleControls(render(blocks))}\n`;
}

function render(blocks: Block[]): string {
  return blocks.map(renderBlock).join('\n\n');
}

function renderBlock(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${inline(block.text).replace(/#$/, '\\#')}`;
    case 'paragraph':
      return withLead(block);
    case 'facts':
      return block.rows.map(([label, value]) => `- **${inline(label)}:** ${inline(value)}`).join('\n');
    case 'code': {
      const longestRun = (block.text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
      const fence = '`'.repeat(longestRun + 1);
      return `${fence}${block.language}\n${block.text.replace(/\r\n?/g, '\n')}\n${fence}`;
    }
    case 'list': {
      const isLoose = block.items.some((item) => item.children?.some((child) => child.type !== 'list'));
      return block.items.map((item) => renderItem(item, isLoose)).join(isLoose ? '\n\n' : '\n');
    }
  }
}

function renderItem(item: ListItem, isLoose: boolean): string {
  const text = item.link ? `[${inline(item.text)}](<${encodeURI(decodeURI(item.link))}>)` : withLead(item);
  const children = item.children?.length
    ? (isLoose ? '\n\n' : '\n') + render(item.children).replace(/^(?=.)/gm, '  ')
    : '';
  return `- ${text}${children}`;
}

function withLead({ lead, text }: { lead?: string; text: string }): string {
  return lead ? `**${inline(lead)}** ${inline(text)}`.trimEnd() : inline(text);
}

/** Keeps customer text on one line, and from being read as markup. An underscore inside a word is harmless. */
function inline(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&')
    .replace(/^[#+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
