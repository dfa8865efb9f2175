import { withVisibleControls } from '../../text/words.ts';
import { linesOf, oneLine, pictureAsList, spansOf, type Block, type ListItem, type Span } from '../document.ts';

export function summaryMarkdown(blocks: Block[]): string {
  return `${withVisibleControls(render(blocks))}\n`;
}

function render(blocks: Block[]): string {
  return blocks.map(renderBlock).join('\n\n');
}

function renderBlock(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escaped(block.text).trim().replace(/#$/, '\\#')}`;
    case 'paragraph':
      return inline(spansOf(block));
    case 'facts':
      return block.rows.map(([label, text]) => `- ${inline(spansOf({ lead: `${label}:`, text }))}`).join('\n');
    case 'code': {
      const fence = fenceFor(block.text, 3);
      const caption = block.caption ? `${codeSpan(block.caption)}\n\n` : '';
      return `${caption}${fence}${block.language}\n${linesOf(block.text).join('\n')}\n${fence}`;
    }
    case 'picture':
      return renderBlock(pictureAsList(block.boxes));
    case 'callout':
      return render(block.blocks).replace(/^/gm, '> ').replace(/^> $/gm, '>');
    case 'list': {
      const isLoose = block.items.some((item) => item.children?.some((child) => child.type !== 'list'));
      const gap = isLoose ? '\n\n' : '\n';
      return block.items.map((item, at) => renderItem(item, block.ordered ? `${at + 1}. ` : '- ', gap)).join(gap);
    }
  }
}

function renderItem(item: ListItem, marker: string, gap: string): string {
  const parts = [inline(spansOf(item)), item.children ? render(item.children) : ''].filter(Boolean);
  return marker + parts.join(gap).replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
}

function inline(spans: Span[]): string {
  const lines = spans.map(renderSpan).join('').split('\n');
  return lines
    .map((line) =>
      line
        .trim()
        .replace(/^[#+=-]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2'),
    )
    .join('  \n');
}

function renderSpan(span: Span): string {
  switch (span.style) {
    case 'plain':
      // Before a link, it would make an image of it.
      return escaped(span.text).replace(/!$/, '\\!');
    case 'strong':
      return emphasised(span.text, '**');
    case 'emphasis':
      return emphasised(span.text, '*');
    case 'code':
      return codeSpan(span.text);
    case 'break':
      return '\n';
    case 'link':
      return `[${escaped(span.text)}](<${span.url.replaceAll('\\', '%5C')}>)`;
  }
}

function emphasised(text: string, mark: string): string {
  return escaped(text).replace(/\S(?:.*\S)?/, (words) => mark + words + mark);
}

function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return fence + padding + oneLine(text) + padding + fence;
}

function fenceFor(text: string, shortest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

/** Keeps customer text on one line, and from being read as markup. An underscore inside a word is harmless. */
function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*[\]<>|~]|&(?=#?\w{1,32};)|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&');
}
