import type { Health } from '../objects/conditions.ts';
import { capitalised, unique } from '../text/words.ts';
import { moment, ongoing, type NewEntry, type Timeline } from '../timeline/entry.ts';
import type { TimelineSource } from '../timeline/source.ts';
import { buildTimeline } from '../timeline/timeline.ts';
import { rootsOf, symptomsOf, type Finding } from './finding.ts';

export function timelineWithFindings(source: TimelineSource, findings: Finding[]): Timeline {
  return buildTimeline(source, findingEntries(findings), findings.filter(({ since }) => since === null).length);
}

function findingEntries(findings: Finding[]): NewEntry[] {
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
  return status === 'passing' ? 'Just began' : severity === 'info' ? 'Note' : capitalised(role);
}

function healthOf({ severity, role }: Finding): Health {
  return severity === 'info' ? 'unknown' : severity === 'critical' && role === 'cause' ? 'bad' : 'warn';
}
