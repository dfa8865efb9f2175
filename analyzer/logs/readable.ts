import { isObject, textAt, type JsonObject } from '../text/json.ts';
import type { LogLine } from './line.ts';

type Field = [key: string, value: string];

/** A structured line as a sentence and the fields that add to it. */
interface Readable {
  message: string;
  fields: Field[];
}

const MESSAGE_KEYS = ['msg', 'message', 'MESSAGE', 'log'];
const ERROR_KEYS = ['error', 'err', 'err.message', 'err.detail'];
const HEADER_KEYS = new Set(['level', 'lvl', 'severity', 'levelname', 'ts', 't', 'time', 'timestamp', '@timestamp']);
const LOGFMT_PAIR = /\s*([^\s="]{1,200})=(?:"((?:[^"\\]|\\.)*)"|([^\s"]*))(?=\s|$)/y;
/** Strings are matched only to be passed over. */
const STRING_OR_LONG_INTEGER = /"(?:[^"\\]|\\.)*"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;
/** Operators log each event that they record, after a long reference to its object. */
const EVENT = /^Event\(v1\.ObjectReference\{Kind:"(\w*)", Namespace:"([^"]*)", Name:"([^"]*)"[^}]{0,500}\}\): /;
const LONGEST_PARSED = 100_000;

/** A line that is cut short or malformed stays as it is. */
export function readable({ message, structure }: Pick<LogLine, 'message' | 'structure'>): Readable {
  const event = structure === null ? EVENT.exec(message) : null;
  if (event)
    return { message: message.slice(event[0].length), fields: [['object', event.slice(1).filter(Boolean).join('/')]] };
  const parse = structure === 'json' ? jsonFields : logfmtFields;
  const all = structure === null || message.length > LONGEST_PARSED ? null : parse(message);
  if (!all) return { message, fields: [] };
  const main = all.find(([key]) => MESSAGE_KEYS.includes(key));
  const fields = all.filter((field) => field !== main && !HEADER_KEYS.has(field[0]));
  const rank = ([key]: Field): number => (ERROR_KEYS.includes(key) ? 0 : key === 'caller' ? 2 : 1);
  return { message: main?.[1].trimEnd() ?? '', fields: fields.sort((a, b) => rank(a) - rank(b)) };
}

/** What a line says, without the fields that only tell which object or request it was. */
export function gistOf(line: Pick<LogLine, 'message' | 'structure'>): string {
  const { message, fields } = readable(line);
  const errors = fields.filter(([key]) => ERROR_KEYS.includes(key)).map(([, value]) => value);
  return [message, ...errors].filter(Boolean).join(': ') || formatFields(fields);
}

export function formatFields(fields: Field[]): string {
  return fields.map(([key, value]) => `${key}=${/^[{[]|^[^\s"]+$/.test(value) ? value : `"${value}"`}`).join(' ');
}

function jsonFields(text: string): Field[] | null {
  try {
    // etcd's member and request ids have more digits than a number keeps.
    const exact = /\d{16}/.test(text)
      ? text.replace(STRING_OR_LONG_INTEGER, (token) => (token.startsWith('"') ? token : `"${token}"`))
      : text;
    const value: unknown = JSON.parse(exact);
    if (!isObject(value)) return null;
    const fields = Object.entries(value).map(([key, item]): Field => [
      key,
      typeof item === 'string' ? item : JSON.stringify(item),
    ]);
    return textAt(value, 'apiVersion').startsWith('audit.k8s.io/')
      ? [['msg', auditSentence(value)], ...fields]
      : fields;
  } catch {
    return null;
  }
}

function auditSentence(event: JsonObject): string {
  const code = textAt(event, 'responseStatus', 'code');
  const request = `${textAt(event, 'user', 'username')} ${textAt(event, 'verb')} ${textAt(event, 'requestURI')}`;
  return code ? `${request} → ${code}` : request;
}

function logfmtFields(text: string): Field[] | null {
  const fields: Field[] = [];
  const end = text.trimEnd().length;
  for (LOGFMT_PAIR.lastIndex = 0; LOGFMT_PAIR.lastIndex < end;) {
    const at = LOGFMT_PAIR.lastIndex;
    const [, key, quoted, bare = ''] = LOGFMT_PAIR.exec(text) ?? [];
    if (key === undefined) {
      // The installer does not quote its message.
      const last = fields.at(-1);
      if (last?.[0] !== 'msg') return null;
      last[1] += text.slice(at);
      break;
    }
    fields.push([key, quoted?.replace(/\\(["\\])/g, '$1') ?? bare]);
  }
  return fields;
}
