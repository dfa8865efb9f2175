import { MONTHS, parseTime } from '../text/time.ts';

const COMMENT_HEAD =
  /^(?:(?:Comment #?\d{1,5}|Description)\b.{0,120}\d{4}-\d\d-\d\d \d\d:\d\d|Comment #?\d{1,5}:?$|\(In reply to |.{1,80} added a comment\b|.{1,60} commented (?:on )?[A-Z\d]|On .{6,120} wrote:$)/;
const DATE_OUTPUT = /^[A-Z][a-z]{2} ([A-Z][a-z]{2}) {1,2}(\d\d?) (\d\d:\d\d:\d\d) (?:UTC|GMT) (\d{4})$/;

/** True for the line with which Bugzilla, Jira, GitHub or a mail begins someone's contribution. */
export function isCommentHead(text: string): boolean {
  return COMMENT_HEAD.test(text);
}

export function commentTime(text: string): number | null {
  const [, day, time] = /(\d{4}-\d\d-\d\d) (\d\d:\d\d(?::\d\d)?)/.exec(text.slice(0, 200)) ?? [];
  return day && !text.startsWith('(In reply') ? parseTime(`${day}T${time}Z`) : null;
}

/** The time in what `date -u` prints. */
export function printedTime(text: string): number | null {
  const [, month = '', day = '', time, year] = DATE_OUTPUT.exec(text) ?? [];
  const number = String(MONTHS.indexOf(month) + 1).padStart(2, '0');
  return year ? parseTime(`${year}-${number}-${day.padStart(2, '0')}T${time}Z`) : null;
}
