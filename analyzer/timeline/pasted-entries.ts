import { isAtLeast, readLine } from '../logs/line.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { hasYear } from '../text/log-time.ts';
import { shortened } from '../text/words.ts';
import { moment, type NewEntry } from './entry.ts';
import type { TimelineSource } from './source.ts';

/** In a paste, the few lines that someone chose to show are often all that has a time. */
export function pastedErrorEntries({ graph }: TimelineSource): NewEntry[] {
  // Replies quote what they answer.
  const seen = new Set<string>();
  return graph.reader.pastedLines().flatMap(({ text, source, line, origin, isProse }): NewEntry[] => {
    const read = isProse || seen.has(text) ? null : readLine(text.trimStart(), graph.now);
    if (!read || read.time === null || !hasYear(read.time) || !isAtLeast(read.level, 'error')) return [];
    seen.add(text);
    const row = origin?.pod ?? origin?.program ?? 'Pasted log';
    const title = shortened(maskSecrets(read.message).trim(), 120);
    return [{ lane: 'logs', row, ...moment(read.time), health: 'warn', title, detail: text, place: { source, line } }];
  });
}
