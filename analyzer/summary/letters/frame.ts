import { isConfirmedCause } from '../../casework/judge.ts';
import { datedTime } from '../../objects/collection-time.ts';
import { formatTime } from '../../text/time.ts';
import { shortened } from '../../text/words.ts';
import type { Audience, Block } from '../document.ts';
import { paragraph } from '../sections/blocks.ts';
import { givesAReason, type Material, type Story } from '../story.ts';
import { outcomeOf } from './outcome.ts';

const LONGEST_GIST = 110;
const SHORTEST_GIST = 24;

/** A case's title and name are the team's own words, so outsiders get only its number. */
export function numberOf({ number, name }: Material['record']): string {
  return number || (/^\d{5,}$/.test(name) ? name : '');
}

export function subjectBlocks(story: Story, audience: Audience): Block[] {
  const number = numberOf(story.record);
  return [paragraph(`${number && `[Case ${number}] `}${subjectOf(story, audience)}`)];
}

function subjectOf(story: Story, audience: Audience): string {
  const [cause] = story.causes;
  const gone = story.causesElsewhere.find(({ relation, fate }) => relation === 'later' && fate?.state === 'gone');
  if (!cause) return gone ? `No longer seen: ${gistOf(gone.finding.title)}` : 'What the data shows, and what we need';
  const gist = gistOf(cause.title);
  if (audience === 'closing') return `${outcomeOf(story).isResolved ? 'Resolved' : 'Before we close'}: ${gist}`;
  if (!givesAReason(cause)) return `More data needed: ${gist}`;
  return `${isConfirmedCause(cause) ? 'Cause found' : 'Likely cause'}: ${gist}`;
}

/** Without the error that a title goes on to quote. */
function gistOf(title: string): string {
  const end = title.slice(SHORTEST_GIST).search(/: |\. /);
  const gist = (end === -1 ? title : title.slice(0, SHORTEST_GIST + end)).replace(/\.$/, '');
  const clause = gist.length <= LONGEST_GIST ? gist : gist.replace(/, (?:because|so|but|while|which) .*/, '');
  return clause.length <= LONGEST_GIST ? clause : shortened(clause, LONGEST_GIST).replace(/[ ,]+\S*…$/, '…');
}

export function greetingBlocks(story: Story, audience: Audience): Block[] {
  const { report, causes } = story;
  const [cause] = causes;
  const what = report.layout === 'paste' ? 'the output' : 'the data';
  const news = !cause
    ? ''
    : !givesAReason(cause)
      ? ' We can see what fails, but need more to tell why.'
      : isConfirmedCause(cause)
        ? ' We have found the cause.'
        : ' It points to a likely cause.';
  const closing = outcomeOf(story).isResolved
    ? 'The problem is resolved. Here is a record of what happened.'
    : 'Here is where this case stands.';
  return [
    paragraph('Hello,'),
    paragraph(audience === 'closing' ? closing : `Thank you for ${what} that you sent.${news}`),
  ];
}

/** A long ticket speaks of several clusters, and its reader must know which one is meant. */
export function scopeBlocks({ report }: Story): Block[] {
  if (report.importedWith.length === 0) return [];
  const time = datedTime(report.cluster.collected);
  const own = time === null ? 'the one with the lines quoted here' : `the state at ${formatTime(time)}`;
  return [
    paragraph(`What you sent is from several times, and may be from several clusters. This is about ${own} only.`),
  ];
}
