import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeField } from '#analyzer/casework/merge-field.ts';
import { mergeText } from '#analyzer/casework/merge-text.ts';

describe('merging two edits of a note', () => {
  test.each([
    ['different lines', 'a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC', false],
    ['neighbouring lines', 'a\nb', 'A\nb', 'a\nB', 'A\nB', false],
    ['a chain of neighbouring lines', 'a\nb\nc', 'A\nb\nC', 'a\nB\nc', 'A\nB\nC', false],
    ['a deletion beside an edit', 'a\nb\nc', 'a\nc', 'a\nb\nC', 'a\nC', false],
    ['a line added before the one being typed', 'a\nb', 'a\ntheirs\nb', 'a\nbc', 'a\ntheirs\nbc', false],
    ['the same change', 'a\nb\nc', 'A\nb\nc', 'A\nb\nC', 'A\nb\nC', false],
    ['a line added after the one being typed', 'a', 'a\n\ntheirs', 'ab', 'ab\n\ntheirs', false],
    ['two additions at the end', 'a', 'a\ntheirs', 'a\nmine', 'a\ntheirs\nmine', true],
    ['the same line', 'a\nb\nc', 'a\ntheirs\nc', 'a\nmine\nc', 'a\ntheirs\nmine\nc', true],
    ['an edit of a deleted line', 'a\nb\nc', 'a\nc', 'a\nmine\nc', 'a\nmine\nc', true],
    ['two first notes', '', 'theirs', 'mine', 'theirs\nmine', true],
  ])('%s', (_, base, theirs, mine, text, keptBoth) => {
    expect(mergeText(base, theirs, mine)).toEqual({ text, keptBoth });
  });

  test('never loses a line that either side wrote, or that both kept', async () => {
    const edits = fc.array(fc.tuple(fc.nat(12), fc.nat(3), fc.nat(2)), { maxLength: 4 });
    const base = [...'abcdefgh'];
    const edited = (side, steps) =>
      steps.reduce(
        (lines, [at, removed, added], step) =>
          lines.toSpliced(at, removed, ...Array.from({ length: added }, (_, n) => `${side}${step}.${n}`)),
        base,
      );
    await fc.assert(
      fc.property(edits, edits, (first, second) => {
        const [theirs, mine] = [edited('t', first), edited('m', second)];
        const merged = mergeText(base.join('\n'), theirs.join('\n'), mine.join('\n')).text.split('\n');
        const due = [...theirs, ...mine].filter(
          (line) => !base.includes(line) || (theirs.includes(line) && mine.includes(line)),
        );
        expect(merged).toEqual(expect.arrayContaining(due));
      }),
      { numRuns: 500 },
    );
  });
});

describe('no typed text is ever dropped', () => {
  // Notes repeat their lines, which lets a diff align them in many ways.
  const note = fc.array(fc.constantFrom('', '', '- x', '```', 'a b', 'c, d', '__proto__'), { maxLength: 12 });
  const step = fc.tuple(
    fc.nat(60),
    fc.nat(8),
    fc.constantFrom('', '*', '*', '* *', ', *', '\n', '\n*\n', '\n\n*\n\n*'),
  );
  const steps = fc.array(step, { maxLength: 5 });

  /** Types over stretches of the text. Each `*` becomes a character that occurs nowhere else. */
  function typed(text, strokes, firstCode) {
    const type = (keys) => keys.replaceAll('*', () => String.fromCharCode(firstCode++));
    return strokes.reduce((now, [at, removed, keys]) => now.slice(0, at) + type(keys) + now.slice(at + removed), text);
  }

  test.each([
    ['a note', mergeText],
    ...['title', 'tags', 'resolution'].map((field) => [`the ${field}`, (...texts) => mergeField(field, ...texts)]),
  ])('from %s', async (_, merge) => {
    await fc.assert(
      fc.property(note, steps, steps, (lines, first, second) => {
        const base = lines.join('\n');
        const [theirs, mine] = [typed(base, first, 0x3b1), typed(base, second, 0x430)];
        const { text } = merge(base, theirs, mine);
        expect(text.match(/[α-ω]/g)).toEqual(theirs.match(/[α-ω]/g));
        expect(text.match(/[а-я]/g)).toEqual(mine.match(/[а-я]/g));
      }),
      { numRuns: 2000 },
    );
  });

  test('even where it repeats a line that is there already', async () => {
    const count = (lines, line) => lines.filter((other) => other === line).length;
    await fc.assert(
      fc.property(note, note, note, (base, theirs, mine) => {
        const merged = mergeText(base.join('\n'), theirs.join('\n'), mine.join('\n')).text.split('\n');
        for (const side of [theirs, mine])
          for (const line of side.filter(Boolean))
            expect(count(merged, line)).toBeGreaterThanOrEqual(count(side, line) - count(base, line));
      }),
      { numRuns: 2000 },
    );
  });
});
