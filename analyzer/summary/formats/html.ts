import { withVisibleControls } from '../../text/words.ts';
import {
  blocksOf,
  diffTone,
  linesOf,
  pictureAsList,
  spansOf,
  textsOf,
  type Block,
  type ListItem,
  type Span,
  type Summary,
} from '../document.ts';
import type { Point } from '../picture/arrange.ts';
import type { Box } from '../picture/boxes.ts';
import { layOut, TEXT_SIZE } from '../picture/layout.ts';
import { INK, inkOfBox } from './palette.ts';

const STYLE = `
body { max-width: 52rem; margin: 2.5rem auto; padding: 0 1.25rem; background: #fff; color: ${INK.text};
  font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; font-variant-ligatures: none }
h1 { margin: 0 0 1rem; font-size: 1.65rem; line-height: 1.25 }
h2 { margin: 1.9rem 0 .6rem; padding-bottom: .3rem; border-bottom: 1px solid ${INK.line}; font-size: 1.15rem; line-height: 1.35 }
h3 { margin: 1.2rem 0 .4rem; font-size: 1rem }
h2, h3, figcaption { break-after: avoid }
p, ul, ol, dl, figure, blockquote { margin: .55rem 0 }
ul, ol { padding-left: 1.4rem }
li, li > ul { margin: .25rem 0 }
a { color: ${INK.accent} }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .2rem 1.25rem }
dt, figcaption, .fold { color: ${INK.dim} }
dd { margin: 0 }
code, pre, figcaption { font: 12.5px/1.5 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }
pre { margin: .2rem 0 0; padding: .5rem 0; border: 1px solid ${INK.line}; border-radius: 5px; background: ${INK.shade}; white-space: pre-wrap }
pre span { display: block; padding: 0 .7rem }
blockquote { padding: .05rem .9rem; border-left: 3px solid ${INK.warn}; background: ${INK.callout} }
pre, blockquote { print-color-adjust: exact }
svg { display: block; max-width: 100%; height: auto; margin: .55rem auto; break-inside: avoid }
.added { background: ${INK.added} }
.removed { background: ${INK.removed} }
.ok, .added { color: ${INK.ok} }
.warn { color: ${INK.warn} }
.bad, .removed { color: ${INK.bad} }
@media print { body { max-width: none; margin: 0; font-size: 10.5pt } }
`;

const TAGS = { strong: 'strong', emphasis: 'em', code: 'code' };

/** One file that loads nothing and runs nothing, which its own policy also forbids. */
export function summaryHtml(summary: Summary): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(summary.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${render(blocksOf(summary))}
</main>
</body>
</html>
`;
}

function render(blocks: Block[]): string {
  return blocks.map(renderBlock).join('\n');
}

function renderBlock(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `<h${block.level}>${escaped(block.text)}</h${block.level}>`;
    case 'paragraph':
      return `<p>${inline(spansOf(block))}</p>`;
    case 'facts':
      return `<dl>\n${block.rows.map(([label, value]) => `<dt>${escaped(label)}</dt><dd>${escaped(value)}</dd>`).join('\n')}\n</dl>`;
    case 'code': {
      const lines = linesOf(block.text).map((line) => {
        const tone = block.language === 'diff' && diffTone(line);
        return `<span${tone ? ` class="${tone}"` : ''}>${escaped(line)}\n</span>`;
      });
      const caption = block.caption ? `<figcaption>${escaped(block.caption)}</figcaption>` : '';
      return `<figure>${caption}<pre>${lines.join('')}</pre></figure>`;
    }
    case 'picture':
      return renderPicture(block.boxes);
    case 'callout':
      return `<blockquote>${render(block.blocks)}</blockquote>`;
    case 'list': {
      const tag = block.ordered ? 'ol' : 'ul';
      return `<${tag}>\n${block.items.map(renderItem).join('\n')}\n</${tag}>`;
    }
  }
}

function renderPicture(given: Box[]): string {
  const { width, height, boxes, edges } = layOut(given);
  const path = (points: Point[]): string => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
  const shapes = [
    ...edges.map(
      ({ points, head }) =>
        `<polyline points="${path(points)}" fill="none" stroke="${INK.dim}"/><polygon points="${path(head)}" fill="${INK.dim}"/>`,
    ),
    ...boxes.flatMap((box) => {
      const ink = inkOfBox(box.health);
      return [
        `<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" rx="5" fill="${ink.fill}" stroke="${ink.border}"/>`,
        ...box.labels.map(
          ({ part, text, x, y }) => `<text x="${x}" y="${y + TEXT_SIZE}" fill="${ink[part]}">${escaped(text)}</text>`,
        ),
      ];
    }),
  ];
  const label = escaped(textsOf([pictureAsList(given)]).join(' '));
  return `<svg role="img" aria-label="${label}" width="${width}" viewBox="0 0 ${width} ${height}" font-size="${TEXT_SIZE}">\n${shapes.join('\n')}\n</svg>`;
}

function renderItem({ lead, tone, text, children = [] }: ListItem): string {
  const opening = lead ? `<strong${tone ? ` class="${tone}"` : ''}>${escaped(lead)}</strong> ` : '';
  return `<li>${opening}${inline(spansOf({ text }))}${render(children)}</li>`;
}

function inline(spans: Span[]): string {
  const renderSpan = (span: Span): string => {
    const text = escaped(span.text);
    if (span.style === 'link') return `<a href="${escaped(span.url)}" rel="noreferrer">${text}</a>`;
    if (span.style === 'break') return '<br>';
    return span.style === 'plain' ? text : `<${TAGS[span.style]}>${text}</${TAGS[span.style]}>`;
  };
  return spans.map(renderSpan).join('');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return withVisibleControls(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
}
