import { innermostError } from '../text/excerpt.ts';
import { shortened } from '../text/words.ts';
import type { Draft } from './observation.ts';

const LONGEST_ERROR = 220;

/** What the title of a signature with `quotesError` ends in: the capture `error`, or the innermost error of the line. */
export function quotedError({ signature, observations }: Draft): string {
  if (!signature.quotesError) return '';
  const errors = observations.flatMap(({ values, evidence: [piece], rule, found }) => {
    if (found?.error) return found.error;
    if (!rule || !piece?.highlight) return [];
    const line = piece.text.slice(piece.highlight[0]).replace(/\\+(?=")/g, '');
    const error = withoutLooseEnds(values.error ?? innermostError(line.replace(/\\n.*/, '')));
    // A line with nothing after its literal says no more than the title does.
    return values.error || error.split(rule.literal).at(-1)?.trim().includes(' ') ? error : [];
  });
  return errors[0] ? `: ${shortened(errors[0], LONGEST_ERROR)}` : '';
}

/** Takes off what closes the layers around an error: their quotes and brackets, and a logger's further fields. */
function withoutLooseEnds(error: string): string {
  const count = (mark: string): number => text.split(mark).length - 1;
  let text = error.replace(/"(?: [\w.]+=\S.*|,\s*"\w+":.*)$/, '"').trim();
  for (;;) {
    const last = text.at(-1) ?? '';
    const opening = '([{'[')]}'.indexOf(last)];
    const isLoose = opening
      ? count(last) > count(opening)
      : /["'`]/.test(last)
        ? count(last) % 2 === 1
        : /[\s,.:]/.test(last);
    if (!isLoose) return text;
    text = text.slice(0, -1);
  }
}
