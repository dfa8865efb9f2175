import { isInstallerLine } from '../logs/install-log.ts';
import { originOfLog, type LogOrigin } from '../snapshot/log-origin.ts';
import { MONTHS } from '../text/time.ts';
import { readCommand, type Command } from './command.ts';
import { isElision, isFence, spanOf, type Line } from './lines.ts';
import { originOfCommand, originOfTag, printsLog } from './log-command.ts';
import type { LogLine, Reader } from './output.ts';
import { readHeader } from './tables/layouts.ts';

const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;
const KLOG = String.raw`[IWEF][01]\d[0-3]\d ${CLOCK} `;
const SYSLOG_TIME = String.raw`(?:${MONTHS.join('|')}) {1,2}\d\d? ${CLOCK}`;
const WEEKDAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)';
/** As `journalctl -o short-full` and `dmesg -T` write it. */
const FULL_TIME = String.raw`${WEEKDAY} \d{4}-\d\d-\d\d ${CLOCK} (?:[A-Z]{2,5}|[+-]\d{2,4})`;
const KERNEL_TIME = String.raw`\[${WEEKDAY} ${SYSLOG_TIME} \d{4}\] `;
const JOURNAL_TAG = String.raw`(?<node>[\w.-]{1,253}) (?<tag>[\w.@()/-]{1,80})(?:\[\d{1,9}\])?:(?!\S)`;
/** What `grep -rn` puts before a line. */
const GREP_PREFIX = String.raw`(?<path>[\w.@+/-]{1,600}(?:\.log(?:\.[\w.-]{1,30})?|_logs_kubelet|journal))[:-](?:\d{1,9}[:-])?`;

/** Beginnings that mark a log line wherever they stand. */
export const LOG_START = [
  KLOG,
  KERNEL_TIME,
  String.raw`(?:${SYSLOG_TIME}|${FULL_TIME}) [\w.-]{1,253} [\w.@()/-]{1,80}(?:\[\d{1,9}\])?: `,
  String.raw`\d{4}-\d\d-\d\dT${CLOCK}Z\|`,
  String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3,9}(?:Z|[+-]\d\d:\d\d)\s`,
  String.raw`time="\d{4}-`,
  String.raw`(?:ts=\d{4}-\S{10,40} )?level=[a-z]{4,7} `,
  String.raw`\{"(?:level|ts?|time|@?timestamp|severity|caller|msg)":`,
  String.raw`\[ {0,5}\d{1,7}\.\d{6}\] `,
  String.raw`(?:DEBUG|INFO|WARNING|ERROR|FATAL) (?=\S)`,
  String.raw`[\w.@+/-]{1,600}\.log:(?=\d|[IWEF]\d)`,
].join('|');
const LOG_LINE = new RegExp(
  String.raw`^(?:\d{1,9}[:-])?(?:${LOG_START})|^(?:\d{4}[-/]\d\d[-/]\d\d[ T]${CLOCK}\S{0,6}\s(?!UTC)|\[\d{4}-\w{2,3}-\d\d[ T]${CLOCK}|\[(?:INFO|WARNING|ERROR|FATAL)\] |(?:INFO|WARN|ERRO|DEBU|FATA)\[|\[must-gather[\w -]{0,30}\] |\[[ *]{6}\] |\[ {0,2}(?:OK|FAILED) {0,2}\] |-- (?:Logs begin|Journal begins|Boot|Reboot|No entries)|panic: |goroutine \d{1,9} \[|\[pod/)`,
);
/** The kubelet writes nine digits, where CI systems write fewer. */
const KUBELET_STAMP = /\.\d{9}[Z+-]/;
const GREPPED = new RegExp(`^${GREP_PREFIX}`);
const JOURNAL = new RegExp(
  String.raw`^(?:${SYSLOG_TIME}|${FULL_TIME}|\d{4}-\d\d-\d\dT${CLOCK}[+-]\d\d:?\d\d) ${JOURNAL_TAG}`,
);
const CONSOLE = /^\[ {0,5}\d{1,7}\.\d{6}\] (?<tag>[\w-]{1,60})\[\d{1,9}\]: /;
/** Apache's error log has the same date, with fractions of a second. */
const KERNEL = new RegExp(String.raw`^(?![^\]]*\.)${KERNEL_TIME}`);
const STRUCTURE = /^(?:apiVersion: \S+|Name:\s+\S+|[sS]tatus:)$/;
/** How people begin a remark, and programs do not. */
const REMARK = /^(?:I|I'm|I've|We|Any|Can|Could (?:you|this|it)|Thanks?|As you|Hi|Hello|Here|So|But|And)[ ,.!]/;
const LONGEST_RECORD = 40;

export function isLogLine({ text, stamp }: Line): boolean {
  return (
    KUBELET_STAMP.test(stamp) ||
    LOG_LINE.test(text) ||
    GREPPED.test(text) ||
    (stamp !== '' && JOURNAL.test(stamp + text))
  );
}

/** The kubelet's timestamp belongs to the line. One from CI is dropped, as it would hide the log's own. */
const isDated = ({ stamp }: Line): boolean => /^\d{4}-/.test(stamp);

/** Reads lines that look like a log's. */
export const readLog: Reader = (lines, at, command) => {
  const first = lines[at];
  return first && isLogLine(first) ? readFrom(lines, at, first, command) : null;
};

/** Reads lines that only their timestamp or their command shows to be a program's output. */
export const readPlainLog: Reader = (lines, at, command) => {
  const first = lines[at];
  const isOutput =
    first && (isDated(first) || (command && printsLog(command) && lines[at - 1]?.text && !first.collapsed));
  return isOutput ? readFrom(lines, at, first, command) : null;
};

function readFrom(lines: Line[], from: number, first: Line, command: Command | null): ReturnType<Reader> {
  const wasAsked = command !== null && printsLog(command);
  let next = from + 1;
  for (let at = next, line = lines[at], afterBlank = false; line && at - next < LONGEST_RECORD; line = lines[++at]) {
    if (line.quoted !== first.quoted) break;
    if (isLogLine(line)) {
      next = at + 1;
      afterBlank = false;
    } else if (!line.text || isElision(line)) afterBlank ||= !line.stamp;
    else if (afterBlank || isFence(line) || line.collapsed || endsLog(line, wasAsked)) break;
    // A quoted log has been wrapped. Otherwise a line at the margin is prose, unless more of the log follows.
    else if (wasAsked || isDated(line) || line.indent > first.indent || line.quoted) next = at + 1;
    else if (/^[A-Z]\S* .*:$/.test(line.text.slice(0, 300))) break;
  }

  const own = lines.slice(from, next).filter((line) => line.text);
  const isInstaller = own.some((line) => isInstallerLine(line.text));
  const asked =
    (command && originOfCommand(command)) ?? (isInstaller ? { program: 'openshift-install', live: true } : null);
  let origin = asked;
  const logLines = own.map((line): LogLine => {
    const grepped = GREPPED.exec(line.text);
    const prefix =
      grepped?.[0] ?? /^\d{1,9}[:-](?=[IWEF]\d{4} |\d{4}-\d\d-\d\dT|[A-Z][a-z]{2} )/.exec(line.text)?.[0] ?? '';
    const stamp = isDated(line) ? line.stamp : '';
    const text = stamp + line.text.slice(prefix.length);
    const journal = (JOURNAL.exec(text) ?? CONSOLE.exec(text))?.groups;
    if (journal?.tag) origin = originOfTag(journal.tag, journal.node, asked);
    else if (KERNEL.test(text)) origin = { ...asked, program: 'kernel', live: true };
    else if (grepped) origin = originOfLog(grepped.groups?.path ?? '');
    else if (isLogLine(line)) origin = asked;
    return { text, start: line.end - text.length, end: line.end, origin };
  });
  const range = spanOf({ start: first.start - (isDated(first) ? first.stamp.length : 0), end: first.end }, own.at(-1));
  const label = labelOfLog(logLines.map((line) => line.origin));
  return { outputs: [{ ...range, form: 'log', label, views: [], lines: logLines, problems: [] }], next };
}

function endsLog(line: Line, wasAsked: boolean): boolean {
  // A container's own output may hold shell traces and manifests.
  if (wasAsked && isDated(line) && !/^[$[]/.test(line.text)) return false;
  if (!line.stamp && REMARK.test(line.text)) return true;
  return readCommand(line.text) !== null || readHeader(line) !== null || (!wasAsked && STRUCTURE.test(line.text));
}

function labelOfLog(origins: (LogOrigin | null)[]): string {
  const programs = new Set(origins.flatMap((origin) => origin?.program ?? []));
  if (programs.size === 0) return 'Log';
  return programs.size === 1 ? `Log of ${[...programs].join()}` : `Logs of ${programs.size} programs`;
}
