import { cleanText } from '../paste/restore/clean.ts';
import { KnownSecrets } from '../redaction/known-secrets.ts';
import { shortened } from '../text/words.ts';

export interface TicketHeading {
  number: string;
  title: string;
}

/** What stands further down belongs to a comment, and may be about another ticket. */
const HEAD_LINES = 40;
const HEAD_LENGTH = 6000;
const LONGEST_TITLE = 100;

const ISSUE_KEY = String.raw`(?!(?:CVE|RH[SBE]A|ISO|UTF|SHA|RFC|AES)-)[A-Z][A-Z]{1,11}-\d{2,7}`;
const NUMBERED = String.raw`(?:support )?(?:case|bug|ticket|incident|issue|request|SR|BZ)(?: (?:number|no\.?|id))?[ \t]*[:#]?[ \t]*#?`;
const NUMBER_LINE = new RegExp(
  String.raw`^\[?${NUMBERED}(\d{4,12}|[A-Z]{2,4}\d{5,10}|${ISSUE_KEY})\]?(?:$|[ \t]*[-–—:|][ \t]+(.+)|[ \t]+(?=[^a-z\s])(.+))`,
  'i',
);
const KEY_LINE = new RegExp(String.raw`^(?:(?:Key|Issue):\s*)?\[?(${ISSUE_KEY})\]?(?:$|[-–—: \t]+(.+))`);
const NUMBER_IN_SUBJECT = new RegExp(
  String.raw`[[(]?\b${NUMBERED}(\d{4,12})\b[\])]?|[[(](?:#|JIRA\] \()?(\d{6,12}|${ISSUE_KEY})[\])]`,
  'i',
);
const SUBJECT_LINE = /^(?:subject|summary|title|betreff|objet|asunto|件名|主题|제목)[ \t]*[:：][ \t]*(.+)/i;
/** A certificate has a subject too, and an alert a summary. */
const NO_SUBJECT = /^(?:CN|O|OU|C) ?=|^[|>{]/;
const REPLY_MARKS = /^(?:(?:re|fwd?|aw|wg|sv)\s*:\s*|\[(?:ext(?:ernal)?)\]\s*)+/i;
const DESCRIPTION =
  /^(?:description of problem|problem statement|what problem\/issue\/behavior are you having[^:?]*\??)[ \t]*:?\s*(\S[^\n]*)/im;
const NEXT_FIELD = / Version-Release number| How reproducible|(?<=\w{3})\. /;

/** What a ticket calls itself. Each part is empty if it does not say. */
export function ticketHeading(text: string): TicketHeading {
  const head = cleanText(text.slice(0, HEAD_LENGTH)).text;
  const lines = head.split(/\r?\n/, HEAD_LINES).map((line) => line.replace(/^#{1,3} (?=[A-Z])|\*\*/g, '').trimEnd());
  const first = (pattern: RegExp): RegExpExecArray | undefined =>
    lines.map((line) => pattern.exec(line)).find((match) => match !== null);
  const numbered = first(NUMBER_LINE) ?? first(KEY_LINE);
  const stated = lines
    .map((line) => SUBJECT_LINE.exec(line)?.[1] ?? '')
    .find((subject) => subject && !NO_SUBJECT.test(subject));
  const subject = (stated ?? numbered?.[2] ?? numbered?.[3] ?? '').replace(REPLY_MARKS, '');
  const inSubject = NUMBER_IN_SUBJECT.exec(subject);
  const described = DESCRIPTION.exec(lines.join('\n'))?.[1]?.split(NEXT_FIELD)[0] ?? '';
  const title = (subject.replace(inSubject?.[0] ?? '', ' ').trim() || described)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[ :|–—-]+|[ :|–—-]+$/g, '');
  const secrets = new KnownSecrets();
  secrets.learn(head);
  return {
    number: numbered?.[1] ?? inSubject?.[1] ?? inSubject?.[2] ?? '',
    title: shortened(secrets.mask(title.replace(REPLY_MARKS, '')), LONGEST_TITLE),
  };
}
