import MarkdownIt from 'markdown-it';
import type { KnownSecrets } from '../redaction/known-secrets.ts';
import { link, plainOf, textsOf, type Block, type ListItem, type Span, type Tone } from './document.ts';

type Token = ReturnType<ReturnType<typeof MarkdownIt>['parse']>[number];

// A line of dashes under pasted output is no heading, and a reference would vanish from the text.
const markdown = MarkdownIt({ html: false }).disable(['lheading', 'reference']);

const TONES: Record<string, Tone> = { 'Read-only:': 'ok', 'Low risk:': 'ok', 'High risk:': 'warn', 'Do not:': 'bad' };

/** Reads what the user typed. HTML in it is text, and an image is only its description. */
export function readMarkdown(text: string): Block[] {
  const lines = text.split(/\r\n?|\n/);
  const tokens = markdown.parse(text, {}).values();

  const readUntil = (closing: string): Block[] => {
    const blocks: Block[] = [];
    for (let token = tokens.next().value; token && token.type !== closing; token = tokens.next().value)
      blocks.push(...readBlock(token));
    return blocks;
  };
  const readInline = (): Span[] => spansOfTokens(tokens.next().value?.children ?? []);
  const readBlock = (token: Token): Block[] => {
    switch (token.type) {
      case 'heading_open':
        return [{ type: 'heading', level: token.tag <= 'h2' ? 2 : 3, text: plainOf(readInline()) }];
      case 'paragraph_open':
        return [{ type: 'paragraph', text: readInline() }];
      case 'fence':
      case 'code_block': {
        const language = token.info === 'diff' ? 'diff' : /^(?:sh|bash|shell)$/.test(token.info) ? 'sh' : 'text';
        return [{ type: 'code', language, text: token.content.replace(/\n$/, '') }];
      }
      case 'blockquote_open': {
        const blocks = readUntil('blockquote_close');
        return blocks.length > 0 ? [{ type: 'callout', blocks }] : [];
      }
      case 'bullet_list_open':
      case 'ordered_list_open': {
        const items: ListItem[] = [];
        while (tokens.next().value?.type === 'list_item_open') items.push(itemOf(readUntil('list_item_close')));
        return [{ type: 'list', ordered: token.type === 'ordered_list_open', items }];
      }
      case 'table_open':
        while ((tokens.next().value?.type ?? 'table_close') !== 'table_close');
        return [{ type: 'code', language: 'text', text: lines.slice(...(token.map ?? [0, 0])).join('\n') }];
      default:
        return [];
    }
  };
  return readUntil('');
}

/** Markup can stand between a secret and what gives it away, so both the source and its reading are looked at. */
export function learnFromMarkdown(text: string, secrets: KnownSecrets): void {
  for (const version of [text, ...textsOf(readMarkdown(text))]) secrets.learn(version);
}

function itemOf(blocks: Block[]): ListItem {
  const [first, ...children] = blocks;
  if (first?.type !== 'paragraph' || typeof first.text === 'string') return { text: '', children: blocks };
  const [opening, ...rest] = first.text;
  const tone = opening?.style === 'strong' && Object.hasOwn(TONES, opening.text) ? TONES[opening.text] : undefined;
  if (!opening || !tone) return { text: first.text, children };
  const text = rest.map((span, position) => (position === 0 ? { ...span, text: span.text.trimStart() } : span));
  return { lead: opening.text, tone, text, children };
}

function spansOfTokens(tokens: Token[]): Span[] {
  const spans: Span[] = [];
  const styles: ('strong' | 'emphasis' | 'plain')[] = [];
  let url: string | null = null;
  for (const token of tokens) {
    const { type, content } = token;
    if (type === 'strong_open' || type === 'em_open') {
      // Within a word, as in `pki/*.pem`, the mark belongs to a command.
      const isLiteral = /[\w/.=-]$/.test(spans.at(-1)?.text ?? '');
      styles.push(isLiteral ? 'plain' : type === 'em_open' ? 'emphasis' : 'strong');
      if (isLiteral) spans.push({ style: 'plain', text: token.markup });
    } else if (type === 'strong_close' || type === 'em_close') {
      if (styles.pop() === 'plain') spans.push({ style: 'plain', text: token.markup });
    } else if (type === 'link_open' || type === 'link_close') url = token.attrGet('href')?.toString() ?? null;
    else if (type === 'softbreak' || type === 'hardbreak') spans.push({ style: 'break', text: '\n' });
    // No format but Markdown could strike it out, and unmarked it would say the opposite.
    else if (type === 's_open' || type === 's_close') spans.push({ style: 'plain', text: '~~' });
    else if (content === '') continue;
    else if (url !== null) spans.push(link(content, url));
    else spans.push({ style: type === 'code_inline' ? 'code' : (styles.at(-1) ?? 'plain'), text: content });
  }
  return spans;
}
