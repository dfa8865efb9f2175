import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { compile, type DomNode, type FormatCallback, type SelectorDefinition } from 'html-to-text';
import { plainTypography } from '#analyzer/text/typography.ts';
import { LIMITS } from '../limits.ts';
import { parsed, readWhole, refuseBeyond, type DocumentReader } from './document.ts';

const WHAT = 'an HTML page';
/** Word and Outlook save pages in a code page, and name it. A page that can name UTF-16 in ASCII is not in it. */
const DECLARED_CHARSET = /<meta[^>]{0,200}charset=["']?(?!utf-?16|unicode)([\w-]+)/i;
const KEEPS_SPACE = /white-space(?:-collapse)?:\s*(?:pre|break-spaces)/i;
const OUTPUT_LINE =
  /^(?:\S{0,60}[$#] |\[\S+@.{1,60}\][$#] |[IWEF]\d{4} \d|\w{3} [ \d]\d \d\d:|NAME {2}|(?:apiVersion|kind): |```)/gm;
/** What oc prints for an empty cell, which people do not escape. */
const PLACEHOLDER = /<(?=(?:none|unknown|nil|unset|invalid|pending)>)/g;
const UNSEEN = ['head', 'title', 'template', 'noscript', 'svg', 'img', 'button', 'select', 'xml'];
/** The line numbers of code blocks in Jira, Confluence and GitHub. */
const GUTTERS = ['.linenumber', '.react-syntax-highlighter-line-number', 'td.gutter', 'td.blob-num'];
/** Mail clients and Word make a paragraph of each line. */
const LINES = `p div pre h1 h2 h3 h4 h5 h6 ul ol li dl dt dd tr td th caption textarea details summary figure hr
  article aside footer form header main nav section`.split(/\s+/);

export const readHtml: DocumentReader = async (input) => {
  const bytes = await readWhole(input, WHAT, LIMITS.markupBytes);
  const charset = normalizeEncoding(DECLARED_CHARSET.exec(bytes.toString('latin1', 0, 4096))?.[1] ?? '');
  return { text: [await textOfHtml(legacyHookDecode(bytes, charset ?? undefined))] };
};

/** The text as a browser shows it, with tables laid out as `oc` does. */
export async function textOfHtml(html: string): Promise<string> {
  refuseBeyond(LIMITS.markupBytes, html.length, WHAT);
  const text = await parsed(WHAT, () =>
    convert(`<div>${html.replaceAll('\r\n', '\n').replace(PLACEHOLDER, '&lt;')}</div>`),
  );
  return `${plainTypography(text.replaceAll('\u200b', '')).replace(/^ +$/gm, '').trimEnd()}\n`;
}

const attribute = (node: DomNode, name: string): string =>
  (node.attribs as Record<string, string> | undefined)?.[name] ?? '';

function keepsSpace(node: DomNode | null | undefined): boolean {
  if (!node) return false;
  const isCode = /^(?:pre|code|textarea)$/.test(node.name ?? '');
  return isCode || KEEPS_SPACE.test(attribute(node, 'style')) || keepsSpace(node.parent);
}

/** Output keeps its lines and columns by a style sheet that was not saved, or because the page is only partly HTML. */
function looksLikeOutput(text: string): boolean {
  if (!text.includes('\n')) return text.includes('  ') && text.trim() !== '';
  // One such line may be a paragraph that was folded in the page's source.
  return (text.match(OUTPUT_LINE)?.length ?? 0) + Number(/\S {3}\S/.test(text)) > 1;
}

/** Any element may keep its white space, where the library knows only `pre`. */
const inline: FormatCallback = (element, walk, builder) => {
  const isVerbatim = keepsSpace(element);
  for (const child of element.children) {
    const text = child.type === 'text' ? (child.data ?? '') : null;
    if (text !== null && (isVerbatim || looksLikeOutput(text))) builder.addLiteral(text);
    else walk([child], builder);
  }
};

const line: FormatCallback = (element, walk, builder, options) => {
  builder.openBlock({ leadingLineBreaks: 1 });
  inline(element, walk, builder, options);
  // A break at the end of a block only ends its line, and one alone is an empty line.
  builder.closeBlock({ trailingLineBreaks: 1, blockTransform: (text) => text.replace(/\n$/, '') || (text && ' ') });
};

const childrenNamed = (node: DomNode, names: RegExp): DomNode[] =>
  node.children.filter(({ name = '' }) => names.test(name));

/** Tables also lay out pages and mail. One of data has several columns, and no blocks of output in its cells. */
const table: FormatCallback = (element, walk, builder, options) => {
  const sections = [element, ...childrenNamed(element, /^t(?:head|body|foot)$/)];
  const rows = sections.flatMap((section) => childrenNamed(section, /^tr$/)).map((tr) => childrenNamed(tr, /^t[dh]$/));
  if (!rows.some((cells) => cells.length > 1)) return line(element, walk, builder, options);
  for (const caption of childrenNamed(element, /^caption$/)) walk([caption], builder);
  builder.openTable();
  for (const cells of rows) {
    builder.openTableRow();
    for (const cell of cells) {
      builder.openTableCell({ maxColumnWidth: Infinity });
      walk([cell], builder);
      builder.closeTableCell();
    }
    builder.closeTableRow();
  }
  builder.closeTable({
    leadingLineBreaks: 1,
    trailingLineBreaks: 1,
    tableToString: (all) => layOut(all.map((cells) => cells.map(({ text }) => text))),
  });
};

function layOut(rows: string[][]): string {
  const isLayout = rows.some((cells) => cells.filter((cell) => cell.trim()).length < 2) || rows.length < 2;
  const hasBlocks = rows.some((cells) => cells.some((cell) => cell.trim().includes('\n')));
  const isOutput = /^(?:NAME|NAMESPACE|LAST SEEN)$/i.test(rows[0]?.[0]?.trim() ?? '');
  if (!isOutput && (isLayout || hasBlocks)) return rows.flatMap((cells) => cells.filter(Boolean)).join('\n');
  const flat = rows.map((cells, row) =>
    cells
      .map((cell) => cell.replace(/\s+/g, ' ').trim())
      .map((cell) => (isOutput && row === 0 ? cell.toUpperCase() : cell)),
  );
  const widths: number[] = [];
  for (const cells of flat) cells.forEach(({ length }, at) => (widths[at] = Math.max(widths[at] ?? 0, length)));
  // One long cell must not widen every row.
  const padded = (cell: string, at: number): string => `${cell.padEnd(Math.min(widths[at] ?? 0, 260))}   `;
  return flat.map((cells) => cells.map(padded).join('').trimEnd()).join('\n');
}

const formatted = (format: string, selectors: string[]): SelectorDefinition[] =>
  selectors.map((selector) => ({ selector, format }));

const convert = compile({
  wordwrap: false,
  limits: { maxInputLength: Infinity },
  baseElements: { selectors: [] },
  formatters: { inline, line, table },
  selectors: [
    ...formatted('inline', ['a']),
    ...formatted('line', LINES),
    ...formatted('skip', [...UNSEEN, ...GUTTERS]),
  ],
});
