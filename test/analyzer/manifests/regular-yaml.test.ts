import * as fc from 'fast-check';
import { dump } from 'js-yaml';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { parseInFull, parseRegular } from '#analyzer/manifests/yaml.ts';
import { openLibrary } from '../../support/library.ts';
import { hasSharedData, realInputs } from '../../support/shared-data.ts';

const PIECES = [
  ...' \n\n:-#\'"\\|{}[],?&*!%é',
  ' ',
  ': ',
  '- ',
  'word',
  'two words ',
  '0644',
  '1e3',
  'true',
  '~',
  '<<',
  '---',
  '\\u00e9',
];
const scalar = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 }),
  fc.lorem({ maxCount: 12 }),
  fc.integer(),
  fc.boolean(),
  fc.constant(null),
);
const key = fc.oneof(
  { weight: 5, arbitrary: fc.lorem({ maxCount: 1 }) },
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 3 }),
);
const { collection } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalar, tie('collection')),
  collection: fc.oneof(
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

/** Go folds long scalars at spaces, where js-yaml would change their style. */
const written = fc
  .tuple(
    collection,
    fc.boolean(),
    fc.constantFrom('single', 'double'),
    fc.constantFrom(' ', '\n          ', '\n\n          '),
  )
  .map(([value, seqNoIndent, quoteStyle, gap]) =>
    dump(value, { seqNoIndent, quoteStyle, lineWidth: -1, noRefs: true }).replace(/(?<=[a-z]{3}) (?=[a-z])/g, gap),
  );

/** Whether the fast parser took the text. If so, it must agree with the full one. */
function agrees(text) {
  const fast = parseRegular(text);
  if (fast !== undefined && !isDeepStrictEqual(fast, parseInFull(text))) expect(fast).toStrictEqual(parseInFull(text));
  return fast !== undefined;
}

const RUNS = Number(process.env.CASEBOOK_FUZZ_RUNS ?? 1500);

test('gives what the full parser gives, and takes most of what a program writes', async () => {
  let taken = 0;
  await fc.assert(
    fc.property(written, (text) => void (taken += Number(agrees(text)))),
    { numRuns: RUNS },
  );
  expect(taken / RUNS).toBeGreaterThan(0.5);
});

test('never differs from the full parser on text that has been tampered with', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...PIECES)), { minLength: 1, maxLength: 3 });
  const edited = (text, [place, cut, piece]) =>
    text.slice(0, place % text.length) + piece + text.slice((place % text.length) + cut);
  await fc.assert(
    fc.property(written, edits, (text, changes) => void agrees(changes.reduce(edited, text))),
    { numRuns: RUNS * 2 },
  );
});

test('managedFields that are parsed on need are what the full parser gives, however the text was tampered with', async () => {
  const objects = fc.tuple(fc.array(collection, { maxLength: 3 }), fc.nat(), fc.constantFrom('', ...PIECES));
  let putOff = 0;
  await fc.assert(
    fc.property(objects, ([managedFields, place, piece]) => {
      const whole = dump(
        { metadata: { managedFields, name: 'a' } },
        { seqNoIndent: true, lineWidth: -1, noRefs: true },
      );
      const text = whole.slice(0, place % whole.length) + piece + whole.slice(place % whole.length);
      const lazy = parseRegular(text, true);
      if (!Object.getOwnPropertyDescriptor(lazy?.metadata ?? {}, 'managedFields')?.get) return;
      putOff++;
      if (lazy.metadata.managedFields === null) expect(() => parseInFull(text)).toThrow();
      else expect(structuredClone(lazy)).toEqual(parseInFull(text));
    }),
    { numRuns: RUNS },
  );
  expect(putOff / RUNS).toBeGreaterThan(0.2);
});

test('reads the forms that Go writes', () => {
  const text = [
    '- .: {}',
    '  k:{"type":"Ready"}: []',
    '  mode: 0644',
    '  big: 9007199254740993',
    "  folded: 'it''s",
    '',
    "    here'",
    '  escaped: "a\\tb\\',
    '    \\ c"',
    '  script: |',
    '    one',
    '',
    '      two',
    '  none:',
    '',
  ].join('\n');
  expect(parseRegular(text)).toEqual([
    {
      '.': {},
      'k:{"type":"Ready"}': [],
      mode: 420,
      big: '9007199254740993',
      folded: "it's\nhere",
      escaped: 'a\tb c',
      script: 'one\n\n  two\n',
      none: null,
    },
  ]);
});

test.skipIf(!hasSharedData)('agrees with the full parser on real objects, and takes nearly all', async () => {
  const { core, importOne } = openLibrary();
  const outcomes = [];
  for (const path of realInputs()) {
    const data = await core.snapshot((await importOne(path)).id);
    const occurrences = data.cache.kinds().flatMap((kind) => data.cache.occurrences(kind));
    for (const occurrence of occurrences)
      if (occurrence.source.endsWith('.yaml')) outcomes.push(agrees(data.textOf(occurrence)));
  }
  expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.9);
});
