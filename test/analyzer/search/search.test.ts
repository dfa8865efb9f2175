import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockTest, buildBlockFilter } from '#analyzer/search/block-filter.ts';
import { marksAfterMasking, previewOf } from '#analyzer/search/marked-line.ts';
import { compilePattern } from '#analyzer/search/pattern.ts';
import { namespaceOfPath, nodeTest } from '#analyzer/search/places.ts';
import { best, scoreOf, wordsOf } from '#analyzer/search/rank.ts';
import { parseTimeLimit } from '#analyzer/search/time-limit.ts';
import { TextScanner } from '#electron/workers/search/scan-text.ts';

const regex = (pattern: string, more = {}) => compilePattern({ pattern, isRegex: true, ...more });

function linesFound(pattern, text: string | Uint8Array) {
  const scanner = new TextScanner(pattern, { collectedAt: null });
  const stretch = { start: 0, firstLine: 1, firstTime: null };
  return scanner
    .scan(Buffer.from(text), stretch, { hits: Infinity, marks: true, text: true })
    .hits.map(({ line }) => line);
}

describe('patterns', () => {
  test.each([
    ['connection refused|i/o timeout', [['connection refused', 'i/o timeout']]],
    ['error.*Dial tcp', [['dial tcp'], ['error']]],
    ['colou?r', [['colo'], ['r']]],
    ['(?:abc|de)+x', [['abc', 'de'], ['x']]],
    ['abc|\\d+', []],
    ['(?!never)(maybe)?', []],
    ['größe', [['gr'], ['e']]],
  ])('%s requires %j', (pattern, required) => expect(regex(pattern).required).toEqual(required));

  test.each([
    ['[[:digit:]x]{3}', 'a12x', 'd]]]'],
    ['\\<etcd\\>', 'an etcd pod', 'etcdctl'],
    ['(?i)ERROR', 'error', 'err'],
    ['a\\-b\\"', 'a-b"', 'ab'],
    ['^\\p{Lu}', 'Ärger', 'ärger'],
    ['done$', 'done\r', 'done.'],
  ])('%s is read as its user means it', (pattern, yes, no) => {
    expect(linesFound(regex(pattern), `${no}\n${yes}\n`)).toEqual([2]);
  });

  test('plain text, whole words and stray bytes', () => {
    expect(linesFound(compilePattern({ pattern: 'a.b[0]' }), 'axb0\na.b[0]')).toEqual([2]);
    expect(linesFound(regex('a|b', { wholeWord: true }), 'ab\nc b')).toEqual([2]);
    expect(
      linesFound(
        compilePattern({ pattern: 'GRÖSSE', ignoreCase: true }),
        Buffer.concat([Buffer.of(0xe9), Buffer.from('\ngrösse')]),
      ),
    ).toEqual([2]);
  });

  test('a broken pattern is refused with the reason', () => {
    expect(() => regex('a(b')).toThrow('not a valid regular expression: unterminated group.');
    expect(() => regex('a)(b', { wholeWord: true })).toThrow('not a valid');
    expect(() => compilePattern({ pattern: 'a\nb' })).toThrow('line break');
  });

  test('the fast paths find just what the expression finds line by line', async () => {
    const words = ['a', 'B', 'ab', 'abcab', 'timeout', 'Connection_refused', 'é', ' ', '@', '`'];
    const syntax = [
      '|',
      '?',
      '*',
      '+',
      '{2}',
      '{0,1}',
      '.',
      '^',
      '$',
      '\\b',
      '\\*',
      '[ab]',
      '(a|timeout)',
      '(?:abcab)',
      '(?!a)',
      '(?<=b)',
    ];
    const joined = (parts: string[], maxLength: number) =>
      fc.array(fc.constantFrom(...parts), { maxLength }).map((own) => own.join(''));
    const property = fc.property(
      joined([...words, ...words, ...syntax], 4),
      joined([...words, 'TIMEOUT', '*', '\n', '\n'], 60),
      fc.boolean(),
      (source, text, ignoreCase) => {
        let plain: RegExp;
        try {
          plain = new RegExp(source, ignoreCase ? 'i' : '');
        } catch {
          return;
        }
        const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
        const expected = lines.flatMap((line, position) => (plain.test(line) ? [position + 1] : []));
        const pattern = regex(source, { ignoreCase });
        expect(linesFound(pattern, text)).toEqual(expected);
        if (expected.length > 0)
          expect(blockTest(pattern.required)?.(buildBlockFilter(Buffer.from(text)))).not.toBe(false);
      },
    );
    await fc.assert(property, { numRuns: 3000 });
  });

  test("a block's filter rules out words that it lacks, and none that it has", () => {
    const lines = Array.from({ length: 20_000 }, (_, number) => `line ${number * 7919} of pod-${number.toString(36)}`);
    const filter = buildBlockFilter(Buffer.from(lines.join('\n')));
    const mayHold = (pattern: string) => blockTest(compilePattern({ pattern }).required)(filter);
    expect(lines.filter((line, number) => number % 50 === 0 && !mayHold(line.toUpperCase()))).toEqual([]);
    expect(mayHold('connection refused by the server')).toBe(false);
  });
});

test.each([
  ['2025-03-12 14:05', 'from', '2025-03-12T14:05:00.000Z'],
  ['2025-03-12T14:05', 'to', '2025-03-12T14:05:59.999Z'],
  ['2025-03-11', 'to', '2025-03-11T23:59:59.999Z'],
  ['2025-03-12T14:05:07.25+02:00', 'to', '2025-03-12T12:05:07.250Z'],
  ['9:15', 'from', '2025-03-12T09:15:00.000Z'],
  ['23:00', 'from', '2025-03-11T23:00:00.000Z'],
  ['1h30m', 'from', '2025-03-12T13:00:00.000Z'],
] as const)('the time limit %s, as "%s"', (text, end, expected) => {
  expect(new Date(parseTimeLimit(text, end, Date.parse('2025-03-12T14:30Z'))).toISOString()).toBe(expected);
});

test("time limits follow the user's zone, and are never guessed", () => {
  expect(parseTimeLimit('2025-03-12 14:00', 'from', null, () => 3_600_000)).toBe(Date.parse('2025-03-12T13:00Z'));
  for (const text of ['', 'yesterday', '2025-02-30', '25:00', '03/04/2025'])
    expect(() => parseTimeLimit(text, 'from', 1e12)).toThrow('is not a time');
  expect(() => parseTimeLimit('14:00', 'from', null)).toThrow('needs a date');
});

test('paths name their namespace and node', () => {
  expect(
    ['namespaces/a/core/pods.yaml', 'events/b.json', 'pods/c_pod_main.log', 'version'].map(namespaceOfPath),
  ).toEqual(['a', 'b', 'c', undefined]);
  const paths = [
    'nodes/worker-1/dmesg',
    'static-pods/worker-1-termination.log',
    'nodes/worker-10/dmesg',
    'nodes/worker-1-b/dmesg',
  ];
  expect(paths.map(nodeTest('worker-1', ['worker-1', 'worker-10', 'worker-1-b']))).toEqual([true, true, false, false]);
});

test('a preview keeps the match of a long line, and of a masked one', () => {
  const parts = previewOf(`${'x'.repeat(5000)}found${'y'.repeat(5000)}`, [[5000, 5005]]);
  expect(parts.map(({ text }) => text.replace(/(.)\1+/, '$1'))).toEqual(['…x', 'found', 'y…']);
  expect(
    marksAfterMasking('token=abc then abc', 'token=<masked> then abc', [
      [6, 9],
      [15, 18],
    ]),
  ).toEqual([[20, 23]]);
});

test('names rank by how well they match, and a kind narrows them', () => {
  const entry = (kind: string, name: string) => ({ name, place: 'openshift-etcd', kinds: [kind] });
  const entries = [entry('pod', 'guard'), entry('pod', 'my-etcd-1'), entry('pod', 'etcd-0'), entry('service', 'etcd')];
  const found = (typed: string) => best(entries, 3, (own) => scoreOf(wordsOf(typed), own)).map(({ item }) => item.name);
  expect([found('etcd'), found('pod/etcd'), found('etcd nothing')]).toEqual([
    ['etcd', 'etcd-0', 'my-etcd-1'],
    ['etcd-0', 'my-etcd-1', 'guard'],
    [],
  ]);
});
