import { isConclusion } from '../casework/conclusion.ts';
import { isConfirmedCause } from '../casework/judge.ts';
import { listed } from '../text/words.ts';
import { isForCustomer, type Audience } from './document.ts';
import { outcomeOf } from './letters/outcome.ts';
import { quoteBlocks } from './letters/quotes.ts';
import { changesSomething } from './sections/remedies.ts';
import type { Story } from './story.ts';

interface Edited {
  name: string;
  isShown: boolean;
  isStale: boolean;
  isSetAside: boolean;
}

/** What the sender should know before sending a summary. */
export function warningsOf(story: Story, audience: Audience, outline: Edited[]): string[] {
  const named = (test: (entry: Edited) => boolean): string =>
    listed(outline.filter((entry) => entry.isShown && test(entry)).map(({ name }) => `"${name}"`));
  const [stale, setAside] = [named((entry) => entry.isStale && !entry.isSetAside), named((entry) => entry.isSetAside)];
  const [cause] = story.causes;
  const { looksBack } = story;
  const isDoubted = story.causes.some(({ id }) => story.doubted.some(({ findingId }) => findingId === id));
  const isHeldBack = cause?.remedies.some(
    ({ risk, preconditions }) => risk === 'do-not' && preconditions.some(({ verdict }) => verdict === 'not-met'),
  );
  const isOwnReply = cause !== undefined && isConclusion(cause) && isForCustomer(audience);
  return [
    stale && `The case has changed since you edited ${stale}. Your text was kept.`,
    setAside &&
      `Your text of ${setAside} tells a cause that you have taken back, so it is left out until you rewrite it.`,
    isDoubted && 'The evidence of a cause has changed since you judged it. Judge it again.',
    looksBack && !(cause && isConfirmedCause(cause)) && 'This case has no confirmed cause.',
    looksBack &&
      cause &&
      !outcomeOf(story).isResolved &&
      'No later snapshot shows that the cause and its symptoms are gone.',
    isOwnReply && cause.remedies.length === 0 && 'Your conclusion has no fix.',
    isOwnReply &&
      audience !== 'closing' &&
      quoteBlocks(story).length === 0 &&
      'Your conclusion has no line to quote. Pin one that proves it, and add it as evidence.',
    looksBack &&
      cause &&
      !(isOwnReply && cause.remedies.length === 0) &&
      !cause.remedies.some(changesSomething) &&
      'It does not say what fixed the problem. Write that as the fix of your conclusion.',
    cause &&
      isConclusion(cause) &&
      isHeldBack &&
      'A step of your fix is not safe on this cluster now, so it reads "Do not".',
  ].filter((warning): warning is string => Boolean(warning));
}
