import { isGivingUp } from '../../logs/install-log.ts';
import { readLine } from '../../logs/line.ts';
import { noiseIn } from '../../logs/noise.ts';
import { gistOfError, givesReason, tellings, type Telling } from '../../logs/telling.ts';
import { readCommand } from '../../paste/command.ts';
import { INSTALLER } from '../../snapshot/log-origin.ts';
import type { PastedLine } from '../../snapshot/reader.ts';
import type { Context } from '../context.ts';
import { verdictOfCondition } from './conditions.ts';
import { installGoesOnAfter, LONG_BEFORE, succeedsAfter, writerOf } from './observe.ts';

/** A line of a paste that says what went wrong. */
export interface StatedError extends Pick<Telling, 'message' | 'weight' | 'count' | 'time'> {
  pasted: PastedLine;
  /** Set if the same log goes on, and has no more errors. */
  isOutlived: boolean;
  /** Set if a program or a command ended with it. */
  hasGivenUp: boolean;
}

/** How tools that have no log level say that they have failed. */
const GAVE_UP =
  /^\W*(?:error|fatal)\b[^:]{0,60}:|^The \w+ "[^"]*" is invalid|^\* \S+: (?:\w+ value|Forbidden):|\bHEALTH_(?:WARN|ERR)\b +\S|^\[(?:WRN|ERR)\] [A-Z_]+:|^curl: \(\d+\)|^Unable to connect to the server|: command not found$|sh: line \d+: |Marking (?:[Dd]egraded|Unreconcilable)|\bFAILED!/i;
/** People write these, and programs do not. */
const A_PERSONS_WORDS = /\b(?:I|I'm|I've|[Ww]e|[Mm]y|[Oo]ur|[Tt]hanks)\b(?![/.:=-])|[?:]$/;
const MACHINE_MARKS = /\S: +\S|":|\w[/=_]\w|^[a-z].*["']\S/;
const QUOTED = /`([^`]{20,})`|(?<!\w)["“]([^"”]{20,})["”]|(?<!\w)'([^']{20,})'/g;
/** Markup, or the key of a field, before the message. */
const LEAD_IN = /^[`>*-]* ?(?:"?(\w*[Mm]essage|[Rr]eason|description|"error)"?: +["'|>-]*)?/;
const BARE_FIELD = /^(?:- )?"?(?:type|reason|status|state|phase)"?:\s*\S+$/i;
const MISTYPED =
  /^Error from server \(NotFound\)|unknown (?:command|flag|shorthand)|doesn't have a resource type|Metrics API not available/;
const OUTLIVING_LINES = 2;
const CASCADE = 100;
export const HABITUAL = 3;

/** The errors that a paste states and that nothing in it takes back, the most telling first. */
export function statedErrors(context: Context): StatedError[] {
  const readable = context.pastedLines.filter(
    (pasted) =>
      !BARE_FIELD.test(pasted.text) && !readCommand(pasted.text) && verdictOfCondition(pasted, context) !== 'health',
  );
  const errors = [...Map.groupBy(readable, (pasted) => `${writerOf(pasted)} ${pasted.isProse}`).values()].flatMap(
    (lines) => errorsAmong(lines, context),
  );
  return errors.sort((a, b) => b.weight - a.weight || b.pasted.line - a.pasted.line);
}

function errorsAmong(lines: PastedLine[], context: Context): StatedError[] {
  const numbered = lines.map((pasted, line) => {
    const isFailure = verdictOfCondition(pasted, context) === 'failure' || GAVE_UP.test(pasted.text);
    return { line, text: pasted.isProse && !isFailure ? quotedIn(pasted.text) : withoutLeadIn(pasted.text), isFailure };
  });
  const all = tellings(numbered, context.graph.now);
  const lastLine = Math.max(...all.map(({ line }) => line));
  const end = Math.max(...all.map(({ time }) => time ?? 0));
  // Each layer reports the failure of the one below, within the same instant.
  const cascadeStart = all.find(({ time, message }) => time && end - time < CASCADE && givesReason(message))?.line;
  const goesOn =
    lines.slice(lastLine + 1).filter(({ text, isProse }) => !isProse && !noiseIn(readLine(text, null))).length >=
    OUTLIVING_LINES;
  return all
    .sort((a, b) => b.weight - a.weight || b.line - a.line)
    .slice(0, 50)
    .flatMap(({ line, message, weight, count, time }) => {
      const pasted = lines[line];
      if (!pasted || installGoesOnAfter(pasted, context) || succeedsAfter(pasted, context)) return [];
      // What came once may be what set the rest off, but what was repeated and then stopped is over.
      const hasStopped = count > 1 && time !== null && end - time > LONG_BEFORE;
      // No list of words knows every reason, but one takes more words than saying that something failed.
      const detail = givesReason(message) ? 0 : Math.min(1.5, Math.max(0, message.split(' ').length - 8) / 8);
      const order = line === cascadeStart ? 0.3 : 0;
      const standing = hasStopped
        ? -3
        : Math.min(0.9, Math.log2(count) / 3) + detail + order + (line === lastLine ? 0.1 : 0);
      const isOfOnePod = (pasted.origin?.pod ?? pasted.origin?.workload) !== undefined;
      const isOutlived = goesOn && pasted.origin?.live !== false && (time !== null || isOfOnePod) && count < HABITUAL;
      const hasGivenUp =
        (numbered[line]?.isFailure === true && !MISTYPED.test(message)) ||
        readLine(pasted.text, null).level === 'fatal' ||
        (pasted.origin?.program === INSTALLER && isGivingUp(pasted.text));
      return [
        {
          pasted,
          message,
          count,
          time,
          hasGivenUp,
          isOutlived,
          weight: weight + standing - (isOutlived && isOfOnePod ? 1.5 : 0),
        },
      ];
    });
}

function withoutLeadIn(text: string): string {
  const [lead = '', key = ''] = LEAD_IN.exec(text) ?? [];
  const rest = text.slice(lead.length).replace(/["']$/.test(lead) ? /["'],?$/ : /`+$/, '');
  return /error/i.test(key) ? `error: ${rest}` : rest;
}

/** All of a line that reads like a program's. Of a person's sentence, only what it quotes. */
function quotedIn(text: string): string {
  const plain = withoutLeadIn(text);
  if (!A_PERSONS_WORDS.test(text.replace(QUOTED, '""')) && MACHINE_MARKS.test(plain)) return plain;
  const quotes = [...text.matchAll(QUOTED)].map(([, ...parts]) => parts.find(Boolean) ?? '');
  const afterColon = /: (\S.{20,}[^?:])$/.exec(text)?.[1] ?? '';
  const told = [...quotes, ...(A_PERSONS_WORDS.test(afterColon) ? [] : [afterColon])];
  return told.find((part) => givesReason(gistOfError(part))) ?? quotes[0] ?? '';
}
