import type { Health } from '../objects/conditions.ts';
import { maskSecrets } from '../redaction/mask.ts';
import { timeOfLine, withYear } from '../text/log-time.ts';
import { capitalised, shortened, unique } from '../text/words.ts';
import { moment, ongoing, type NewEntry } from '../timeline/entry.ts';
import type { TimelineSource } from '../timeline/source.ts';
import { rootsOf, symptomsOf, type Finding } from './finding.ts';

const STATES_AN_ERROR = /(?:^|\s)[EF]\d{4} \d\d:|level=(?:error|fatal)|"level":"(?:error|fatal)"|\b(?:ERROR|FATAL)\b/;

/** The time, and what klog or the journal puts before a message. */
const LINE_HEAD = /^(?:.{0,200}?\.go:\d+\] |\d{4}-\S+ )/;

export function findingEntries({ analysis: { findings } }: TimelineSource): NewEntry[] {
  const families = rootsOf(findings).flatMap((root) => [
    root,
    ...symptomsOf(root, findings).map(({ finding }) => finding),
  ]);
  const ranked = unique([...families, ...findings.filter(({ status }) => status !== 'history'), ...findings]);
  return ranked.flatMap((finding, rank): NewEntry[] => {
    const { id, title, since, status, evidence, objects } = finding;
    if (since === null) return [];
    return [
      {
        lane: 'findings',
        row: title,
        ...(status === 'history' ? moment(since) : ongoing(since)),
        health: healthOf(finding),
        title,
        detail: evidence[0]?.text ?? '',
        findingId: id,
        rank,
        ...(status === 'history' ? {} : { caption: captionOf(finding) }),
        ...(objects[0] ? { object: objects[0] } : {}),
        ...(status === 'current' && finding.severity !== 'info' ? { isOnset: true } : {}),
      },
    ];
  });
}

function captionOf({ status, severity, role }: Finding): string {
  return status === 'passing' ? 'Passing' : severity === 'info' ? 'Note' : capitalised(role);
}

function healthOf({ severity, role }: Finding): Health {
  return severity === 'info' ? 'unknown' : severity === 'critical' && role === 'cause' ? 'bad' : 'warn';
}

/** In a paste, the few lines that someone chose to show are often all that has a time. */
export function pastedErrorEntries({ reader, analysis }: TimelineSource): NewEntry[] {
  // Replies quote what they answer.
  const seen = new Set<string>();
  return reader.pastedLines().flatMap(({ text, source, line, origin, isProse }): NewEntry[] => {
    if (isProse || !STATES_AN_ERROR.test(text) || seen.has(text)) return [];
    seen.add(text);
    const at = withYear(timeOfLine(text.trimStart()), analysis.cluster.collected?.at ?? null);
    if (at === null) return [];
    const row = origin?.pod ?? origin?.program ?? 'Pasted log';
    const title = shortened(maskSecrets(text).trim().replace(LINE_HEAD, ''), 120);
    return [{ lane: 'logs', row, ...moment(at), health: 'warn', title, detail: text, place: { source, line } }];
  });
}
