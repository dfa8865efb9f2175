import type { Box } from './picture/boxes.ts';

/** A summary, free of any one format. Every string is plain text, which each format escapes in its own way. */
export type Block =
  | { type: 'heading'; level: 1 | 2 | 3; text: string }
  | { type: 'paragraph'; lead?: string; text: Text }
  | { type: 'facts'; rows: [label: string, value: string][] }
  | { type: 'code'; language: 'text' | 'sh' | 'diff'; text: string; caption?: string }
  | { type: 'list'; ordered?: boolean; items: ListItem[] }
  | { type: 'picture'; boxes: Box[] }
  /** Set apart, so that it cannot be overlooked: an open question, a warning or a quotation. */
  | { type: 'callout'; blocks: Block[] };

export interface ListItem {
  lead?: string;
  /** Colours the lead, which says the same in words. */
  tone?: Tone;
  text: Text;
  children?: Block[];
}

export type Tone = 'ok' | 'warn' | 'bad';

export type Text = string | Span[];

export type Span =
  | { style: 'plain' | 'strong' | 'emphasis' | 'code' | 'break'; text: string }
  | { style: 'link'; text: string; url: string };

export const AUDIENCES = ['customer', 'engineering', 'impact', 'closing', 'rca'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** The section that is a line of plain text, and stands above the others. */
export const SUBJECT = 'subject';

export function isForCustomer(audience: Audience): boolean {
  return audience !== 'engineering' && audience !== 'impact';
}

export interface Section {
  id: string;
  /** What the outline calls it. Its heading is among the blocks. */
  name: string;
  blocks: Block[];
}

export interface Summary {
  title: string;
  /** Of a reply. */
  subject: string | null;
  audience: Audience;
  isAnonymized: boolean;
  sections: (Section & { isEdited: boolean })[];
}

export function headOf({ title, subject }: Summary): Block[] {
  const line: Block[] = subject ? [{ type: 'paragraph', lead: 'Subject:', text: subject }] : [];
  return [{ type: 'heading', level: 1, text: title }, ...line];
}

export function blocksOf(summary: Summary): Block[] {
  return [...headOf(summary), ...summary.sections.flatMap(({ blocks }) => blocks)];
}

/** For a format that has no pictures. */
export function pictureAsList(boxes: Box[], after: number | null = null): Block & { type: 'list' } {
  const items = boxes.flatMap(({ heading, lines, state, ...box }, position): ListItem[] => {
    if (box.after !== after) return [];
    const below = pictureAsList(boxes, position);
    const text = `${lines.join(', ')}${state && ` (${state})`}`;
    return [{ lead: `${heading}:`, text, ...(below.items.length > 0 && { children: [below] }) }];
  });
  return { type: 'list', items };
}

export function spansOf({ lead, text }: { lead?: string; text: Text }): Span[] {
  const spans: Span[] = typeof text === 'string' ? [{ style: 'plain', text }] : text;
  return lead ? [{ style: 'strong', text: lead }, { style: 'plain', text: ' ' }, ...spans] : spans;
}

export function plainOf(text: Text): string {
  if (typeof text === 'string') return text;
  const spelled = (span: Span): string =>
    span.style === 'link' && span.url !== span.text ? `${span.text} (${span.url})` : span.text;
  return text.map(spelled).join('');
}

export function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, ' ');
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n\u2028\u2029]/);
}

/** Only a web address becomes a link. */
export function link(text: string, url: string): Span {
  return /^https?:\/\/[^\s<>"\p{Cc}]+$/iu.test(url) ? { style: 'link', text, url } : { style: 'plain', text };
}

/** What a line of a diff is coloured as. */
export function diffTone(line: string): 'added' | 'removed' | 'fold' | undefined {
  if (/^(?:@@|--- |\+\+\+ |diff )/.test(line)) return 'fold';
  return line.startsWith('+') ? 'added' : line.startsWith('-') ? 'removed' : undefined;
}

/** Changes every text of the blocks. A formatted text is also given whole, as a secret may reach across its spans. */
export function mapTexts(blocks: Block[], change: (text: string) => string): Block[] {
  const changeText = (text: Text): Text => {
    if (typeof text === 'string') return change(text);
    const spans = text.map((span): Span => {
      const isIntact = span.style !== 'link' || change(span.url) === span.url;
      return isIntact ? { ...span, text: change(span.text) } : { style: 'plain', text: change(plainOf([span])) };
    });
    const whole = change(plainOf(text));
    return whole === plainOf(spans) ? spans : spansOfLines(whole);
  };
  const led = <T extends { lead?: string; text: Text }>(owner: T): T => ({
    ...owner,
    ...(owner.lead ? { lead: change(owner.lead) } : {}),
    text: changeText(owner.text),
  });
  return blocks.map((block): Block => {
    switch (block.type) {
      case 'heading':
        return { ...block, text: change(block.text) };
      case 'paragraph':
        return led(block);
      case 'facts':
        return { ...block, rows: block.rows.map(([label, value]) => [change(label), change(value)]) };
      case 'code':
        return { ...block, text: change(block.text), ...(block.caption ? { caption: change(block.caption) } : {}) };
      case 'picture':
        return {
          ...block,
          boxes: block.boxes.map((box) => ({
            ...box,
            heading: change(box.heading),
            lines: box.lines.map(change),
            state: change(box.state),
          })),
        };
      case 'callout':
        return { ...block, blocks: mapTexts(block.blocks, change) };
      case 'list':
        return {
          ...block,
          items: block.items.map((item) => ({
            ...led(item),
            ...(item.children ? { children: mapTexts(item.children, change) } : {}),
          })),
        };
    }
  });
}

export function textsOf(blocks: Block[]): string[] {
  const texts: string[] = [];
  mapTexts(blocks, (text) => (texts.push(text), text));
  return texts;
}

function spansOfLines(text: string): Span[] {
  return text.split(/(\n)/).map((part) => ({ style: part === '\n' ? 'break' : 'plain', text: part }));
}
