import { counted, shortened } from '../../text/words.ts';
import { linesOf, type Block, type ListItem, type Span, type Text } from '../document.ts';

/** Nothing, if there is nothing to put under the heading. */
export function headed(level: 2 | 3, text: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: 'heading', level, text }, ...blocks] : [];
}

export function paragraph(text: Text, lead?: string): Block {
  return { type: 'paragraph', text, ...(lead ? { lead } : {}) };
}

export function list(items: (ListItem | string)[], ordered = false): Block[] {
  if (items.length === 0) return [];
  return [{ type: 'list', ordered, items: items.map((item) => (typeof item === 'string' ? { text: item } : item)) }];
}

/** The first few, and how many more there are. */
export function few<T>(items: T[], most: number, noun: string, plural = `${noun}s`): (T | string)[] {
  // Saying that one is left out takes as much room as showing it.
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), `And ${counted(items.length - most, `more ${noun}`, `more ${plural}`)}.`];
}

export function command(text: string | null): Block[] {
  return text ? [{ type: 'code', language: 'sh', text }] : [];
}

/** Whether every format writes it as it is, with nothing to escape or to collapse. */
export function isPlainSentence(text: string): boolean {
  return /^\p{L}[\p{L}\p{N} .,;:'’"()/-]*$/u.test(text) && !/ [ -]/.test(text);
}

/** Notes hold pasted commands and output, which any reading as Markdown would change. */
export function asTyped(text: string): Block[] {
  const typed = text.replace(/^\s*\n/, '').trimEnd();
  if (typed === '') return [];
  return [isPlainSentence(typed) ? paragraph(typed) : { type: 'code', language: 'text', text: typed }];
}

/** What the user wrote for a reader: paragraphs, and between them any indented or fenced lines as they were typed. */
export function asProse(text: string): Block[] {
  const parts = text
    .split(/^```.*\n([^]*?)\n```[ \t]*$/m)
    .flatMap((part, position) =>
      position % 2
        ? [{ part, isCode: true }]
        : part.split(/\n\s*\n/).map((each) => ({ part: each, isCode: /^(?:\s*\n)?(?: {2}|\t|\$ )/.test(each) })),
    );
  return parts.flatMap(({ part, isCode }): Block[] => {
    if (part.trim() === '') return [];
    const lines = linesOf(part.trim()).flatMap((line): Span[] => [
      { style: 'break', text: '\n' },
      { style: 'plain', text: line },
    ]);
    return [
      isCode
        ? { type: 'code', language: 'text', text: part }
        : paragraph(lines.length > 2 ? lines.slice(1) : part.trim()),
    ];
  });
}

export function sentence(text: string): string {
  return /[.!?…。]$/.test(text) ? text : `${text}.`;
}

export function openQuestion(text: string): Block {
  return { type: 'callout', blocks: [paragraph(text, 'Open:')] };
}

export function clipped(text: string, mostLines: number, longestLine: number): string {
  const lines = linesOf(text.trimEnd());
  const rest = lines.length > mostLines ? [`… ${counted(lines.length - mostLines, 'more line')}`] : [];
  return [...lines.slice(0, mostLines).map((line) => shortened(line, longestLine)), ...rest].join('\n');
}
