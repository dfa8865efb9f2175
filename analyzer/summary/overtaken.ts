import { isConclusion } from '../casework/conclusion.ts';
import { isConfirmedCause } from '../casework/judge.ts';
import type { Finding } from '../diagnosis/finding.ts';
import { oneLine, textsOf, type Block } from './document.ts';
import type { SectionEdit } from './edits.ts';
import { plainTitle } from './plain-words.ts';
import { isQuotedIn } from './sections/remedies.ts';
import type { Story } from './story.ts';

const CLAIM =
  /(?<!\bnot (?:yet |been )?|n['’]t |\bun)confirmed|(?<!likely |not the )root cause|\bcause found|found the cause/i;
const DENIAL = /ruled out|dismissed|\bnot (?:the|a) (?:root )?cause/i;
/** A subject holds only the start of a title. */
const TELLING_START = 40;

/**
 * Whether an edited section still tells a cause that the user has since taken back. `isStale` means that the case has
 * changed since the edit was begun or last checked.
 */
export function isOvertaken(edited: Block[], edit: SectionEdit, isStale: boolean, story: Story): boolean {
  const { dismissed, findings } = story.judgement;
  const paragraphs = textsOf(edited).map(oneLine);
  const whole = paragraphs.join(' ');
  const names = (text: string, { title }: Finding): boolean =>
    text.toLowerCase().includes(plainTitle(title)[0].slice(0, TELLING_START).toLowerCase());
  const isClaimed = (finding: Finding): boolean =>
    paragraphs.some((text, at) => {
      const withHeading = `${paragraphs[at - 1] ?? ''} ${text}`;
      return names(text, finding) && CLAIM.test(withHeading) && !DENIAL.test(withHeading);
    });
  // Two findings may begin alike.
  const rejected = dismissed.filter((finding) => !story.causes.some((cause) => names(cause.title, finding)));
  if (rejected.some(isClaimed)) return true;
  if (!isStale) return false;

  const isTakenBack = (id: string): boolean =>
    dismissed.some((finding) => finding.id === id) ||
    (isConclusion({ id }) && !story.caseCauses.some(({ finding }) => isConclusion(finding)));
  const wasAboutOne = edit.causes
    ? edit.causes.some(isTakenBack)
    : dismissed.length > 0 && !findings.some(isConfirmedCause);
  const isAdvised = ({ remedies }: Finding): boolean =>
    remedies.some((remedy) => (remedy.risk === 'low' || remedy.risk === 'high') && isQuotedIn(whole, remedy));
  return (
    (wasAboutOne && CLAIM.test(whole)) ||
    rejected.some((finding) => (names(whole, finding) && !DENIAL.test(whole)) || isAdvised(finding))
  );
}
