import { maskSecrets } from '../redaction/mask.ts';

/** Customer text with its secrets masked, and the part of it that matched. */
export interface Excerpt {
  text: string;
  highlight: [start: number, end: number] | null;
}

const EXCERPT_LENGTH = 2000;
const LONGEST_WORD = 40;

/** Quotes a whole field, and marks `part` in it. */
export function quote(text: string, part = ''): Excerpt {
  const masked = maskSecrets(text);
  const start = part ? masked.lastIndexOf(part) : -1;
  return cutAround(masked, start === -1 ? null : [start, start + part.length]);
}

/** Shortens a text to `length`, keeping the highlighted part, or its end if that is too long itself. */
export function cutAround(text: string, highlight: Excerpt['highlight'], length = EXCERPT_LENGTH): Excerpt {
  if (text.length <= length) return { text, highlight };
  const [start, end] = highlight ?? [0, 0];
  const room = length - 2;
  const spare = Math.max(0, room - (end - start));
  const to = Math.min(text.length, Math.max(room, end + Math.floor(spare / 3)));
  const wordStart = text.indexOf(' ', to - room);
  const from =
    to > room && wordStart !== -1 && wordStart < Math.min(start, to - room + LONGEST_WORD) ? wordStart : to - room;
  const [opening, closing] = [from > 0 ? '…' : '', to < text.length ? '…' : ''];
  const shift = opening.length - from;
  return {
    text: opening + text.slice(from, to) + closing,
    highlight: highlight && [Math.max(start, from) + shift, end + shift],
  };
}

/** Go wraps errors as `outer: inner`. Takes the last layers of the first line, enough of them to say something. */
export function innermostError(message: string): string {
  const line = message.trim().split('\n')[0] ?? '';
  const layers = line.replace(/^\w+(?:Degraded|Available): /, '').split(': ');
  let error = layers.pop() ?? '';
  while (error.length < 40 && layers.length > 0) error = `${layers.pop()}: ${error}`;
  return error.trim();
}
