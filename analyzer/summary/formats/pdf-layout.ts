import type { CanvasElement, Content, ContentText, CustomTableLayout, TDocumentDefinitions } from 'pdfmake/interfaces';
import { isObject } from '../../text/json.ts';
import { shortened, withVisibleControls } from '../../text/words.ts';
import { blocksOf, diffTone, linesOf, oneLine, spansOf, type Block, type Span, type Summary } from '../document.ts';
import type { Point } from '../picture/arrange.ts';
import type { Box } from '../picture/boxes.ts';
import { layOut, TEXT_SIZE as LABEL_SIZE } from '../picture/layout.ts';
import { INK, inkOfBox } from './palette.ts';
import { wrapCommand, wrapLine } from './wrap.ts';

// In points, on A4. Every width is fixed, because pdfmake widens a flexible column to fit a digest.
const MARGIN = 52;
const PAGE_WIDTH = 595;
const TEXT_WIDTH = PAGE_WIDTH - 2 * MARGIN;
const INDENT = 15;
const NARROWEST_LIST = TEXT_WIDTH - 6 * INDENT;
const PADDING = 6;
const TEXT_SIZE = 9.2;
const CODE_SIZE = 7.4;
/** Of DejaVu, as a share of the font size. */
const MONO_ADVANCE = 0.603;
const SANS_ADVANCE = 0.6;
/** A block up to this many lines is not split between pages. */
const KEPT_TOGETHER = 14;
const PICTURE = { scale: 0.68, mostHeight: 600 };

const HEADINGS = {
  1: { fontSize: 16, margin: [0, 0, 0, 9] },
  2: { fontSize: 11.5, margin: [0, 13, 0, 3] },
  3: { fontSize: 9.6, margin: [0, 7, 0, 3] },
} satisfies Record<number, { fontSize: number; margin: [number, number, number, number] }>;

const DIFF_STYLES = {
  added: { color: INK.ok, fillColor: INK.added },
  removed: { color: INK.bad, fillColor: INK.removed },
  fold: { color: INK.dim },
};

export interface Setting {
  /** Below 1, all is set smaller and the margins are narrower. */
  scale: number;
  inFonts(content: Content): Content;
  onPages(count: number): void;
}

export function pdfLayout(summary: Summary, { scale, inFonts, onPages }: Setting): TDocumentDefinitions {
  const title = shown(summary.title);
  const margins: [number, number, number, number] = scale < 1 ? [38, 30, 38, 36] : [MARGIN, 48, MARGIN, 54];
  const width = PAGE_WIDTH - 2 * margins[0];
  return {
    info: { title, creator: 'Casebook' },
    language: 'en',
    pageSize: 'A4',
    pageMargins: margins,
    defaultStyle: {
      font: 'Sans',
      fontSize: TEXT_SIZE * scale,
      lineHeight: scale < 1 ? 1.1 : 1.2,
      color: INK.text,
      fontFeatures: [],
    },
    content: inFonts(scaled(render(blocksOf(summary), width / scale), scale)),
    footer(page, pages) {
      onPages(pages);
      return inFonts({
        columns: [
          { text: shortened(title, 80), width: width - 70 },
          { text: `Page ${page} of ${pages}`, alignment: 'right', width: 70 },
        ],
        margin: [margins[0], margins[3] * 0.37, margins[0], 0],
        fontSize: 7,
        color: INK.dim,
      });
    },
    // A heading needs room for some of its text below it.
    pageBreakBefore: ({ headlineLevel, startPosition }) =>
      scale === 1 && headlineLevel === 1 && startPosition.verticalRatio > 0.87,
  };
}

function scaled<T>(content: T, scale: number, isLength = false): T {
  if (typeof content === 'number') return (isLength ? content * scale : content) as T;
  if (Array.isArray(content)) return content.map((item: unknown) => scaled(item, scale, isLength)) as T;
  if (!isObject(content) || scale === 1) return content;
  const entries = Object.entries(content).map(([key, value]) => [
    key,
    scaled(value, scale, /^(?:fontSize|margin|widths?|x2)$/.test(key)),
  ]);
  return Object.fromEntries(entries) as T;
}

function render(blocks: Block[], width: number): Content[] {
  return blocks.flatMap((block, position): Content[] => {
    if (block.type !== 'picture' && blocks[position + 1]?.type === 'picture') return [];
    // A picture may need a new page, and takes its heading along.
    const together =
      block.type === 'picture'
        ? [...blocks.slice(Math.max(0, position - 1), position).filter(({ type }) => type !== 'picture'), block]
        : null;
    return [
      together
        ? { stack: together.map((each) => renderBlock(each, width)), unbreakable: true }
        : renderBlock(block, width),
    ];
  });
}

function renderBlock(block: Block, width: number): Content {
  switch (block.type) {
    case 'heading': {
      const heading: Content = { text: shown(block.text), bold: true, headlineLevel: 1, ...HEADINGS[block.level] };
      if (block.level !== 2) return heading;
      const rule = { type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth: 0.5, lineColor: INK.line } as const;
      return [heading, { canvas: [rule], margin: [0, 0, 0, 5] }];
    }
    case 'paragraph':
      return { text: inline(spansOf(block)), margin: [0, 1, 0, 4] };
    case 'facts': {
      const longest = Math.max(...block.rows.map(([label]) => label.length));
      const labelWidth = Math.min(width / 3, longest * TEXT_SIZE * SANS_ADVANCE + 12);
      return {
        table: {
          widths: [labelWidth, width - labelWidth],
          body: block.rows.map(([label, value]) => [{ text: shown(label), color: INK.dim }, { text: shown(value) }]),
        },
        layout: layout(0, () => 1),
        margin: [0, 0, 0, 4],
      };
    }
    case 'code':
      return codeBlock(block, width);
    case 'picture':
      return picture(block.boxes, width);
    case 'callout':
      return {
        table: {
          widths: [width - 2 * PADDING - 2],
          body: [[{ stack: render(block.blocks, width - 2 * PADDING - 2), fillColor: INK.callout }]],
        },
        layout: {
          ...layout(PADDING, () => 2),
          vLineWidth: (column) => (column === 0 ? 2 : 0),
          vLineColor: () => INK.warn,
        },
        margin: [0, 2, 0, 6],
      };
    case 'list': {
      const indent = INDENT + (block.ordered && block.items.length > 9 ? 6 : 0);
      return block.items.map(({ lead, tone, text, children = [] }, position): Content => {
        const opening = lead ? [{ text: `${shown(lead)} `, bold: true, color: INK[tone ?? 'text'] }] : [];
        const own: Content = { text: [...opening, ...inline(spansOf({ text }))], margin: [0, 0, 0, 3] };
        // However deep lists are nested, some room must be left.
        if (width < NARROWEST_LIST) return [own, ...render(children, width)];
        return {
          columns: [
            { text: block.ordered ? `${position + 1}.` : '•', width: indent, color: INK.dim },
            { stack: [own, ...render(children, width - indent)], width: width - indent },
          ],
        };
      });
    }
  }
}

function codeBlock({ language, text, caption }: Block & { type: 'code' }, width: number): Content {
  const inner = width - 2 * PADDING;
  const columns = Math.floor(inner / (CODE_SIZE * MONO_ADVANCE));
  const wrap = language === 'sh' ? wrapCommand : wrapLine;
  const rows = linesOf(text).flatMap((line) => {
    const tone = language === 'diff' && diffTone(line);
    return wrap(withVisibleControls(line).replaceAll('\t', '    '), columns).map((part) => [
      { text: part || ' ', preserveLeadingSpaces: true, fillColor: INK.shade, ...(tone ? DIFF_STYLES[tone] : {}) },
    ]);
  });
  return {
    stack: [
      ...(caption ? [{ text: shown(caption), color: INK.dim, margin: [0, 2, 0, 2] } satisfies Content] : []),
      {
        table: { widths: [inner], body: rows },
        layout: {
          ...layout(PADDING, (row) => (row === 0 ? 4 : 0.3)),
          paddingBottom: (row) => (row === rows.length - 1 ? 3 : 0),
        },
      },
    ],
    font: 'Mono',
    fontSize: CODE_SIZE,
    margin: [0, 1, 0, 6],
    unbreakable: rows.length <= KEPT_TOGETHER,
  };
}

function picture(given: Box[], room: number): Content {
  const { width, height, boxes, edges } = layOut(given);
  const scale = Math.min(PICTURE.scale, room / width, PICTURE.mostHeight / height);
  const placed = ({ x, y }: Point): Point => ({ x: (room - width * scale) / 2 + x * scale, y: y * scale });
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  const labels = boxes.flatMap(({ labels: own, health }) =>
    own.map((label): Content => ({
      text: shown(label.text),
      relativePosition: placed({ x: label.x, y: label.y - bottom }),
      color: inkOfBox(health)[label.part],
      fontSize: LABEL_SIZE * scale,
      noWrap: true,
    })),
  );
  const canvas = [
    ...edges.flatMap(({ points, head }): CanvasElement[] => [
      { type: 'polyline', points: points.map(placed), lineWidth: 0.6, lineColor: INK.dim },
      { type: 'polyline', points: head.map(placed), closePath: true, color: INK.dim },
    ]),
    ...boxes.map((box): CanvasElement => {
      const { fill, border } = inkOfBox(box.health);
      return {
        type: 'rect',
        ...placed(box),
        w: box.width * scale,
        h: box.height * scale,
        r: 3,
        color: fill,
        lineColor: border,
        lineWidth: 0.6,
      };
    }),
  ];
  // The labels take no room, and are placed from the bottom of the shapes.
  return { stack: [{ canvas }, ...labels], margin: [0, 2, 0, 6] };
}

function layout(sides: number, above: (row: number) => number): CustomTableLayout {
  return {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    paddingLeft: () => sides,
    paddingRight: () => sides,
    paddingTop: above,
    paddingBottom: () => 1,
  };
}

function inline(spans: Span[]): ContentText[] {
  return spans.map((span): ContentText => {
    const text = shown(span.text);
    switch (span.style) {
      case 'plain':
        return { text };
      case 'strong':
        return { text, bold: true };
      case 'emphasis':
        return { text, italics: true };
      case 'code':
        return { text, font: 'Mono', fontSize: TEXT_SIZE - 0.7 };
      case 'break':
        return { text: '\n' };
      case 'link':
        return { text, link: span.url, color: INK.accent, decoration: 'underline' };
    }
  });
}

/** pdfmake takes minutes to break a word of many thousand letters, so such a word is broken beforehand. */
function shown(text: string): string {
  return withVisibleControls(oneLine(text)).replace(/\S{160}(?=\S)/g, '$& ');
}
