import { givesReason } from '../logs/telling.ts';
import { innermostError } from '../text/excerpt.ts';
import { fillText } from '../text/template.ts';
import { shortened } from '../text/words.ts';
import type { Draft } from './observation.ts';
import { isPasted } from './paste/rules.ts';

const LONGEST_ERROR = 220;
const START_OF_LAYER = /^.*(?:: |\] |="|\n| {2})/s;
const GIVES_NO_REASON =
  /^(?:Failed to start|Dependency failed for) |Failed with result| is firing|errors? occurred:?$|^\S*$/;

/** What the title of a signature with `quotesError` ends in: the capture `error`, or the innermost error of the line. */
export function quotedError(draft: Draft, title: string): string {
  const { signature, observations, link } = draft;
  // In a paste the title is often all that tells one such failure from another.
  const isPlain = signature.kind === 'broad' || title === fillText(signature.title, {}, false);
  const isLead = signature.role === 'cause' && signature.severity !== 'info' && !link;
  const isWanting =
    isPasted(draft) && isLead && isPlain && !title.includes(': ') && !observations.some(({ found }) => found);
  if (!signature.quotesError && !isWanting) return '';
  const errors = observations.flatMap(({ values, evidence: [piece], rule: known, found }) => {
    if (found?.error) return found.error;
    // A hit in a collected log does not keep its rule.
    const rule = known ?? signature.match.find(({ literal }) => piece?.text.includes(literal));
    if (!rule || !piece?.highlight) return [];
    return withoutLooseEnds(values.error ?? errorAt(piece.text, piece.highlight[0], rule.literal)) || [];
  });
  return errors[0] && (signature.quotesError || givesReason(errors[0]))
    ? `: ${shortened(errors[0], LONGEST_ERROR)}`
    : '';
}

/** The title has said what the literal says, so its layer is left out if those within it are enough. */
function errorAt(text: string, start: number, literal: string): string {
  const from = START_OF_LAYER.exec(text.slice(0, start))?.[0].length ?? 0;
  const line = text
    .slice(from)
    .replace(/\\+(?=")/g, '')
    .replace(/\\n.*/, '');
  const error = innermostError(line);
  const within = error.split(literal)[1]?.replace(/^.*?(?:: |$)/, '') ?? '';
  return within.split(' ').length > 2 && !/^exit status|errors? occurred/.test(within)
    ? within
    : GIVES_NO_REASON.test(error)
      ? ''
      : error;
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
