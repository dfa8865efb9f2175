import { counted } from '../text/words.ts';
import { attributesOf, describeAttribute } from './compare-entry.ts';
import type { Entry } from './entry.ts';
import { termsOf } from './terms/terms.ts';

/** A few words on how an entry changed. They count and name, and quote no contents. */
export function summariseChange(before?: Entry, after?: Entry): string {
  const kind = (after ?? before)?.kind;
  const fromTo = (word: (text: string) => string): string =>
    [before, after].map((entry) => word(entry?.text?.trim() ?? '')).join(' → ');
  if (kind === 'kernelType') return fromTo((type) => type || 'default');
  if (kind === 'fips') return fromTo((isOn) => (isOn ? 'on' : 'off'));
  if (kind === 'osImage' || kind === 'extensionsImage')
    return fromTo((image) => /@sha256:([0-9a-f]{8})/.exec(image)?.[1] ?? (image.split('/').at(-1) || 'none'));

  const all = termsOf(before, after, true);
  const terms = all.filter(({ noun }) => noun !== 'detail');
  if ((kind === 'extensions' || kind === 'kernelArguments') && terms.length === 0)
    return all[0]?.name.replace(/^.*?: /, '') ?? '';
  const attributes = before && after ? attributesOf(before, after) : [];
  return [
    ...[...Map.groupBy(terms, ({ noun }) => noun)].map(([noun, { length }]) =>
      noun === 'entry' ? counted(length, 'NO_PROXY entry', 'NO_PROXY entries') : counted(length, noun),
    ),
    ...attributes.filter((attribute) => attribute.before !== attribute.after).map(describeAttribute),
  ].join(', ');
}
