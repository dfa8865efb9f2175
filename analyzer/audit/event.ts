import { isObject } from '../text/json.ts';

/** What a request is about. All of it is '' for one that is about no resource, such as `/healthz`. */
export interface Target {
  resource: string;
  subresource: string;
  group: string;
  namespace: string;
  name: string;
}

const [SPACE, QUOTE, BACKSLASH, CLOSING_BRACE] = [0x20, 0x22, 0x5c, 0x7d];
const FLAT_OBJECT = / ?\{(?:"(?:[^"\\]|\\.)*"|[^"}])*\}/y;
const CODE = /"code": ?(\d+)/g;
/** The API server writes these before the bodies, and only the times and annotations after. */
const IN_ITS_OWN_ORDER = /^\{"kind": ?"Event", ?"apiVersion": ?"audit\.k8s\.io\/\w+", ?(?:"metadata"|"level")/;
/** `oc adm node-logs --role` puts the node's name before each line, and grep the file's. */
const EVENT_START = /^(?:[^\s{]+ ?)?\{"[^\n]{0,2000}?"(?:auditID|apiVersion": ?"audit\.k8s\.io\/\w+)"/;

export function beginsAsAuditEvent(text: string): boolean {
  return EVENT_START.test(text);
}

/**
 * One line of an audit log. A field is looked for only when it is asked for, which is several times quicker than
 * parsing. Within a JSON string every quote is escaped, so a word before `":` is always a key. Each search leaves out
 * the opening quote, because it leaps to its first character, and quotes are everywhere.
 */
export class AuditEvent {
  readonly id: string;
  private readonly text: string;
  private knownTarget: Target | undefined;

  private constructor(text: string, id: string) {
    this.text = text;
    this.id = id;
  }

  /** Null if it is cut short, or no audit event. */
  static of(line: string): AuditEvent | null {
    const whole = line.charCodeAt(line.length - 1) === CLOSING_BRACE ? line : line.trimEnd();
    if (whole.charCodeAt(whole.length - 1) !== CLOSING_BRACE) return null;
    const text = whole.includes('Object":') ? withoutBodies(whole.slice(whole.indexOf('{'))) : whole;
    const at = text.indexOf('ID":');
    const id = text.startsWith('"audit', at - '"audit'.length) ? valueAt(text, at + 'ID":'.length) : '';
    return id ? new AuditEvent(text, id) : null;
  }

  get stage(): string {
    return textAfter(this.text, 'stage":');
  }

  get verb(): string {
    return textAfter(this.text, 'verb":');
  }

  get uri(): string {
    return textAfter(this.text, 'URI":');
  }

  get user(): string {
    return this.userAfter('user":');
  }

  /** Whom the user passed for, with `--as`. */
  get actingAs(): string {
    return this.userAfter('User":');
  }

  get agent(): string {
    return textAfter(this.text, 'Agent":');
  }

  get address(): string {
    return /"sourceIPs": ?\["([^"]*)"/.exec(this.text)?.[1] ?? '';
  }

  /** Null until it is answered. */
  get code(): number | null {
    CODE.lastIndex = this.text.indexOf('Status":');
    const digits = CODE.lastIndex > 0 ? CODE.exec(this.text)?.[1] : undefined;
    return digits ? Number(digits) : null;
  }

  /** NaN if it does not say. */
  get receivedAt(): number {
    return Date.parse(textAfter(this.text, 'ReceivedTimestamp":'));
  }

  /** In milliseconds, up to this stage. */
  get duration(): number {
    return (
      preciseTime(textAfter(this.text, 'geTimestamp":')) - preciseTime(textAfter(this.text, 'ReceivedTimestamp":'))
    );
  }

  get target(): Target {
    if (this.knownTarget) return this.knownTarget;
    const at = this.text.indexOf('Ref":');
    FLAT_OBJECT.lastIndex = at + 'Ref":'.length;
    const ref = at !== -1 && FLAT_OBJECT.test(this.text) ? this.text.slice(at, FLAT_OBJECT.lastIndex) : '';
    return (this.knownTarget = {
      resource: textAfter(ref, '"resource":'),
      subresource: textAfter(ref, 'bresource":'),
      group: textAfter(ref, 'Group":'),
      namespace: textAfter(ref, 'pace":'),
      name: textAfter(ref, 'name":'),
    });
  }

  private userAfter(key: string): string {
    const at = this.text.indexOf(key);
    return at === -1 ? '' : textAfter(this.text, 'username":', at);
  }
}

/** A piece of a string keeps all of it in memory, here a megabyte. */
export function detached(text: string): string {
  return JSON.parse(JSON.stringify(text)) as string;
}

function textAfter(text: string, key: string, from = 0): string {
  const at = text.indexOf(key, from);
  return at === -1 ? '' : valueAt(text, at + key.length);
}

function valueAt(text: string, at: number): string {
  const opening = at + Number(text.charCodeAt(at) === SPACE);
  if (text.charCodeAt(opening) !== QUOTE) return '';
  const value = text.slice(opening + 1, text.indexOf('"', opening + 1));
  if (!value.includes('\\')) return value;
  let end = opening + 1;
  while (end < text.length && text.charCodeAt(end) !== QUOTE) end += text.charCodeAt(end) === BACKSLASH ? 2 : 1;
  return String(parsed(text.slice(opening, end + 1)) ?? value);
}

/** A body may hold any key. */
function withoutBodies(text: string): string {
  const times = IN_ITS_OWN_ORDER.test(text) ? text.lastIndexOf('"requestReceivedTimestamp":') : -1;
  if (times !== -1) return text.slice(0, text.indexOf('Object":')) + text.slice(times);
  const event = parsed(text);
  return isObject(event) ? JSON.stringify({ ...event, requestObject: undefined, responseObject: undefined }) : '';
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** Most requests take less than a millisecond, and the log counts microseconds. */
function preciseTime(text: string): number {
  return Date.parse(text) + (text.length === 27 ? Number(text.slice(23, 26)) / 1000 : 0);
}
