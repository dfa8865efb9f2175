import { counted, shortened } from '../../text/words.ts';
import { linesOf, type Block, type ListItem, type Text } from '../document.ts';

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
export function few<T>(items: T[], most: number, noun: string): (T | string)[] {
  // Saying that one is left out takes as much room as showing it.
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), `And ${counted(items.length - most, `more ${noun}`)}.`];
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

export function openQuestion(text: string): Block {
  return { type: 'callout', blocks: [paragraph(text, 'Open:')] };
}

export function clipped(text: string, mostLines: number, longestLine: number): string {
  const lines = linesOf(text.trimEnd());
  const rest = lines.length > mostLines ? [`… ${counted(lines.length - mostLines, 'more line')}`] : [];
  return [...lines.slice(0, mostLines).map((line) => shortened(line, longestLine)), ...rest].join('\n');
}
