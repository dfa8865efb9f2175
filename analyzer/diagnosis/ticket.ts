import { versionOf } from '../objects/cluster.ts';
import { isAlarm, rootsOf, type Finding } from './finding.ts';
import type { SnapshotReport } from './report.ts';

type Part = Pick<SnapshotReport, 'id' | 'number' | 'cluster' | 'findings'>;

/** A failure in one part of a ticket, and the cause of it that another part shows. */
interface TicketLink {
  effect: { number: number; id: string };
  cause: { number: number; id: string; position: number };
  reason: string;
}

/** One failure that a ticket shows, wherever it does. */
export interface TicketFailure extends Pick<Finding, 'title' | 'severity'> {
  /** The parts that show it, the reporter's first. */
  parts: { id: string; position: number; version: string | null }[];
  followsFrom: TicketLink | null;
}

/** A ticket whose comments show several clusters or times, as one story. */
export interface Ticket {
  failures: TicketFailure[];
  /** The parts in which nothing fails. */
  quiet: TicketFailure['parts'];
}

export function isTicket(reports: Pick<SnapshotReport, 'pastes'>[]): boolean {
  return reports.length > 1 && reports.every(({ pastes }) => pastes.length > 0);
}

/** People comment on a ticket because they see the same, so what is known to explain a failure may stand in any part. */
export function linksAcross(parts: Part[]): TicketLink[] {
  const roots = parts.flatMap(({ number, findings }, at) =>
    rootsOf(findings).map((finding) => ({ number, position: at + 1, finding })),
  );
  const causes = roots.filter(({ finding }) => finding.role === 'cause' && finding.knownEffectOf.length === 0);
  return roots.flatMap(({ number, finding }) =>
    finding.knownEffectOf
      .flatMap(({ causes: names, because }): TicketLink[] => {
        const cause = causes.find(
          (other) => other.number !== number && other.finding.names.some((name) => names.includes(name)),
        );
        if (!cause) return [];
        const reason = `${because} Part ${cause.position} of the ticket shows that, perhaps on another cluster.`.trim();
        return [
          {
            effect: { number, id: finding.id },
            cause: { number: cause.number, id: cause.finding.id, position: cause.position },
            reason,
          },
        ];
      })
      .slice(0, 1),
  );
}

export function ticketOf(parts: Part[]): Ticket {
  const links = linksAcross(parts);
  const tops = parts.map(({ id, number, cluster, findings }, at) => ({
    number,
    part: { id, position: at + 1, version: versionOf(cluster) },
    top: findings.find(isAlarm),
  }));
  const failing = tops.flatMap(({ top, ...rest }) => (top ? [{ ...rest, top }] : []));
  return {
    failures: [...Map.groupBy(failing, ({ top }) => top.title).values()].flatMap(([first, ...others]) => {
      if (!first) return [];
      const link = links.find(({ effect }) => effect.number === first.number && effect.id === first.top.id);
      const { title, severity } = first.top;
      return [{ title, severity, parts: [first, ...others].map(({ part }) => part), followsFrom: link ?? null }];
    }),
    quiet: tops.flatMap(({ part, top }) => (top ? [] : [part])),
  };
}
