import { readLine } from '../logs/line.ts';
import { gistOf } from '../logs/readable.ts';
import { fingerprint } from '../text/fingerprint.ts';
import { listAt, textAt } from '../text/json.ts';
import { unique } from '../text/words.ts';

/** What a finding rests on, as fingerprints that stay the same while the failure does. */
export interface Grounds {
  subjects: string[];
  /** Of its evidence, the strongest first. */
  messages: string[];
}

export const MOST_GROUNDS = 500;

/** Kubernetes draws these from letters and digits that spell no word. */
const GENERATED_SUFFIX = /(?:-[bcdf2456789]{8,10})?-[bcdfghjklmnpqrstvwxz2456789]{5}\b/g;
/** Times, counts, addresses and ids, but not the number in a name such as worker-1. */
const CHANGEABLE = /(?<![\w-])(?:\d[\w.:+-]*|[\da-f]{8,}[\da-f-]*)/g;

/** A line or a message without what differs between two reports of the same thing. */
export function essenceOf(text: string): string {
  const message = gistOf(readLine(text.trim(), null));
  return message
    .replace(GENERATED_SUFFIX, '')
    .replace(CHANGEABLE, '#')
    .replace(/[\s\\]+/g, ' ')
    .trim();
}

/** The finding may come from the cache of any release. */
export function groundsOf(finding: unknown): Grounds {
  const marks = (texts: string[]): string[] => unique(texts.map(fingerprint)).slice(0, MOST_GROUNDS);
  const subjectOf = (ref: unknown): string => {
    const [kind, name] = [textAt(ref, 'kind'), textAt(ref, 'name')];
    return `${kind} ${textAt(ref, 'namespace')} ${kind === 'Node' ? name : name.replace(GENERATED_SUFFIX, '')}`;
  };
  return {
    subjects: marks(listAt(finding, 'objects').map(subjectOf)),
    messages: marks(listAt(finding, 'evidence').map((piece) => essenceOf(textAt(piece, 'text')))),
  };
}

/** Whether a finding concerns something new, or gives a reason that it did not give before. */
export function hasNewGrounds(before: Grounds, now: Grounds): boolean {
  const [strongest] = now.messages;
  return (
    now.subjects.some((subject) => !before.subjects.includes(subject)) ||
    (strongest !== undefined && !before.messages.includes(strongest))
  );
}
