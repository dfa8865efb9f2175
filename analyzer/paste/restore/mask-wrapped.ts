import { maskLogLines } from '../../logs/mask-log.ts';
import { maskSecretData } from '../../redaction/mask-files.ts';
import { MASK, maskLines, maskSecrets } from '../../redaction/mask.ts';
import type { TextRange } from '../../text/range.ts';
import { edited, unedited, type Edit } from './clean.ts';
import { joinedText } from './joined-text.ts';

/**
 * Hides each piece of a secret that wrapping has parted from its name or cut in two, and keeps the lines. It does not
 * replace masking the text as it stands, since a line may have been joined by mistake.
 */
export function maskAcrossWraps(text: string, breaks: Edit[] = joinedText(text).breaks): string {
  if (breaks.length === 0) return text;
  const joined = edited(unedited(text), breaks);
  const withoutData = /secret/i.test(text) ? maskSecretData(joined.text) : joined.text;
  const masked = maskLogLines('', maskSecrets(withoutData).split('\n'));
  let [result, done, lineStart] = ['', 0, 0];
  joined.text.split('\n').forEach((line, at) => {
    for (const hidden of hiddenIn(line, masked[at] ?? '')) {
      const { start, end } = joined.original({ start: lineStart + hidden.start, end: lineStart + hidden.end });
      result += text.slice(done, start) + maskLines(text.slice(Math.max(done, start), end));
      done = end;
    }
    lineStart += line.length + 1;
  });
  return result + text.slice(done);
}

/** What lies between these reads the same as the masked line, even where it could be placed in several ways. */
function hiddenIn(line: string, masked: string): TextRange[] {
  if (masked === line) return [];
  const [first = '', ...others] = masked.split(MASK);
  const hidden: TextRange[] = [];
  let start = first.length;
  for (const [at, kept] of others.entries()) {
    const end = at === others.length - 1 ? line.length - kept.length : line.indexOf(kept, start + 1);
    if (end < start || !line.startsWith(kept, end)) return [{ start: 0, end: line.length }];
    hidden.push({ start, end });
    start = end + kept.length;
  }
  return hidden;
}
