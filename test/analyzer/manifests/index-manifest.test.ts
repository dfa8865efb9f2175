import * as fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { indexManifest, parseOccurrence } from '#analyzer/manifests/index-manifest.ts';
import { locateField } from '#analyzer/manifests/locate-field.ts';
import { formatYaml, parseDocument } from '#analyzer/manifests/yaml.ts';
import { decodeText } from '#analyzer/text/decode.ts';
import { listOf, toYaml } from '../../support/cluster.ts';
import { openLibrary } from '../../support/library.ts';
import { hasSharedData, realInputs } from '../../support/shared-data.ts';

function read(text: string | Buffer, machineWritten = false) {
  const bytes = Buffer.from(text);
  const { occurrences, problems } = indexManifest(bytes, { machineWritten });
  return {
    occurrences,
    problems,
    names: occurrences.map(({ name }) => name),
    objects: () =>
      occurrences.map((occurrence) =>
        parseOccurrence(decodeText(bytes.subarray(occurrence.start, occurrence.end)), occurrence),
      ),
  };
}

const node = (name: string, more = {}) => ({ apiVersion: 'v1', kind: 'Node', metadata: { name }, ...more });
const lookalikes = fc.constantFrom(
  'kind: Pod',
  '- name: x',
  '---',
  'items:',
  '  name: other',
  '# no comment',
  '"]}',
  'ü',
  '123',
  'true',
  '',
);
const anyText = fc.array(fc.oneof(lookalikes, fc.string()), { maxLength: 4 }).map((lines) => lines.join('\n'));
const anyObject = fc.record({
  apiVersion: fc.constantFrom('v1', 'example.com/v1'),
  data: fc.dictionary(
    fc.constantFrom('name', 'kind', 'items', 'metadata'),
    fc.oneof(anyText, fc.array(fc.record({ name: anyText }))),
  ),
  kind: fc.constantFrom('Node', 'ConfigMap'),
  metadata: fc.record({
    annotations: fc.record({ name: anyText }),
    name: fc.constantFrom('a', 'system:b', '123', '1e3', 'true', 'x y '.repeat(50).trim()),
    namespace: fc.constant('shop'),
  }),
});

describe('splitting as text', () => {
  test.each([
    ['a list as Go writes it', (items) => toYaml(listOf(items))],
    ['an indented list with CRLF', (items) => dump(listOf(items)).replaceAll('\n', '\r\n')],
    ['several documents', (items) => items.map(toYaml).join('---\n')],
    ['flow style', (items) => dump(listOf(items), { flowLevel: 1 })],
    ['a JSON list', (items) => JSON.stringify(listOf(items), null, 4)],
    ['a JSON array', (items) => JSON.stringify(items)],
    ['JSON documents one after another', (items) => items.map((item) => JSON.stringify(item, null, 1)).join('\n')],
  ])('%s gives the objects that were written, with and without parsing', async (_, write) => {
    await fc.assert(
      fc.property(fc.array(anyObject, { minLength: 1, maxLength: 4 }), fc.boolean(), (items, machineWritten) => {
        const { objects, names, problems } = read(write(items), machineWritten);
        expect([objects(), names, problems]).toEqual([items, items.map(({ metadata }) => metadata.name), []]);
      }),
      { numRuns: 60 },
    );
  });

  test.skipIf(!hasSharedData)('agrees with parsing each real file whole', async () => {
    const { core, importOne } = openLibrary();
    for (const input of realInputs()) {
      const data = await core.snapshot((await importOne(input)).id);
      const manifests = data.files().filter(({ role, source }) => role === 'manifest' && source.endsWith('.yaml'));
      for (const { source, storeId, content } of manifests) {
        const bytes = Buffer.from(data.store(storeId).read(content));
        const whole = parseDocument(bytes.toString()) ?? {};
        const objects = (whole.items ?? [whole]).filter((item) => item.metadata?.name);
        // The items of a typed list gain its kind.
        const typed = objects.map((item) => ({
          apiVersion: whole.apiVersion,
          kind: whole.kind?.replace(/List$/, ''),
          ...item,
        }));
        expect(read(bytes, true).objects(), source).toEqual(typed);
      }
    }
  });

  test('items take their kind from a typed list, and an empty list is no object', () => {
    expect(read('apiVersion: v1\nitems:\n- metadata:\n    name: a\nkind: NodeList\n', true).objects()).toEqual([
      node('a'),
    ]);
    expect(read('apiVersion: v1\nitems: null\nkind: NodeList\nmetadata:\n  name: x\n', true)).toMatchObject({
      names: [],
      problems: [],
    });
  });

  test('items may share anchors', () => {
    const text =
      'kind: List\nitems:\n- kind: Node\n  metadata: {name: a, labels: &l {x: y}}\n- kind: Node\n  metadata: {name: b, labels: *l}\n';
    expect(
      read(text)
        .objects()
        .map(({ metadata }) => metadata.labels),
    ).toEqual([{ x: 'y' }, { x: 'y' }]);
  });
});

describe('damage', () => {
  test('a bad item or document costs only itself', () => {
    const list = toYaml(listOf([node('a'), node('b'), node('c')])).replace('name: b', 'name: [b');
    expect(read(list)).toMatchObject({ names: ['a', 'c'], problems: [{ line: 10 }] });
    expect(read(`${toYaml(node('a'))}---\n\tbad: {\n---\n${toYaml(node('c'))}`)).toMatchObject({
      names: ['a', 'c'],
      problems: [{ line: 6 }],
    });
  });

  test.each([
    ['YAML', toYaml],
    ['JSON', (list) => JSON.stringify(list, null, 2)],
  ])('a %s list that is cut short keeps its whole items, and says so', (_, write) => {
    const text = write(listOf([node('first'), node('second'), node('third')]));
    const { names, problems } = read(text.slice(0, text.indexOf('third') - 20), true);
    expect([names, problems.length]).toEqual([['first', 'second'], 1]);
  });

  test('a cut at any byte never throws', async () => {
    await fc.assert(
      fc.property(fc.array(anyObject, { minLength: 1, maxLength: 3 }), fc.nat(), fc.boolean(), (items, cut, asJson) => {
        const bytes = Buffer.from(asJson ? JSON.stringify(listOf(items)) : toYaml(listOf(items)));
        expect(read(bytes.subarray(0, cut % bytes.length)).names.length).toBeLessThanOrEqual(items.length);
      }),
    );
  });
});

describe('parsing', () => {
  test('reads YAML as Kubernetes does', () => {
    expect(
      parseDocument('mode: 0644\nid: 18044478200504924924\nday: 2025-03-12\na: 1\na: 2\ntext: "\x1b[0m"\n'),
    ).toEqual({ mode: 420, id: '18044478200504924924', day: '2025-03-12', a: 2, text: '\ufffd[0m' });
  });

  test('refuses an alias bomb and endless nesting', () => {
    const bomb = Array.from(
      { length: 12 },
      (_, level) => `a${level + 1}: &a${level + 1} [${Array(8).fill(`*a${level}`)}]`,
    );
    expect(() => parseDocument(['a0: &a0 [boom]', ...bomb].join('\n'))).toThrow(/aliases/);
    expect(() => parseDocument(`a: ${'['.repeat(5000)}${']'.repeat(5000)}`)).toThrow(/nesting|depth/i);
  });

  test('reads back what it writes, also a string of megabytes', () => {
    const value = { files: [{ source: `data:,${'abc%20'.repeat(1e6)}` }, { source: 'short' }] };
    expect(JSON.stringify(parseDocument(formatYaml(value))) === JSON.stringify(value)).toBe(true);
  });

  test('finds the lines of a field', () => {
    const text =
      'status:\n  conditions:\n  - type: A\n    message: one\n  - type: B\n    message: |\n      two\n      lines\n    status: "True"\n';
    expect(locateField(text, ['status', 'conditions', 1, 'message'])).toEqual({ first: 5, last: 7 });
    expect(locateField(text, ['status', 'absent'])).toEqual({ first: 0, last: 0 });
  });
});
