import { labelOf, type Log, type LogPart } from '#analyzer/logs/catalogue.ts';
import type { LogQuery } from '#analyzer/logs/query.ts';
import { sharedNodePrefix } from '#analyzer/objects/short-names.ts';
import type { LogRow } from '#electron/service/logs/api.ts';
import { clockOf, dayOf } from '../log-clock.ts';

const WIDEST_WRITER = 26;
const RUN_NAMES = { rotated: 'Rotated', previous: 'Previous run', current: 'Current run' };

/** Successive hues that are all far apart. */
export function hueOf(position: number): number {
  return (255 + position * 137.5) % 360;
}

export function nameOfPart({ run, source }: LogPart): string {
  return `${RUN_NAMES[run]}: ${source.slice(source.lastIndexOf('/') + 1)}`;
}

/** Says who wrote a row, and where one file or day gives way to the next. */
export class RowLabels {
  /** The widths of the number and writer columns, in characters. */
  readonly digits: number;
  readonly width: number;
  private readonly files = new Map<string, { log: Log; part: LogPart; text: string; hue: number }>();
  private readonly hosts: string[];
  private readonly isMerged: boolean;
  private readonly short: (name: string) => string;

  constructor(logs: Log[], query: LogQuery, hosts: string[], short: (name: string) => string) {
    const namesakes = Map.groupBy(logs, ({ name }) => name);
    logs.forEach((log, position) => {
      const others = namesakes.get(log.name) ?? [];
      const isAloneOnNode = log.node !== '' && others.filter(({ node }) => node === log.node).length === 1;
      const owner = isAloneOnNode ? short(log.node) : log.pod.slice(log.pod.lastIndexOf('-') + 1);
      const text = others.length > 1 ? joined(log.name, owner) : log.name;
      for (const part of log.parts) this.files.set(part.source, { log, part, text, hue: hueOf(position) });
    });
    this.isMerged = query.merged ?? false;
    this.hosts = hosts.length > 1 && !query.filter.host ? hosts : [];
    // A loose journal comes without the nodes whose names the snapshot would shorten.
    const prefix = sharedNodePrefix(hosts.filter((host) => host !== 'localhost').map(short));
    this.short = (host) => (short(host).startsWith(prefix) ? short(host).slice(prefix.length) : short(host));
    const files = [...this.files.values()];
    const texts = this.isMerged ? files.map(({ text }) => text) : this.hosts.map(this.short);
    this.digits = String(files.reduce((most, { part }) => Math.max(most, part.lines), 0)).length;
    const widest = texts.reduce((most, text) => Math.max(most, text.length), 0);
    this.width = this.isMerged && hosts.length > 0 ? WIDEST_WRITER : Math.min(WIDEST_WRITER, widest);
  }

  writer({ source, host }: LogRow): { text: string; title: string; hue: number } | undefined {
    const file = this.files.get(source);
    if (this.isMerged && file) {
      const text = host ? joined(file.log.name, this.short(host)) : file.text;
      return { text, title: [file.log.namespace, labelOf(file.log), host].filter(Boolean).join(' '), hue: file.hue };
    }
    if (this.hosts.length === 0) return undefined;
    return { text: this.short(host ?? ''), title: host ?? '', hue: hueOf(this.hosts.indexOf(host ?? '')) };
  }

  divider(row: LogRow, above: LogRow | undefined, moment?: number): string {
    const file = this.files.get(row.source);
    const beginsPart = !this.isMerged && file && file.log.lines > file.part.lines && row.source !== above?.source;
    const [time, timeAbove] = [row.time, above?.time ?? null];
    const beginsDay = time !== null && (timeAbove === null || dayOf(time) !== dayOf(timeAbove));
    const isMoment = moment !== undefined && time !== null && time >= moment && (timeAbove ?? -Infinity) < moment;
    return [beginsPart && nameOfPart(file.part), beginsDay && dayOf(time), isMoment && `▸ ${clockOf(moment, true)}`]
      .filter(Boolean)
      .join(' · ');
  }

  /** Merged lines are copied with the name of their log. */
  copied({ source, text }: LogRow): string {
    const file = this.files.get(source);
    return this.isMerged && file ? `[${labelOf(file.log)}] ${text}` : text;
  }
}

/** The end of the owner tells namesakes apart, so it is the name that gives way. */
function joined(name: string, owner: string): string {
  const end = owner.split('.')[0]?.slice(-14) ?? '';
  const room = WIDEST_WRITER - end.length - 1;
  return `${name.length > room ? `${name.slice(0, room - 1)}…` : name} ${end}`;
}
