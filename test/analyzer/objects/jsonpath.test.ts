import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillTemplate, parseTemplate } from '#analyzer/objects/tables/jsonpath-template.ts';
import { follow, parseRelaxedPath } from '#analyzer/objects/tables/jsonpath.ts';

const LIST = {
  kind: 'List',
  items: [
    { metadata: { name: 'a', labels: { 'kubernetes.io/os': 'linux' } }, size: 2, up: true, ports: [80, 443, 8080] },
    { metadata: { name: 'b' }, size: 10, up: false },
  ],
};

test.each([
  ['{.kind}', 'List'],
  ['kind is {$.kind}{"\\n"}', 'kind is List\n'],
  ['{.items[*].metadata.name}', 'a b'],
  ['{..name}', 'a b'],
  ['{.items[-1].size}', '10'],
  ['{.items[0].ports[1:]}', '443 8080'],
  ['{.items[0].ports[::2]}', '80 8080'],
  ['{.items[0].ports[0,2]}', '80 8080'],
  ['{.items[0].ports}', '[80,443,8080]'],
  ['{.items[1].metadata}', '{"name":"b"}'],
  ['{.items[1].metadata.*}', 'b'],
  ['{.items[0].metadata.labels.kubernetes\\.io/os}', 'linux'],
  ["{.items[0].metadata.labels['kubernetes\\.io/os']}", 'linux'],
  ["{.items[1]['metadata.name', 'size']}", 'b 10'],
  ['{.items[?(@.metadata.name=="b")].size}', '10'],
  ["{.items[?(@.metadata.name != 'b')].size}", '2'],
  ['{.items[?(@.size>2)].size}|{.items[?(@.size<=2)].size}', '10|2'],
  ['{.items[?(@.up==false)].size}', '10'],
  ['{.items[?(@.ports)].size}', '2'],
  ['{.items[?(@.metadata.name=="}")].size}', ''],
  ['{range .items[*]}{.metadata.name}{"\\t"}{range .ports[*]}{@},{end}{"\\n"}{end}', 'a\t80,443,8080,\nb\t\n'],
  ['{.nothing.here}{.items[7]}{.constructor}{.items.length}', ''],
])('%s gives %j', (template, text) => {
  expect(fillTemplate(parseTemplate(template), LIST)).toBe(text);
});

test.each([
  ['{.items[0}', /needs "\]"/],
  ['{.kind', /not closed/],
  ['{end}', /without a \{range\}/],
  ['{.items[?(@.a=~/x/)]}', /needs "\)" or a comparison/],
  ['{.items[(process.exit())]}', /needs an index/],
])('%s is refused', (template, message) => {
  expect(() => parseTemplate(template)).toThrow(message);
});

test('a sort key may lack its braces and first dot', () => {
  for (const path of ['kind', '.kind', '{.kind}']) expect(follow(parseRelaxedPath(path), LIST)).toEqual(['List']);
});

test('any template either works or is refused by name', async () => {
  const pieces = fc.constantFrom(...'{ } . .. [ ] * ?( ) @ == " items 0 : , range end \\'.split(' '));
  await fc.assert(
    fc.asyncProperty(fc.array(pieces), async (parts) => {
      try {
        fillTemplate(parseTemplate(`{${parts.join('')}}`), LIST);
      } catch (error) {
        expect(error.message).toMatch(/is not a JSONPath|not closed|without a/);
      }
    }),
  );
});
