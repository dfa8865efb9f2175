import { expect, test, vi } from 'vitest';
import { mergeField, tidyField } from '#analyzer/casework/merge-field.ts';
import { movedCaret } from '#renderer/casework/caret.ts';
import { SavedText } from '#renderer/casework/saved-text.svelte.ts';

vi.stubGlobal('$state', (value) => value);

/** A field of the window. Its saves are answered only at `answer`. */
function openField(field, initial, caret) {
  let inLibrary = initial;
  const store = (text) => (inLibrary = tidyField(field, text));
  const stored = () => inLibrary;
  let answered = Promise.withResolvers();
  const saved = new SavedText(initial, {
    describe: () => field,
    tidy: (text) => tidyField(field, text),
    merge: (...versions) => mergeField(field, ...versions),
    async save(text, basedOn) {
      const merged = mergeField(field, basedOn, stored(), text);
      store(merged.text);
      await answered.promise;
      return merged;
    },
  });
  let shown = initial;
  async function settle() {
    await new Promise(setImmediate);
    [caret, shown] = [movedCaret(shown, saved.text, caret), saved.text];
  }
  return {
    stored,
    /** As the command line would: on top of what is stored. */
    changeElsewhere: (change) => store(change(stored())),
    reload: () => (saved.adopt(stored()), settle()),
    type(key) {
      saved.text = shown = shown.slice(0, caret) + key + shown.slice(caret++);
      return settle();
    },
    answer() {
      answered.resolve();
      answered = Promise.withResolvers();
      return settle();
    },
  };
}

test.each([
  [
    'title',
    '|',
    'Pool stuck on drain',
    (text) => `Upgrade blocked ${text}`,
    expect.stringMatching(/^Upgrade blocked ?Pool stuck on drain$/),
  ],
  ['title', 'Pool| today', ' is stuck', (text) => `P1 ${text} again`, 'P1 Pool is stuck today again'],
  ['customer', 'Example|', ' and Sons', (text) => `The ${text}`, 'The Example and Sons'],
  ['tags', 'dns|', ', bare metal, pdb', (text) => `azure, ${text}`, ['azure', 'bare metal', 'dns', 'pdb']],
  ['resolution', 'Cause\nFix|', ' it\nand retry', (text) => `Summary\n${text}`, 'Summary\nCause\nFix it\nand retry'],
])('no key typed into the %s "%s" is lost, whenever a change arrives', async (field, start, keys, change, due) => {
  for (let moment = 0; moment < keys.length; moment++)
    for (const keysPerAnswer of [1, 2, 3, 5])
      for (const reloads of [false, true]) {
        const input = openField(field, start.replace('|', ''), start.indexOf('|'));
        for (const [at, key] of [...keys].entries()) {
          if (at === moment) input.changeElsewhere(change);
          if (reloads) await input.reload();
          await input.type(key);
          if (at % keysPerAnswer === 0) await input.answer();
        }
        await input.answer();
        await input.answer();
        const result = field === 'tags' ? input.stored().split(', ').sort() : input.stored();
        expect(result, JSON.stringify({ moment, keysPerAnswer, reloads })).toEqual(due);
      }
});

test.each([
  ['P|', 'Pod P|'],
  ['Pool |', 'Pool more |'],
  ['Pools|', 'Pools| more'],
  ['a,|', 'a, x,|'],
  ['a b|c d', 'x a b|c d y'],
  ['first\n|', 'first\n|\ntheirs'],
  ['mine |', 'mine |\ntheirs'],
])('the caret of %j moves to %j', (before, after) => {
  expect(movedCaret(before.replace('|', ''), after.replace('|', ''), before.indexOf('|'))).toBe(after.indexOf('|'));
});
