import type { MomentSubject } from '#analyzer/logs/moment.ts';
import type { LogFilter } from '#analyzer/logs/query.ts';

/** A log, named by one of its files, by its pod, or by the node whose journal it is. */
export interface LogsRoute {
  view: 'logs';
  source?: string;
  pod?: { namespace: string; name: string; container?: string };
  node?: string;
  /** A line of `source`, counted from 1. */
  line?: number;
  time?: number;
  filter?: LogFilter;
}

/** Several logs merged by time, around a moment or over a span. */
export interface MomentRoute {
  view: 'moment';
  time: number;
  until?: number;
  /** The logs to show. If there are fewer than three, others are suggested to go with them. */
  sources?: string[];
  /** The line of the first source that the moment is that of. */
  line?: number;
  /** Its logs are suggested first. */
  about?: MomentSubject;
  filter?: LogFilter;
}

/** The message templates of one log, or of the whole snapshot's errors. */
export interface PatternsRoute {
  view: 'patterns';
  source?: string;
  filter?: LogFilter;
}
