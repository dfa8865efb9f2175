import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { blocksOf, link, type Block, type Summary } from '#analyzer/summary/document.ts';
import { summaryPdf } from '#analyzer/summary/formats/pdf.ts';
import { renderText } from '#analyzer/summary/formats/render.ts';
import { wrapCommand } from '#analyzer/summary/formats/wrap.ts';
import { readMarkdown } from '#analyzer/summary/read-markdown.ts';
import { pdfText } from '../../support/pdf-text.ts';

const summaryOf = (title: string, blocks: Block[]): Summary => ({
  title,
  audience: 'engineering',
  isAnonymized: false,
  sections: [{ id: 'one', name: 'One', isEdited: false, blocks }],
});

const everywhere = (text: string) =>
  summaryOf(text, [
    { type: 'heading', level: 2, text },
    { type: 'paragraph', lead: text, text },
    { type: 'paragraph', text },
    { type: 'facts', rows: [[text, text]] },
    { type: 'callout', blocks: [{ type: 'code', language: 'text', text, caption: text }] },
    { type: 'list', items: [{ text: [link(text, 'https://example.com/')], children: [{ type: 'paragraph', text }] }] },
  ]);

const MARKUP = String.raw`{noformat} {code:x} {quote} {color:red} {{ }} [a|b] [~me] !a.png! h1. bq. * # - ---- | || _ + ^ ~ ?? \ \\ (x) :) <script> </pre> <img/src=x> <!-- " & ${'`'} ${'```'} > ===`;
const hostile = fc
  .array(fc.constantFrom(...MARKUP.split(' '), ' ', '\n', '\r', '\u2028', '\x1b', 'x'))
  .map((parts) => `${parts.join('')}x`);

/** What is left of a format once the text is taken out. */
const STRUCTURES = {
  md: (text: string) => JSON.stringify(readMarkdown(text), (key, value) => (key === 'text' && !value.map ? '' : value)),
  html: (text: string) => text.replace(/<span>[^<]*<\/span>/g, '').match(/<[^>]*>/g),
  txt: (text: string) => text.replace(/^> {3}\|.*\n/gm, '').split('\n').length,
  jira: (text: string) =>
    text
      .replace(/\{noformat\}[^]*?\{noformat\}/g, '{}')
      .replace(/\\.|&#?\w+;|(?<=\w)[_-](?=\w)/g, 'x')
      .match(/^(?:h\d|bq)\.|[{}[\]|*_+^~!#\\\n-]|\?\?|\(x\)|:\)/gm),
};

test.each(Object.keys(STRUCTURES))('customer text cannot change the structure of %s', async (format) => {
  const structureOf = (text: string) => STRUCTURES[format](renderText(everywhere(text), format));
  const expected = structureOf('x');
  await fc.assert(
    fc.property(hostile, (text) => {
      expect(structureOf(text)).toEqual(expected);
      expect(renderText(everywhere(text), format)).not.toContain('\x1b');
    }),
    { numRuns: 150 },
  );
});

test('the HTML forbids itself to load or run anything, whatever was typed', () => {
  const typed = '<script>a()</script> ![x](https://example.com/x.png) [y](javascript:a()) [z](file:///etc/passwd)';
  const html = renderText(summaryOf('x', readMarkdown(typed)), 'html');
  expect(html).toContain(`content="default-src 'none';`);
  expect(html).toContain('&lt;script&gt;a()');
  expect(html).not.toMatch(/<script|<img|<link|href=|src=|url\(/);
});

test('typed Markdown keeps its meaning in the other formats', () => {
  const typed =
    '# Plan\n\nRun `oc get co`, **not** [this](https://example.com/a).\nSecond line\n\n1. one\n   - two\n\n> quoted';
  const summary = summaryOf('Case', readMarkdown(typed));
  expect(renderText(summary, 'jira')).toBe(
    'h1. Case\n\nh2. Plan\n\nRun {{oc get co}}, *not* [this|https://example.com/a].\nSecond line\n\n# one\n#* two\n\n{quote}\nquoted\n{quote}\n',
  );
  expect(renderText(summary, 'txt')).toBe(
    'Case\n====\n\nPlan\n----\n\nRun oc get co, not this (https://example.com/a).\nSecond line\n\n1. one\n   - two\n\n> quoted\n',
  );
  expect(readMarkdown(renderText(summary, 'md')).slice(1)).toEqual(blocksOf(summary).slice(1));
});

test('a diff is coloured', () => {
  const html = renderText(summaryOf('x', [{ type: 'code', language: 'diff', text: '-a\n+b' }]), 'html');
  expect(html).toContain('<span class="removed">-a\n</span><span class="added">+b\n</span>');
});

test('the PDF holds every letter of long words, long blocks and deep lists', async () => {
  const [word, lines] = ['0123456789'.repeat(60), Array.from({ length: 90 }, (_, line) => `+línea ${line} →`)];
  const deep = Array.from({ length: 18 }, (_, depth) => `${'  '.repeat(depth)}- depth ${depth}`).join('\n');
  const text = pdfText(
    await summaryPdf(
      summaryOf('Отчёт', [
        ...everywhere(word).sections[0].blocks,
        { type: 'code', language: 'diff', text: lines.join('\n') },
        ...readMarkdown(`${deep}\n\n*slanted*\n\n-\n\n\`\`\`\n\`\`\``),
      ]),
    ),
  );
  for (const part of ['Отчёт', ...lines, 'depth 17', 'slanted', 'Page 3 of']) expect(text).toContain(part);
  expect(text.replace(/\s/g, '')).toContain(word);
});

test('a command that is wrapped for the page is the same command to a shell', () => {
  const command = String.raw`printf '%s|' a-long-word-${'x'.repeat(70)} '{"a": "b c d e f g h i j k l m n o p q r s t"}' "it's \"so\" ${'y '.repeat(30)}" a\ b`;
  const run = (script: string) => execFileSync('sh', ['-c', script], { encoding: 'utf8' });
  for (const columns of [20, 33, 60]) {
    const lines = wrapCommand(command, columns);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
    expect(run(lines.join('\n'))).toBe(run(command));
  }
});
