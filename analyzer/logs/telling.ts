import { cutAround } from '../text/excerpt.ts';
import { MINUTE } from '../text/time.ts';
import { isAtLeast, readLine, timeOfLine, type LogLine } from './line.ts';
import { noiseIn } from './noise.ts';
import { gistOf } from './readable.ts';
import { RecordReader } from './records.ts';
import { shapeOf } from './shape.ts';

export interface NumberedLine {
  line: number;
  text: string;
  /** Set if more than its own words show that it tells of a failure. */
  isFailure?: boolean;
}

/** A line that says what went wrong. */
export interface Telling extends NumberedLine {
  /** Its message, without time, level and caller. */
  message: string;
  time: number | null;
  /** How many lines say the same, and when the first of this run of them was written. */
  count: number;
  since: number | null;
  weight: number;
}

const SOUNDS_BAD =
  /\b(?:error|fail(?:ed|ure|s|ing)?|fatal|cannot|can't|could ?n[o']t|unable|panic|abort|emerg|crit|not ready|unavailable|unhealthy|timed out|(?:returned|status|HTTP) 5\d\d\b)|exception\b|\w(?:Error|Exception)\b/i;
const ERRNO = /^E[A-Z]{4,}:/;
/** What systems say when they give a reason, as opposed to saying that something failed. */
const GIVES_REASON =
  /denied|refused|forbidden|unauthori[sz]ed|invalid|illegal|malformed|unknown (?!error)|unrecogni[sz]ed|unexpected|unsupported|undefined|not (?:found|authori[sz]ed|known|among|specified|permitted|allowed|supported|valid|set|defined|a directory|match|exist)|no (?:such|space|route|matches)|already (?:in use|exists)|read-only|corrupt|(?<!timeout )expired|mismatch|missing|\bmust\b|is required|Authentication Required|out of (?:memory|range)|OutOfMemory|too (?:many|large|long|small|old|short|weak|low|high)|x509|\bE(?:TIMEDOUT|CONN\w+|NOTFOUND|ACCES)\b|\btls:|unmarshal|pars(?:e|ing)\b|syntax|exceeds|quota|incompatible|conflict|duplicate|format error|i\/o (?:error|timeout)|input\/output|unreachable|authentication failed|rejected|insufficient|needs cleaning|stale file|no longer|disabled|locked|is being deleted|in.use by|skew|\bno \w+(?: \w+){0,3} (?:were|was) found|already (?:expose|claim)|temporarily unavailable|resource busy|verification fail|no matching|(?:could ?n[o']t|cannot|can't|unable to) find|can only|does not use|is not running|does ?n[o']t (?:contain|have|support|exist)|expects .* but found|expected \S+, got |unbound variable|out of range|not enough/i;
/** Those of them that tell of a failure by themselves. */
const PLAIN_REASON =
  /denied|refused|forbidden|unauthori[sz]ed|invalid|unrecogni[sz]ed|unsupported|required value|not (?:found|permitted|allowed|supported|exist)|no (?:such|space|route)|already in use|read-only file|corrupt|out of memory|x509|i\/o |unreachable|\bmust be\b|unknown flag/i;
/** What a program says when something else is down, slow or cut off. */
const RELAYED =
  /(?:connection (?:to \S+ )?)?(?:refused|reset)|i\/o timeout|deadline exceeded|timed out|Timeout exceeded|no such host|no route to host|unreachable|name resolution|no endpoints available|blocked for more than/gi;
/** A supervisor passes on a program's errors at its own level, with the program's name before them. */
const RELAYED_REFUSAL = /^(?:\S+Z )?[a-z][\w-]+: .*\b(?:unsupported|not supported|denied|refused)\b/;
/** These only announce a failure, or its end. */
const HOLLOW =
  /exit(?:ed|ing)?(?: with)?(?: status| code)?[ =:]+\d+\W*$|^exiting|shutting down|giving up|context canceled|^Traceback|run failed|FAILED TO START|Failed with result|^Failed to start |^Dependency failed|see (?:the )?(?:logs?|above|previous)|for (?:more )?(?:details|usage)|^usage:|nil pointer dereference|Observed a panic|^\[signal |During handling of|direct cause of|log of this run|Start request repeated|has timed out progressing|timeout expired waiting/i;
/** Whatever reason these give is not that of the failure. */
const ALWAYS_HOLLOW =
  /Main process exited|Failed to read tfstate|^node "[^"]+" not found$|Error getting node|^\*+ Caught signal|^Attempted to gather |^The cluster should be accessible for|^The 'wait-for install-complete' subcommand|^Cluster initialization failed because|^https?:\/\/\S+$|^\W*status code: \d+, request id|(?:errors? occurred|is invalid):$/;
const SHRUGGED_OFF =
  /ignor(?:ed|ing)|using (?:the )?default|fall(?:ing)? ?back|optional|deprecated|continuing|non-fatal|# WARNING|skipping (?!pod sync)/i;
const STACK_FRAME =
  /^\s*(?:at |File "|from \S+:\d|\.\.\. \d+ |raise |throw |goroutine \d|created by |\/\S+\.go:\d|-{1,2}[\w-]+(?:,| \w* {2}))|^[\w./*()@-]+\(.*\)$/;
/** Operators log each change of their status, which only repeats it. */
const ECHO =
  /Status for clusteroperator|Event\(v1\.ObjectReference.*type: 'Normal'|clusteroperator\/\S+ diff|Updated? ?.*status.*Conditions/;
const WORTH_READING =
  /[EFW]\d{4} |error|fail|fatal|warn|cannot|can't|n[o']t |unable|denied|refused|invalid|unavailable|timed out|exception|panic|no such/i;

const LAST_LINES = 400;
/** Controllers back off for up to a quarter of an hour between tries. */
const LONGEST_SILENCE = 20 * MINUTE;
/** A condition turns only once its cause has lasted a while. */
const BEFORE_ONSET = 20 * MINUTE;
const AFTER_ONSET = 6 * MINUTE;

const soundsBad = (message: string): boolean => SOUNDS_BAD.test(message) || ERRNO.test(message);

export function givesReason(text: string): boolean {
  return GIVES_REASON.test(text);
}

/** Whether an error says no more than that something else does not answer. */
export function onlyRelays(text: string): boolean {
  const rest = text.replace(RELAYED, '');
  return rest !== text && !givesReason(rest);
}

/** How much a line tells of a failure. Null if nothing. */
function weightOf(line: LogLine, message: string): number | null {
  if (line.level === 'debug' || STACK_FRAME.test(message) || ECHO.test(line.message) || noiseIn(line)) return null;
  // A record's later lines, such as a dump of its fields, have its level and seldom anything to say.
  const isError = isAtLeast(line.level, 'error') && !line.continues && /\w{3}/.test(message);
  const [hasReason, isBad] = [GIVES_REASON.test(message), soundsBad(message)];
  if (!isError && !isBad && !(line.level === 'info' ? RELAYED_REFUSAL.test(message) : hasReason)) return null;
  const ofLevel = { fatal: 3, error: 2, warning: 0, info: 0, none: 1.5 }[line.level ?? 'none'];
  const isHollow = ALWAYS_HOLLOW.test(message) || (HOLLOW.test(message) && !hasReason);
  return (
    ofLevel +
    (hasReason && !isHollow ? 2 : 0) -
    (isHollow ? 4 : 0) -
    (SHRUGGED_OFF.test(message) ? 2.5 : 0) +
    Number(message.startsWith('Caused by')) -
    Number(line.level === null && !isBad) +
    Number(line.level === 'info' && hasReason && /\b[Ee]rror: /.test(message))
  );
}

interface Tally extends Telling {
  /** How many lines of the log follow its last. */
  distance: number;
}

function tally(lines: NumberedLine[], now: number | null, gap: number): Tally[] {
  const [reader, tallies] = [new RecordReader(now), new Map<string, Tally>()];
  lines.forEach(({ line, text, isFailure }, position) => {
    const own = reader.next(text);
    const read = isFailure && own.level !== 'fatal' ? { ...own, level: 'error' as const } : own;
    const message = gistOf(read).trim();
    const weight = message ? weightOf(read, message) : null;
    if (weight === null) return;
    const shape = shapeOf(read);
    const earlier = tallies.get(shape);
    const run = earlier && (read.time ?? 0) - (earlier.time ?? Infinity) <= gap ? earlier : undefined;
    const [count, since] = [(run?.count ?? 0) + 1, run?.since ?? read.time];
    tallies.delete(shape);
    tallies.set(shape, {
      line,
      text,
      message,
      time: read.time,
      count,
      since,
      weight,
      distance: lines.length - 1 - position,
    });
  });
  return [...tallies.values()];
}

/** Each different error among some lines, at its last occurrence. */
export function tellings(lines: NumberedLine[], now: number | null): Telling[] {
  // Any program's output may hold a word such as "disabled" or "undefined".
  const isPlainly = ({ text, message, line }: Telling): boolean =>
    soundsBad(message) || PLAIN_REASON.test(message) || readLine(text, now).level !== null || failures.has(line);
  const failures = new Set(lines.flatMap(({ line, isFailure }) => (isFailure ? [line] : [])));
  return tally(lines, now, Infinity).filter(isPlainly);
}

const heaviestFirst = (tellings: Telling[]): Telling[] =>
  tellings.sort((a, b) => b.weight - a.weight || b.line - a.line);

/** Why a run ended, the likeliest line first. The last error often only announces what an earlier one explains. */
export function lastWords(lines: NumberedLine[], now: number | null): Telling[] {
  const errors = tally(lines.slice(-LAST_LINES), now, Infinity);
  const end = errors.at(-1)?.time ?? null;
  return heaviestFirst(
    errors.map((error, position) => {
      const isLongBefore = end !== null && error.time !== null && end - error.time > 5 * MINUTE;
      const remoteness =
        0.4 * (errors.length - 1 - position) + Math.min(2, error.distance / 40) + (isLongBefore ? 3 : 0);
      return { ...error, weight: error.weight - remoteness };
    }),
  );
}

/** The errors that began about when the trouble did, and that still repeat. The likeliest comes first. */
export function lastingErrors(lines: NumberedLine[], now: number | null, onset: number | null): Telling[] {
  const errors = tally(
    lines.filter(({ text }) => WORTH_READING.test(text)),
    now,
    LONGEST_SILENCE,
  );
  const begins = timeOfLine(lines[0]?.text ?? '', now);
  return heaviestFirst(
    errors.flatMap((error) => {
      const { time, since, count } = error;
      const lead = onset === null || since === null ? 0 : onset - since;
      const isAtOnset = onset !== null && since !== null && Math.abs(lead) <= 2 * MINUTE;
      const stillRepeats = count > 1 && (now === null || time === null || now - time <= LONGEST_SILENCE);
      const isLater = since !== null && since - Math.max(onset ?? since, begins ?? 0) > AFTER_ONSET;
      if (lead > BEFORE_ONSET || isLater || !(stillRepeats || (isAtOnset && error.weight >= 4))) return [];
      const lasts = time === null || since === null || now === null || time - since >= (now - since) / 2;
      const fit = Math.min(3, Math.abs(lead) / (lead > 0 ? 10 : 5) / MINUTE);
      return [
        { ...error, weight: error.weight + Math.min(2, Math.log2(count) / 2) - fit - (stillRepeats && lasts ? 0 : 2) },
      ];
    }),
  );
}

/** The telling part of a message: all of a short one, and the innermost layers of a long one. */
export function gistOfError(message: string, length = 170): string {
  // An operator joins the messages of all its controllers, those of the healthy ones too.
  const parts = message.split(/\n(?=\w+(?:Degraded|Available|Progressing): )/);
  const plain = (parts.find(givesReason) ?? parts.find(soundsBad) ?? message)
    .replace(/^"Unhandled Error" err=/, '')
    .replace(/^"([^"]*)".*? (?:err|error)"?="((?:[^"\\]|\\.)*)".*$/s, '$1: $2')
    .replace(/^"(.*)"(?: \w+="[^"]*")*$/s, '$1')
    .replace(/\\+"/g, '"')
    .replace(
      /^(?:\w+(?:Degraded|Available|Progressing): )+|rpc error: code = \w+ desc = |^\(combined from similar events\): /g,
      '',
    )
    .replace(/\.?(?: no new claims to deallocate,)? preemption: .*/s, '')
    .replace(/(?:\\[nt]|[\s│])+/g, ' ')
    .trim();
  if (plain.length <= length) return plain;
  // Go wraps errors as `outer: inner`, and a layer never ends within quotes.
  const layers = plain.match(/(?:"[^"]*"|[^:]|:(?! ))+(?:: )?/g) ?? [plain];
  const reason =
    Math.max(layers.findLastIndex(givesReason), 0) || (givesReason(layers[0] ?? '') ? 0 : layers.length - 1);
  let [first, last] = [reason, reason];
  const size = (from: number, to: number): number => layers.slice(from, to + 1).join('').length;
  while (last + 1 < layers.length && size(first, last + 1) <= length) last++;
  while (first > 0 && size(first - 1, last) <= length) first--;
  const kept = layers
    .slice(first, last + 1)
    .join('')
    .replace(/: $/, '')
    // What follows the end of a bracket that began in an outer layer belongs to that layer.
    .replace(/^([^()]*)\).*/, '$1');
  const at = GIVES_REASON.exec(kept)?.index ?? 0;
  return cutAround(kept, [at, at + 1], Math.round(length * 1.3)).text;
}
