import type { ObjectRef } from '../../manifests/refs.ts';

/** Cuts a sentence at the names of the given objects, where they stand as whole words. */
export function linkNames(text: string, objects: ObjectRef[]): (string | ObjectRef)[] {
  const byName = new Map(objects.toReversed().map((ref) => [ref.name, ref]));
  const words = text.split(/([\w.-]*\w)/);
  const parts: (string | ObjectRef)[] = [];
  words.forEach((word, position) => {
    const ref = byName.get(word);
    // "master" and "network" are ordinary words too, and name an object only after its kind or in a list of such.
    const isName =
      ref &&
      (/[-.\d]/.test(word) || /(?:pools?|operators?) (?:[\w-]+(?:,| and) )*$/i.test(words.slice(0, position).join('')));
    const previous = parts.at(-1);
    if (isName) parts.push(ref);
    else if (typeof previous === 'string') parts[parts.length - 1] = previous + word;
    else parts.push(word);
  });
  return parts;
}
