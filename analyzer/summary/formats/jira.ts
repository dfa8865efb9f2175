import { withVisibleControls } from '../../text/words.ts';
import { linesOf, oneLine, pictureAsList, spansOf, type Block, type Span } from '../document.ts';

/** Jira's wiki markup. */
export function summaryJira(blocks: Block[]): string {
  return `${blocks.map((block) => render(block, '')).join('\n\n')}\n`;
}

/** `bullets` are the marks of the lists around it. An empty line would end them. */
function render(block: Block, bullets: string): string {
  switch (block.type) {
    case 'heading':
      return `h${block.level}. ${escaped(block.text).trim()}`;
    case 'paragraph':
      return inline(spansOf(block));
    case 'facts':
      return block.rows.map(([label, value]) => `||${escaped(label)}|${escaped(value) || ' '}|`).join('\n');
    case 'code': {
      // Nothing can be escaped in here, so a macro that would end the block is broken up by a space.
      const text = linesOf(block.text)
        .join('\n')
        .replace(/\{(?=noformat|code|quote|panel)/gi, '{ ');
      const caption = block.caption ? `{{${escaped(block.caption).trim()}}}\n` : '';
      return `${caption}{noformat}\n${withVisibleControls(text)}\n{noformat}`;
    }
    case 'picture':
      return render(pictureAsList(block.boxes), bullets);
    case 'callout':
      // Quotations do not nest.
      return `{quote}\n${unnested(block.blocks)
        .map((child) => render(child, ''))
        .join('\n')}\n{quote}`;
    case 'list': {
      const own = bullets + (block.ordered ? '#' : '*');
      return block.items
        .flatMap((item) => [
          `${own} ${inline(spansOf(item))}`,
          ...(item.children ?? []).map((child) => render(child, own)),
        ])
        .join('\n');
    }
  }
}

function unnested(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => (block.type === 'callout' ? unnested(block.blocks) : block));
}

function inline(spans: Span[]): string {
  const lines = spans.map(renderSpan).join('').split('\n');
  return lines.map((line) => line.trim().replace(/^(h\d|bq)\./i, '$1&#46;')).join('\n');
}

function renderSpan(span: Span): string {
  const within = (opening: string, closing = opening): string =>
    escaped(span.text).replace(/\S(?:.*\S)?/, (words) => opening + words + closing);
  switch (span.style) {
    case 'plain':
      return escaped(span.text);
    case 'strong':
      return within('*');
    case 'emphasis':
      return within('_');
    case 'code':
      return within('{{', '}}');
    case 'break':
      return '\n';
    case 'link':
      return `[${escaped(span.text)}|${span.url.replace(/[[\]|{}\\]/g, encodeURIComponent)}]`;
  }
}

/** A backslash cannot escape itself, and a hyphen or an underscore within a word is harmless. */
function escaped(text: string): string {
  return withVisibleControls(oneLine(text))
    .replace(/[{}[\]|*^~+!#]|\?(?=\?)|(?<![a-z0-9])[_-]|[_-](?![a-z0-9])|\\|&(?=#?\w{1,32};)/gi, (mark) =>
      mark === '\\' ? '&#92;' : mark === '&' ? '&amp;' : `\\${mark}`,
    )
    .replace(/\((?=(?:[ynix/?]|on|off|flag(?:off)?)\))|[:;](?=[()]|[PD]\b)/g, (mark, at: number, whole: string) =>
      // Jira would draw an icon. The semicolon of an entity must stay as it is.
      /&(?:#92|amp)$/.test(whole.slice(Math.max(0, at - 4), at)) ? mark : `&#${mark.charCodeAt(0)};`,
    );
}
