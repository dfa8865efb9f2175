import { messageOf } from '../text/words.ts';
import { isSameHost, type Run } from './catalogue.ts';
import { isAtLeast, type Level } from './line.ts';
import type { RecordLine } from './records.ts';

/** A line of a file, counted from 1. */
export interface LinePlace {
  source: string;
  line: number;
}

export interface LogFilter {
  /** Text that a line must hold, and must not. Case matters only if it has a capital letter. */
  include?: string;
  exclude?: string;
  /** Whether those two are regular expressions. */
  regex?: boolean;
  /** Whether case matters in `include`, whatever letters it has. */
  matchesCase?: boolean;
  /** The least level. */
  level?: Level;
  host?: string;
  /** `until` is the first moment that is left out. */
  from?: number;
  until?: number;
  hideNoise?: boolean;
  /** Keeps only the first line of a record below the level of a warning, unless text is looked for. */
  fold?: boolean;
  /** Only the lines of one pattern. */
  pattern?: { of: LogQuery; id: string; template: string };
}

export interface LogQuery {
  /** Each log by any of its files. */
  logs: string[] | 'all';
  /** Only these of their files. */
  runs?: Run[];
  /** Whether lines are ordered by time, and not as their files have them. */
  merged?: boolean;
  filter: LogFilter;
}

/** Without the settings that change nothing, and in one order, so that equal filters are equal as JSON. */
export function tidied(filter: LogFilter): LogFilter {
  const { include, exclude, regex, matchesCase, level, host, from, until, hideNoise, fold, pattern } = filter;
  return {
    ...(include && { include }),
    ...(exclude && { exclude }),
    ...(regex && (include || exclude) && { regex }),
    ...(include && matchesCase !== undefined && { matchesCase }),
    ...(level && { level }),
    ...(host && { host }),
    ...(from !== undefined && { from }),
    ...(until !== undefined && { until }),
    ...(hideNoise && { hideNoise }),
    ...(fold && !include && { fold }),
    ...(pattern && { pattern }),
  };
}

export function isNarrowed(filter: LogFilter): boolean {
  return Object.keys(tidied(filter)).length > 0;
}

/** A user's pattern can take forever, so it must run where it can be stopped. */
export function compileText(text: string, isRegex = false, matchesCase?: boolean): RegExp {
  const flags = (matchesCase ?? /[A-Z]/.test(isRegex ? text.replace(/\\./g, '') : text)) ? '' : 'i';
  try {
    return new RegExp(isRegex ? text : text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), flags);
  } catch (error) {
    const reason = messageOf(error).split(': ').at(-1)?.toLowerCase();
    throw new Error(`“${text}” is not a regular expression: ${reason}.`, { cause: error });
  }
}

/** Tests all of a filter but noise and patterns, which hold for whole records. */
export function lineTest(filter: LogFilter): (line: RecordLine, text: string) => boolean {
  const { level, host, from, until, fold } = tidied(filter);
  const include = filter.include ? compileText(filter.include, filter.regex, filter.matchesCase) : null;
  const exclude = filter.exclude ? compileText(filter.exclude, filter.regex) : null;
  return (line, text) =>
    (level === undefined || isAtLeast(line.level, level)) &&
    (from === undefined || (line.time !== null && line.time >= from)) &&
    (until === undefined || (line.time !== null && line.time < until)) &&
    (!fold || !line.continues || line.level === null || isAtLeast(line.level, 'warning')) &&
    (!host || (line.host !== null && isSameHost(line.host, host))) &&
    (include === null || include.test(text)) &&
    (exclude === null || !exclude.test(text));
}
