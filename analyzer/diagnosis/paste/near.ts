import type { PastedLine } from '../../snapshot/reader.ts';
import { compiled } from '../../text/match.ts';
import type { Context } from '../context.ts';

const LINES_AROUND = 12;

/** Whether a rule's `near` is in the name of the line's writer, in the line, or in the lines and commands around it. */
export function isNear(pattern: string, { source, line, text, origin }: PastedLine, { pastedLine }: Context): boolean {
  const holds = (part: string): boolean => compiled(pattern).matcher(part).find();
  const writer = [origin?.namespace, origin?.pod, origin?.program].join(' ');
  if (holds(writer) || holds(text)) return true;
  // What stands beside the log of a known pod does not change who wrote it.
  if (origin?.pod) return false;
  for (let at = Math.max(1, line - LINES_AROUND); at <= line + LINES_AROUND; at++)
    if (holds(pastedLine(source, at))) return true;
  return false;
}
