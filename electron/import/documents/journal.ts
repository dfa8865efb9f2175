import { decodeText, NEWLINE } from '#analyzer/text/decode.ts';
import { isObject } from '#analyzer/text/json.ts';
import { DamageError, type ByteStream } from '../byte-stream.ts';
import type { DocumentReader } from './document.ts';

type Entry = Map<string, string>;

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const SHOWN_FIELDS = new Set([
  '__REALTIME_TIMESTAMP',
  '_BOOT_ID',
  '_HOSTNAME',
  'SYSLOG_IDENTIFIER',
  '_COMM',
  '_PID',
  'SYSLOG_PID',
  'MESSAGE',
]);
const FIELD = /^([A-Z_][A-Z0-9_]{0,63})(?:=|$)/;
const PADDING = new Set<string | undefined>(' \t\r');
/** A longer line is taken in pieces, so that memory does not grow with it. */
const LONGEST_LINE = 16 << 20;

/** Writes entries as `journalctl -o short-full` does, with microseconds. Text between them is kept. */
class Printer {
  private text = '';
  private boot: string | undefined;
  private second = { count: NaN, text: '' };

  entry(entry: Entry): void {
    const micros = entry.get('__REALTIME_TIMESTAMP') ?? '';
    const boot = entry.get('_BOOT_ID');
    if (boot && this.boot && boot !== this.boot) this.line(`-- Boot ${boot} --`);
    this.boot = boot ?? this.boot;
    const pid = entry.get('_PID') ?? entry.get('SYSLOG_PID');
    const tag = `${entry.get('SYSLOG_IDENTIFIER') ?? entry.get('_COMM') ?? 'unknown'}${pid ? `[${pid}]` : ''}`;
    const time = /^\d{7,17}$/.test(micros) ? `${this.clock(Number(micros.slice(0, -6)))}.${micros.slice(-6)} UTC ` : '';
    const message = entry.get('MESSAGE') ?? '';
    this.line(
      `${time}${entry.get('_HOSTNAME') ?? 'localhost'} ${tag}: ${message.trimEnd().replaceAll('\n', '\n    ')}`,
    );
  }

  line(text: string): void {
    this.text += `${text}\n`;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }

  private clock(count: number): string {
    if (count !== this.second.count) {
      const date = new Date(count * 1000);
      this.second = {
        count,
        text: `${WEEKDAYS[date.getUTCDay()]} ${date.toISOString().slice(0, 19).replace('T', ' ')}`,
      };
    }
    return this.second.text;
  }
}

/** Hands the bytes to `consume`, which says how many it has used. The rest comes again, with more after it. */
async function* printed(
  input: ByteStream,
  printer: Printer,
  consume: (bytes: Buffer, isLast: boolean) => number,
): AsyncGenerator<string> {
  let rest = Buffer.alloc(0);
  try {
    for await (const chunk of input) {
      rest = Buffer.concat([rest, chunk]);
      rest = rest.subarray(consume(rest, false));
      if (rest.length > LONGEST_LINE) {
        printer.line(decodeText(rest));
        rest = Buffer.alloc(0);
      }
      yield printer.take();
    }
    consume(rest.length > 0 ? Buffer.concat([rest, Buffer.of(NEWLINE)]) : rest, true);
  } finally {
    yield printer.take();
  }
}

/** `journalctl -o export`: a field on each line, or a name, a length and that many bytes. Its cursor or time begins an entry. */
export const readExport: DocumentReader = (input) => {
  const printer = new Printer();
  let entry: Entry | null = null;
  const end = (): void => {
    if (entry) printer.entry(entry);
    entry = null;
  };
  function consume(bytes: Buffer, isLast: boolean): number {
    const raw = bytes.toString('latin1');
    let at = 0;
    for (let stop = raw.indexOf('\n'); stop !== -1; stop = raw.indexOf('\n', at)) {
      let lineEnd = stop;
      while (lineEnd > at && PADDING.has(raw[lineEnd - 1])) lineEnd--;
      const [opening, name = ''] = FIELD.exec(raw.slice(at, lineEnd)) ?? [];
      if (name === '__CURSOR' || (name === '__REALTIME_TIMESTAMP' && entry?.has(name))) end();
      if (name.startsWith('__')) entry ??= new Map();
      let [from, to] = [at + (opening?.length ?? 0), lineEnd];
      if (!entry || (!opening && lineEnd > at)) {
        end();
        printer.line(bytes.toString('utf8', at, lineEnd));
      } else if (opening === name) {
        from = stop + 9;
        stop = to = from + (from <= bytes.length ? Number(bytes.readBigUInt64LE(stop + 1)) : 0);
        if (stop >= bytes.length && !isLast) break;
        if (stop >= bytes.length) {
          end();
          throw new DamageError('it is cut short');
        }
      }
      if (SHOWN_FIELDS.has(name)) entry?.set(name, bytes.toString('utf8', from, to));
      at = stop + 1;
    }
    if (isLast) end();
    return at;
  }
  return { text: printed(input, printer, consume) };
};

/** `journalctl -o json`, and its `-pretty`, `-seq` and `-sse` forms. */
export const readJson: DocumentReader = (input) => {
  const printer = new Printer();
  let open: string[] = [];
  function close(): void {
    const entry = entryOf(open.join('\n'));
    if (entry) printer.entry(entry);
    else for (const line of open) printer.line(line);
    open = [];
  }
  function consume(bytes: Buffer, isLast: boolean): number {
    const used = bytes.lastIndexOf(NEWLINE) + 1;
    for (const padded of decodeText(bytes.subarray(0, used)).split('\n')) {
      const line = padded.trimEnd();
      if (line === '') continue;
      if (line === '{') close();
      open.push(line);
      const isWithinPretty = open[0] === '{' && (open.length === 1 || /^\s/.test(line));
      if (!isWithinPretty) close();
    }
    if (isLast) close();
    return used;
  }
  return { text: printed(input, printer, consume) };
};

function entryOf(text: string): Entry | null {
  let fields: unknown;
  try {
    fields = JSON.parse(text.slice(text.indexOf('{')));
  } catch {
    return null;
  }
  if (!isObject(fields) || !('__REALTIME_TIMESTAMP' in fields)) return null;
  const entry: Entry = new Map();
  for (const name of SHOWN_FIELDS) if (name in fields) entry.set(name, textOfField(fields[name]));
  return entry;
}

/** A field that is not printable is a list of bytes, a repeated one a list of values, and a long one null. */
function textOfField(value: unknown): string {
  if (!Array.isArray(value))
    return typeof value === 'string' ? value : value === null ? '[blob data]' : JSON.stringify(value);
  return typeof value[0] === 'number'
    ? decodeText(Uint8Array.from(value as number[]))
    : textOfField(value.at(-1) ?? '');
}
