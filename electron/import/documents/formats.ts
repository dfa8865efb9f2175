import { decodeText } from '#analyzer/text/decode.ts';
import type { DocumentReader } from './document.ts';

const HEADER_LINES = /^(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+/;
/** A mail that was copied off the screen has none of these, and is plain text. */
const TRANSPORT_HEADER =
  /^(?:Received|Return-Path|Delivered-To|MIME-Version|Message-ID|DKIM-Signature|Content-Transfer-Encoding):/im;
const HTML =
  /^\s*(?:(?:<\?xml[^>]*>|<!--(?:[^-]|-(?!->))*-->)\s*)*<(?:!doctype html|html|head|meta|body|div|p|pre|table|span|h[1-6]|ul|ol|section|article)[\s>]/i;
const SESSION_BANNER = /^\s*(?:(?:=~){5,}= PuTTY log |Script started on )/;
/** Without a banner: a shell that announces its prompt, or a command that was corrected after one. */
// eslint-disable-next-line no-control-regex -- this is what a terminal is sent
const TYPING = /\x1b\[\?2004h|\x1b\][02];[^\x07\n]{0,300}\x07|[$#%] [^\n\b]{1,500}[\b]/;
const JOURNAL_JSON =
  // eslint-disable-next-line no-control-regex -- json-seq puts this before each entry
  /^(?:\x1e|data: )?\{(?:.*,|(?:\n\s.*)*\n)?\s*"(?:__CURSOR|__REALTIME_TIMESTAMP|__MONOTONIC_TIMESTAMP|_BOOT_ID)" ?: ?"/m;
/** A list or an indented object, perhaps in a fence or below the command that printed it. */
const JSON_NOT_BY_LINE = /^\s*(?:```\w*\n+)?(?:.{0,200}[$#%>] .{1,1000}\n+)?(?:\[\s*\{|\{\n)/;

interface DocumentFormat {
  begins(head: string): boolean;
  /** The libraries are large, and most imports need none of them. */
  load(): Promise<DocumentReader>;
}

const matching = (pattern: RegExp) => (head: string) => pattern.test(head);

const FORMATS: DocumentFormat[] = [
  {
    begins: (head) => TRANSPORT_HEADER.test(HEADER_LINES.exec(head)?.[0] ?? ''),
    load: async () => (await import('./mail.ts')).readMail,
  },
  { begins: matching(HTML), load: async () => (await import('./html.ts')).readHtml },
  {
    begins: matching(/^\{(?=.*"version": ?[23]\b)(?=.*"(?:width|cols)": ?\d).*\} *\n(?:#.*\n)*\[\d/),
    load: async () => (await import('./recording.ts')).readCast,
  },
  {
    begins: (head) => SESSION_BANNER.test(head) || TYPING.test(head),
    load: async () => (await import('./recording.ts')).readSession,
  },
  {
    begins: matching(/^(?:__CURSOR=.*\n)?(?:__\w+=.*\n)*__REALTIME_TIMESTAMP=\d+$/m),
    load: async () => (await import('./journal.ts')).readExport,
  },
  { begins: matching(JOURNAL_JSON), load: async () => (await import('./journal.ts')).readJson },
  {
    begins: (head) => JSON_NOT_BY_LINE.test(head) && /"(auditID|items)" ?:/.exec(head)?.[1] === 'auditID',
    load: async () => (await import('./audit-events.ts')).readAuditEvents,
  },
];

export const readPackage: DocumentReader = async (input) => (await import('./office.ts')).readOffice(input);

/** The reader for a text that begins so, unless it is plain. */
export function documentReaderFor(bytes: Uint8Array): DocumentReader | null {
  const head = decodeText(bytes).replace(/(?<![ \t\r])[ \t\r]+\n/g, '\n');
  const format = FORMATS.find((candidate) => candidate.begins(head));
  return format ? async (input) => (await format.load())(input) : null;
}
