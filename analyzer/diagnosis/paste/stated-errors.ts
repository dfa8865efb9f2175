import { gistOfError, givesReason, tellings, type Telling } from '../../logs/telling.ts';
import type { PastedLine } from '../../snapshot/reader.ts';
import type { Context } from '../context.ts';
import { installGoesOnAfter, LONG_BEFORE, succeedsAfter, writerOf } from './observe.ts';

/** A line of a paste that says what went wrong. */
export interface StatedError extends Pick<Telling, 'message' | 'weight' | 'count' | 'time'> {
  pasted: PastedLine;
  /** Set if the same log goes on, and has no more errors. */
  isOutlived: boolean;
}

/** How tools that have no log level say that they have failed. */
const GAVE_UP =
  /^\W*(?:error|fatal)\b[^:]{0,60}:|^The \w+ "[^"]*" is invalid|\bHEALTH_(?:WARN|ERR)\b +\S|^\[(?:WRN|ERR)\] [A-Z_]+:|^curl: \(\d+\)|^Unable to connect to the server|: command not found$|Marking (?:[Dd]egraded|Unreconcilable)|\bFAILED!/i;
/** People write these, and programs do not. */
const A_PERSONS_WORDS = /\b(?:I|I'm|I've|[Ww]e|[Mm]y|[Oo]ur|[Tt]hanks)\b(?![/.:=-])|[?:]$/;
const MACHINE_MARKS = /\S: \S|["'`]\S|\w[/=_]\w/;
const QUOTED = /`([^`]{20,})`|(?<!\w)["“]([^"”]{20,})["”]|(?<!\w)'([^']{20,})'/g;
/** The key of a field, or the reason and age of an event, before the message. */
const LEAD_IN = /^[`\s>*-]*(?:"?(?:\w*[Mm]essage|[Ee]rror|[Rr]eason|description)"?: +["'|>-]*)?/;
const OUTLIVING_LINES = 2;

/** The errors that a paste states and that nothing in it takes back, the most telling first. */
export function statedErrors(context: Context): StatedError[] {
  const readable = context.pastedLines.filter(({ says }) => says !== 'health');
  const errors = [...Map.groupBy(readable, (pasted) => `${writerOf(pasted)} ${pasted.isProse}`).values()].flatMap(
    (lines) => errorsAmong(lines, context),
  );
  return errors.sort((a, b) => b.weight - a.weight || b.pasted.line - a.pasted.line);
}

function errorsAmong(lines: PastedLine[], context: Context): StatedError[] {
  const numbered = lines.map((pasted, line) => ({
    line,
    text: programsPart(pasted),
    isFailure: pasted.says === 'failure' || GAVE_UP.test(pasted.text),
  }));
  const all = tellings(numbered, context.graph.now);
  const lastLine = Math.max(...all.map(({ line }) => line));
  const end = Math.max(...all.map(({ time }) => time ?? 0));
  return all
    .sort((a, b) => b.weight - a.weight || b.line - a.line)
    .slice(0, 50)
    .flatMap(({ line, message, weight, count, time }) => {
      const pasted = lines[line];
      if (!pasted || installGoesOnAfter(pasted, context) || succeedsAfter(pasted, context)) return [];
      // What came once may be what set the rest off, but what was repeated and then stopped is over.
      const hasStopped = count > 1 && time !== null && end - time > LONG_BEFORE;
      const isOutlived = !pasted.isProse && time !== null && lines.length - 1 - lastLine >= OUTLIVING_LINES;
      return [{ pasted, message, count, time, isOutlived, weight: weight - (hasStopped ? 3 : 0) }];
    });
}

/** All of a line of output. Of a person's sentence, only what it quotes. */
function programsPart({ text, isProse }: PastedLine): string {
  const plain = text.replace(LEAD_IN, (lead) => (/error/i.test(lead) ? 'error: ' : '')).replace(/`+$|",?$/, '');
  if (!isProse || GAVE_UP.test(plain))
    return text.startsWith('`') || plain.length + 12 < text.length || isProse ? plain : text;
  const isSentence = A_PERSONS_WORDS.test(text.replace(QUOTED, '""')) || !MACHINE_MARKS.test(plain);
  if (!isSentence) return plain;
  const quotes = [...text.matchAll(QUOTED)].map(([, ...parts]) => parts.find(Boolean) ?? '');
  const afterColon = /: (\S.{20,}[^?:])$/.exec(text)?.[1] ?? '';
  const told = [...quotes, ...(A_PERSONS_WORDS.test(afterColon) ? [] : [afterColon])];
  return told.find((part) => givesReason(gistOfError(part))) ?? quotes[0] ?? '';
}
