import { bracketedStamp, datedStamp, endOf, klogStamp, syslogStamp } from './stamp.ts';

export const LEVELS = ['debug', 'info', 'warning', 'error', 'fatal'] as const;
export type Level = (typeof LEVELS)[number];

/** A line has up to two layers: what the kubelet, CRI-O or the journal put before it, and the program's own header. */
export interface LogLine {
  /** The outer layer's time, or else the program's. */
  time: number | null;
  /** As the line states it. Real errors are often logged as `info`. */
  level: Level | null;
  /** The host and process of a journal's line. */
  host: string | null;
  tag: string | null;
  /** Where the program's own text begins, after the outer layer. */
  bodyAt: number;
  /** Whether the program began a record here, with a header of its own. */
  isHeaded: boolean;
  /** Whether it belongs to the record above, as the lines of a stack trace do. Only a `RecordReader` can tell. */
  continues: boolean;
  /** The source file or module that the header names. */
  caller: string | null;
  /** What follows the headers. For a structured line that is all of its body; readable.ts takes it apart. */
  message: string;
  structure: 'json' | 'logfmt' | null;
}

const LEVEL_WORDS: Record<Level, string> = {
  debug: 'd dbg debu debug trace trac verbose',
  info: 'i n inf info notice',
  warning: 'w wrn warn warning',
  error: 'e err erro error',
  fatal: 'f c ftl pnc fata fatal panic pani dpanic crit critical emer emerg alert',
};
const LEVEL_BY_WORD = new Map(
  LEVELS.flatMap((level) =>
    LEVEL_WORDS[level].split(' ').flatMap((word) => [[word, level] as const, [word.toUpperCase(), level] as const]),
  ),
);

const CRI = /std(?:out|err) [FP](?: |$)/y;
const HOST = / [\w.-]{1,253} /y;
const TAG = /[^\s:[]{1,80}/y;
const AFTER_TAG = /(?:\[\d{1,9}\])?:(?: |$)/y;
const WEEKDAY = /(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) (?=\d{4}-)/y;
/** Such names are ambiguous, so the time counts as UTC. */
const ZONE_NAME = / [A-Z]{3,5}(?= )/y;
/** What a ticket, `grep -rn` or `oc logs --prefix` put before a line. */
const QUOTING =
  /[ \t>`]{0,16}(?:\[(?:pod\/[^\]\s]{1,400}|[\w-]{1,63} : [\w-]{1,63})\] |[\w.@+/-]{1,600}(?:\.log[\w.-]{0,30}|_logs_kubelet|journal):(?:\d{1,9}:)?|\d{1,9}:(?=[A-Z]|\d{4}-))?/y;

// eslint-disable-next-line no-control-regex -- a log saved from a terminal keeps its colours
const COLOURS = /(?:\x1b\[[\d;]{0,20}m){0,4}/y;

const KLOG_THREAD = / +\d+ /y;
const KLOG_CALLER = /[^\s\]]{1,200}\]/y;
const OVS = /\|\d+\|([^|]{1,80})\|([A-Z]{3,4})\|/y;
const RUST_LEVEL = / ([A-Z]{4,5}) +[\w:]+\] /y;
const OLD_ETCD = / ([DINWEC]) \| /y;
const LEVEL_AFTER_TIME = /[ \t]+(?:\[([A-Za-z]{3,8})\]:?|([A-Z]{3,8}):?(?=\s)|(?<=\t)([a-z]{4,6})(?=\t))[ \t]*/y;
const LEADING_LEVEL =
  /(?:\[([A-Za-z]{3,8})\]:?|<([a-z]{4,5})> +\[[\d.]+\]|([A-Z]{4})\[[^\]]{1,40}\]|([A-Z]{3,8}):?(?=\s))[ \t]*/y;
const DMESG = /\[ {0,6}\d{1,8}\.\d{6}\] /y;
/** These words are part of the message, so it keeps them. */
const WORDED_LEVEL = /(?:(panic: |fatal error: |Traceback \(most)|([Ee]rror(?::| from server))|[Ww]arning:)/y;
const UNIT_FAILURE = /^Failed to start |: Failed with result /;
const LOGFMT = /(?:time|ts|t|level|lvl|logger|caller)=/y;
const LOGFMT_LEVEL = /(?:^| )(?:level|lvl)="?([A-Za-z]+)/;
const LOGFMT_TIME = /(?:^| )(?:time|ts|t)="?(?=\d)/;
const JSON_LEVEL = /"(?:level|severity|lvl|levelname|log\.level|s)": ?"([A-Za-z]+)"/;
const JSON_TIME = /"(?:ts|time|@?timestamp|requestReceivedTimestamp)": ?(?:"(?=\d{4}-)|(\d{10,19}(?:\.\d+)?))/;

export function isAtLeast(level: Level | null, least: Level): boolean {
  return level !== null && LEVELS.indexOf(level) >= LEVELS.indexOf(least);
}

/**
 * Reads one line by itself; records.ts also gives a stack trace the time and level of its first line. klog and the
 * journal state no year, so it is inferred from the collection time. Without one, see `hasYear` in log-time.ts.
 */
export function readLine(text: string, collectedAt: number | null): LogLine {
  const line = readFrom(text, 0, collectedAt);
  // A web form turns the spaces of a pasted line into these.
  if (line.level === null && text.includes('\u00a0')) return readLine(text.replaceAll('\u00a0', ' '), collectedAt);
  if (line.time !== null || line.isHeaded) return line;
  const quoted = endOf(QUOTING, text, endOf(COLOURS, text, 0));
  const within = quoted > 0 ? readFrom(text, quoted, collectedAt) : line;
  return within.time === null ? line : within;
}

export function timeOfLine(text: string, collectedAt: number | null = null): number | null {
  return readLine(text, collectedAt).time;
}

function readFrom(text: string, start: number, collectedAt: number | null): LogLine {
  const line: LogLine = {
    time: null,
    level: null,
    host: null,
    tag: null,
    bodyAt: start,
    isHeaded: true,
    continues: false,
    caller: null,
    message: '',
    structure: null,
  };
  readOuterLayer(line, text, collectedAt);
  const messageAt = readHeader(line, text, collectedAt);
  line.isHeaded = messageAt !== -1;
  line.message = text.slice(line.isHeaded ? messageAt : line.bodyAt);
  // journalctl does not print the priority.
  if (line.tag === 'systemd' && UNIT_FAILURE.test(line.message)) [line.level, line.isHeaded] = ['error', true];
  return line;
}

function readOuterLayer(line: LogLine, text: string, collectedAt: number | null): void {
  const start = line.bodyAt;
  const dated = datedStamp(text, start);
  if (dated && text[start + 10] === 'T') {
    if (dated.end < text.length && text[dated.end] !== ' ') return;
    line.time = dated.time;
    const hasOffset = text[dated.end - 1] !== 'Z';
    if (hasOffset && readJournalTag(line, text, dated.end, true)) return;
    line.bodyAt = Math.min(text.length, Math.max(dated.end + 1, endOf(CRI, text, dated.end + 1)));
  } else if (!dated) {
    const afterWeekday = endOf(WEEKDAY, text, start);
    const stamp = afterWeekday === -1 ? syslogStamp(text, start, collectedAt) : datedStamp(text, afterWeekday);
    if (!stamp) return;
    line.time = stamp.time;
    const end = afterWeekday === -1 ? stamp.end : Math.max(stamp.end, endOf(ZONE_NAME, text, stamp.end));
    if (!readJournalTag(line, text, end, false)) line.bodyAt = Math.min(text.length, stamp.end + 1);
  }
}

/** After a time that others write too, two words and a colon are a journal's only with a process id. */
function readJournalTag(line: LogLine, text: string, at: number, needsProcess: boolean): boolean {
  const tagAt = endOf(HOST, text, at);
  const tagEnd = tagAt === -1 ? -1 : endOf(TAG, text, tagAt);
  const end = tagEnd === -1 ? -1 : endOf(AFTER_TAG, text, tagEnd);
  if (end === -1 || (needsProcess && text[tagEnd] !== '[' && !text.startsWith('kernel:', tagAt))) return false;
  line.host = text.slice(at + 1, tagAt - 1);
  line.tag = text.slice(tagAt, tagEnd);
  line.bodyAt = end;
  return true;
}

/** Returns where the message begins, or -1 if the program wrote no header. */
function readHeader(line: LogLine, text: string, collectedAt: number | null): number {
  const at = line.bodyAt;
  const first = text[at];
  if (first === undefined || first === ' ' || first === '\t') return -1;

  const klog = 'IWEF'.includes(first) ? klogStamp(text, at + 1, collectedAt) : null;
  if (klog) {
    line.time ??= klog.time;
    line.level = levelNamed(first);
    const callerAt = endOf(KLOG_THREAD, text, klog.end);
    const end = callerAt === -1 ? -1 : endOf(KLOG_CALLER, text, callerAt);
    if (end === -1) return klog.end + 1;
    line.caller = text.slice(callerAt, end - 1);
    return text[end] === ' ' ? end + 1 : end;
  }
  if (first === '{') return readJsonHeader(line, text.slice(at)) ? at : -1;
  if (endOf(LOGFMT, text, at) !== -1) return readLogfmtHeader(line, text.slice(at)) ? at : -1;

  const isBracketed = first === '[';
  const stamp = isBracketed ? (datedStamp(text, at + 1) ?? bracketedStamp(text, at)) : datedStamp(text, at);
  line.time ??= stamp?.time ?? null;
  const ovs = matchAt(OVS, text, stamp?.end ?? (text.startsWith('ovs|', at) ? at + 3 : at));
  if (ovs) {
    line.caller = ovs[1] ?? null;
    line.level = levelNamed(ovs[2]);
    return OVS.lastIndex;
  }
  if (stamp) {
    const ofRust = isBracketed ? readLevel(line, RUST_LEVEL, text, stamp.end) : -1;
    if (ofRust !== -1) return ofRust;
    const end = isBracketed && text[stamp.end] === ']' ? stamp.end + 1 : stamp.end;
    const afterLevel = Math.max(readLevel(line, OLD_ETCD, text, end), readLevel(line, LEVEL_AFTER_TIME, text, end));
    return afterLevel === -1 ? end + Number(text[end] === ' ' || text[end] === '\t') : afterLevel;
  }
  const afterLevel = readLevel(line, LEADING_LEVEL, text, at);
  if (afterLevel !== -1) return afterLevel;
  const worded = matchAt(WORDED_LEVEL, text, at);
  if (worded) line.level = worded[1] ? 'fatal' : worded[2] ? 'error' : 'warning';
  return worded || endOf(DMESG, text, at) !== -1 ? at : -1;
}

function readLevel(line: LogLine, pattern: RegExp, text: string, at: number): number {
  const match = matchAt(pattern, text, at);
  const level = match && levelNamed(match[1] ?? match[2] ?? match[3] ?? match[4]);
  if (!level) return -1;
  line.level = level;
  return pattern.lastIndex;
}

function readJsonHeader(line: LogLine, body: string): boolean {
  if (body[1] !== '"' && !body.startsWith('{ "')) return false;
  line.structure = 'json';
  line.level = levelNamed(JSON_LEVEL.exec(body)?.[1]);
  const match = line.time === null ? JSON_TIME.exec(body) : null;
  if (match?.[1]) line.time = fromEpoch(Number(match[1]));
  else if (match) line.time = datedStamp(body, match.index + match[0].length)?.time ?? null;
  return true;
}

function readLogfmtHeader(line: LogLine, body: string): boolean {
  line.level = levelNamed(LOGFMT_LEVEL.exec(body)?.[1]);
  const match = line.time === null || line.level === null ? LOGFMT_TIME.exec(body) : null;
  const stamp = match && datedStamp(body, match.index + match[0].length);
  if (line.level === null && !stamp) return false;
  line.time ??= stamp?.time ?? null;
  line.structure = 'logfmt';
  return true;
}

/** Loggers count in seconds, milliseconds, microseconds or nanoseconds. */
function fromEpoch(count: number): number {
  let time = count * 1000;
  while (time > 1e13) time /= 1000;
  return Math.floor(time + 1e-3);
}

function levelNamed(word: string | undefined): Level | null {
  return word === undefined ? null : (LEVEL_BY_WORD.get(word) ?? LEVEL_BY_WORD.get(word.toLowerCase()) ?? null);
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
