import { isDiff } from '../../casework/citations.ts';
import { isConclusion } from '../../casework/conclusion.ts';
import { essenceOf } from '../../casework/grounds.ts';
import type { Evidence, Finding } from '../../diagnosis/finding.ts';
import { namedInFull } from '../../diagnosis/walk/quoting.ts';
import { readLine } from '../../logs/line.ts';
import { gistOf } from '../../logs/readable.ts';
import { isEventKind } from '../../objects/events.ts';
import { cutAround } from '../../text/excerpt.ts';
import { capitalised } from '../../text/words.ts';
import { linesOf, type Block } from '../document.ts';
import { plainPlace } from '../plain-words.ts';
import { paragraph } from '../sections/blocks.ts';
import type { Story } from '../story.ts';

const QUOTE_LENGTH = 260;

/** The one or two lines that prove each cause, under words that say where a customer finds them. */
export function quoteBlocks({ causes }: Story): Block[] {
  return causes.flatMap((cause) =>
    provingLines(cause)
      .slice(0, causes.length > 1 ? 1 : 2)
      .flatMap(({ piece, text }): Block[] => [
        paragraph(`${introduction(piece)}:`),
        { type: 'code', language: isDiff(piece) ? 'diff' : 'text', text },
      ]),
  );
}

/** A setting is followed by the message that it brings about. A message stands alone, unless the user chose more. */
function provingLines(finding: Finding): { piece: Evidence; text: string }[] {
  const [first, ...others] = finding.evidence
    .map((piece) => ({ piece, text: lineOf(piece) }))
    .filter(({ text }) => text);
  if (!first) return [];
  const second = others.find(
    ({ piece, text }) =>
      essenceOf(text) !== essenceOf(first.text) &&
      isMessage(piece) !== isMessage(first.piece) &&
      (isConclusion(finding) || isMessage(piece)),
  );
  return second ? [first, second] : [first];
}

function isMessage({ object, line, field }: Evidence): boolean {
  return object ? field?.[0] === 'status' || /message$|reason$/.test(String(field?.at(-1))) : line !== null;
}

function lineOf(piece: Evidence): string {
  const { text, highlight, object, field } = piece;
  const lines = linesOf(text).filter((line) => line.trim() !== '');
  if (isDiff(piece)) {
    const changed = (mark: string): string[] =>
      lines.filter((line) => line[0] === mark && line[1] !== mark).slice(0, 1);
    const shown = [...changed('-'), ...changed('+')];
    return (shown.length > 0 ? shown : lines.slice(0, 2))
      .map((line) => cutAround(line, null, QUOTE_LENGTH).text)
      .join('\n');
  }
  const marked = linesOf(highlight ? text.slice(...highlight) : '')[0] ?? '';
  const position = Math.max(0, marked ? lines.findIndex((line) => line.includes(marked)) : 0);
  // A key may have its value on the lines below it.
  const end = lines.findIndex((line, at) => at >= position && (!/[:|>-]$/.test(line.trimEnd()) || at > position + 1));
  const own = lines.slice(position, end === -1 ? undefined : end + 1).join('\n');
  const key = field?.findLast((step) => typeof step === 'string') ?? '';
  // A pasted field is quoted with its own line, which names it in the words of `describe`.
  const isNamed = own.includes(key) || (piece.line !== null && /^\s*[\w -]+:\s/.test(own));
  const isBareValue = object && key && !isMessage(piece) && lines.length === 1 && !isNamed;
  const message = object ? own : gistOf(readLine(own, null));
  const whole = (isBareValue ? `${key}: ${own}` : message.includes(marked) ? message : own).trim();
  const start = marked ? whole.indexOf(marked) : -1;
  return cutAround(whole, start === -1 ? null : [start, start + marked.length], QUOTE_LENGTH).text;
}

function introduction(piece: Evidence): string {
  const { object, source } = piece;
  if (isDiff(piece)) return 'This is the change';
  if (!object) return `${capitalised(plainPlace(piece.line === null ? '' : source))} shows`;
  if (isEventKind(object)) return `An event${object.namespace ? ` in ${object.namespace}` : ''} says`;
  if (isMessage(piece)) return `${namedInFull(object)} reports`;
  const holder = piece.field
    ?.slice(1, -1)
    .findLast((step) => typeof step === 'string' && !/^(?:matchLabels|spec)$/.test(step) && !piece.text.includes(step));
  return `${namedInFull(object)} has this${holder ? ` in its ${holder}` : ' setting'}`;
}
