import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { textsOf } from '#analyzer/summary/document.ts';
import { summaryMarkdown } from '#analyzer/summary/formats/markdown.ts';
import { readMarkdown } from '#analyzer/summary/read-markdown.ts';

const markdown = new MarkdownIt({ html: true });
const structureOf = (text: string) =>
  markdown
    .parse(
      summaryMarkdown([
        { type: 'heading', level: 2, text },
        { type: 'paragraph', text },
        { type: 'facts', rows: [['Name', text]] },
        { type: 'code', language: 'text', text },
        {
          type: 'list',
          items: [
            { text, children: [{ type: 'code', language: 'sh', text }] },
            { lead: 'Do not:', text },
          ],
        },
      ]),
      {},
    )
    .flatMap((token) => [
      token.type,
      ...(token.children ?? []).map(({ type }) => type).filter((type) => type !== 'text'),
    ]);

test('customer text cannot change the structure of the document', async () => {
  const markup = fc.constantFrom(
    '```',
    '~~~',
    '\n',
    '\r',
    '# ',
    '- ',
    '1. ',
    '> ',
    '<script>',
    '<!--',
    '**',
    '_',
    '[a](b)',
    '![a](b)',
    '|',
    '---',
    '===',
    '    ',
    '\\',
    '&lt;',
    'x',
  );
  await fc.assert(
    fc.property(fc.array(markup), (parts) => {
      expect(structureOf(`${parts.join('')}x`)).toEqual(structureOf('x'));
    }),
    { numRuns: 500 },
  );
});

test('control characters become visible', () => {
  expect(summaryMarkdown([{ type: 'code', language: 'text', text: '\x1b]0;title\x07\u202e' }])).toBe(
    '```text\n\\u001b]0;title\\u0007\\u202e\n```\n',
  );
});

test('an edit keeps the stars and underscores within a path', () => {
  const command = 'rm /a/*.pem /b/*.bak /c/__init__.py';
  expect(textsOf(readMarkdown(`**Run** ${command}`)).at(-1)).toBe(`Run ${command}`);
});
