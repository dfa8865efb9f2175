import { withVisibleControls } from '../../text/words.ts';
import { linesOf, oneLine, pictureAsList, plainOf, spansOf, type Block, type Span } from '../document.ts';

const LONGEST_RULE = 72;

/**
 * Paragraphs are not wrapped, since ticket systems do that themselves. Quoted lines stand behind a bar, so that none
 * can pass for a heading or a step. Commands are only indented, to be copied.
 */
export function summaryText(blocks: Block[]): string {
  return `${withVisibleControls(render(blocks).join('\n'))}\n`;
}

function render(blocks: Block[]): string[] {
  return blocks.flatMap((block, position) => [...(position > 0 ? [''] : []), ...renderBlock(block)]);
}

function renderBlock(block: Block): string[] {
  switch (block.type) {
    case 'heading': {
      const text = oneLine(block.text).trim();
      if (block.level === 3) return [`[${text}]`];
      return [text, (block.level === 1 ? '=' : '-').repeat(Math.min(text.length, LONGEST_RULE))];
    }
    case 'paragraph':
      return inline(spansOf(block));
    case 'facts': {
      const width = Math.max(...block.rows.map(([label]) => label.length)) + 3;
      return block.rows.map(([label, value]) => `${oneLine(label)}:`.padEnd(width) + oneLine(value));
    }
    case 'code':
      return [
        ...(block.caption ? [`In ${oneLine(block.caption)}`] : []),
        ...indented(linesOf(block.text), block.language === 'sh' ? '    ' : '  | '),
      ];
    case 'picture':
      return renderBlock(pictureAsList(block.boxes));
    case 'callout':
      return indented(render(block.blocks), '> ');
    case 'list': {
      const isLoose = block.items.some((item) => item.children?.some((child) => child.type !== 'list'));
      return block.items.flatMap((item, position) => {
        const marker = block.ordered ? `${position + 1}. ` : '- ';
        const [first, ...more] = inline(spansOf(item));
        const children = item.children?.length ? [...(isLoose ? [''] : []), ...render(item.children)] : [];
        return [
          ...(isLoose && position > 0 ? [''] : []),
          marker + first,
          ...indented([...more, ...children], ' '.repeat(marker.length)),
        ];
      });
    }
  }
}

function inline(spans: Span[]): string[] {
  const text = spans.map((span) => (span.style === 'break' ? '\n' : oneLine(plainOf([span])))).join('');
  return text.split('\n').map((line) => line.trim());
}

function indented(lines: string[], prefix: string): string[] {
  return lines.map((line) => (prefix + line).trimEnd());
}
