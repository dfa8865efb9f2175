import { lineBefore, MASK, maskLines, matchAt, type SecretSink } from './mark.ts';
import { IDENTIFIES } from './spoken-values.ts';

const KEY_HEADER = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----/g;
/** A line, also one that was escaped into a message, up to the edge of a PEM block. */
const KEY_LINE = /((?:(?!\\+n|-----(?:BEGIN|END) )[^\n]){0,16384})(\n|\\+n)?/y;
const KEY_PROPERTY = /^\W*(?:Proc-Type|DEK-Info|Version|Comment):/;
const KEY_END = /-----END [A-Z0-9 ]{0,30}PRIVATE KEY/g;
const BODY_CHARACTER = /[A-Za-z0-9+/=\\…\s]/;
const LONGEST_KEY = 16_384;

/** How PKCS #1, PKCS #8, SEC 1 and OpenSSH keys begin in base64, for those that come without their header. */
const KEY_START =
  /(?<![A-Za-z0-9+/])(?:MII[A-Za-z0-9+/]{3}IBA[AD]|M(?:HcCAQEE|IG[A-Za-z0-9]AgE[AB]|C4CAQAw)|b3BlbnNzaC1rZXktdjE)[A-Za-z0-9+/=\\]*/g;

/** A line of nothing but base64, behind a diff's sign, quotes or a log's time. */
const BODY_LINE =
  /^((?:\d{4}-\S{10,40} )?(?:\+(?=\s))?[\s>"`-]{0,80})([A-Za-z0-9+/]{2,77}={0,2})(?=(?:\\n)?["`,\s]{0,8}$)/;
const FULL_WIDTH = /(?<![A-Za-z0-9+/])(?=[a-z0-9+/]{0,77}[A-Z])[A-Za-z0-9+/]{64,78}(?![A-Za-z0-9+/])/;
/** The edge of a PEM block, or lines of one that were escaped into a message. */
const EDGE_OR_RUN = /-----(?:BEGIN|END) |(?<![A-Za-z0-9+/=\\%])[A-Za-z0-9+/=\\]{64}[A-Za-z0-9+/=\\]*/g;
const PEM_WIDTHS = [64, 70, 76];

/** Hides private keys, also where their beginning or their end was cut off. */
export function maskKeyMaterial(text: string, sink: SecretSink): string {
  const hide = (body: string): string => {
    for (const part of body.split(/\\+n|\s/)) if (part.length >= 16) sink(part, true);
    return maskLines(body);
  };
  const masked = text.includes('PRIVATE KEY') ? maskBeforeEnd(maskAfterHeader(text, hide), hide) : text;
  return (FULL_WIDTH.test(masked) ? maskLooseLines(masked, hide) : masked).replace(KEY_START, hide);
}

/** A key ends at the first line that holds nothing of one, so a text that only mentions the header stays whole. */
function maskAfterHeader(text: string, hide: (body: string) => string): string {
  let [result, done] = ['', 0];
  for (const { 0: header, index } of text.matchAll(KEY_HEADER)) {
    result += text.slice(done, index + header.length);
    done = index + header.length;
    for (let isFirst = true; ; isFirst = false) {
      const [whole = '', line = '', ending] = matchAt(KEY_LINE, text, done) ?? [];
      const masked = line.replace(/[A-Za-z0-9+/=]{4,}/g, (run) => {
        const isAlone = /^[\s"'>+\\,-]*$/.test(line.replace(run, '')) && (!isFirst || run.length >= 16);
        return (isAlone && !/^[A-Z]?[a-z]{1,12}$/.test(run)) || (run.length >= 16 && looksRandom(run))
          ? hide(run)
          : run;
      });
      if (masked === line && /\w/.test(line) && !KEY_PROPERTY.test(line) && !line.includes(MASK)) break;
      result += masked + (ending ?? '');
      done += whole.length;
      if (ending === undefined) break;
    }
  }
  return result + text.slice(done);
}

function maskBeforeEnd(text: string, hide: (body: string) => string): string {
  let [result, done] = ['', 0];
  for (const { index } of text.matchAll(KEY_END)) {
    let start = index;
    while (start > Math.max(done, index - LONGEST_KEY) && BODY_CHARACTER.test(text.charAt(start - 1))) start--;
    const body = text.slice(start, index);
    // Words of the message that quotes the key stay readable.
    const masked = body.replace(/[^\s…]+/g, (word, at: number) =>
      /^[A-Z]?[a-z]{1,15}$/.test(word) ||
      (word.length < 16 && /\S/.test(body.slice(at + word.length, at + word.length + 80)))
        ? word
        : hide(word),
    );
    result += text.slice(done, start) + masked;
    done = index;
  }
  return result + text.slice(done);
}

/** Lines from the middle of a PEM block could be a key's, unless a header says that they are a certificate's. */
function maskLooseLines(text: string, hide: (body: string) => string): string {
  let [isPublic, followsBody] = [false, false];
  const maskWithin = (found: string, at: number, line: string): string => {
    if (found.startsWith('-')) isPublic = found.includes('BEGIN');
    if (isPublic || IDENTIFIES.test(lineBefore(line, at, 40))) return found;
    const isBody = found.split(/\\+n?/).some((part) => PEM_WIDTHS.includes(part.length) && looksRandom(part));
    return isBody ? hide(found) : found;
  };
  return text
    .split('\n')
    .map((line) => {
      const [whole, prefix = '', body = ''] = (!isPublic && BODY_LINE.exec(line)) || [];
      const isFull = body.length >= 64 && looksRandom(body);
      const isBody = isFull || (followsBody && /.[A-Z\d=]/.test(body));
      followsBody = isFull;
      if (whole === undefined || !isBody) return line.replace(EDGE_OR_RUN, maskWithin);
      // A plus may be the sign of an added line.
      return prefix + (prefix === '' && body.startsWith('+') ? '+' : '') + hide(body) + line.slice(whole.length);
    })
    .join('\n');
}

function looksRandom(digits: string): boolean {
  return (
    /[A-Z]/.test(digits) && /[a-z]/.test(digits) && /[\d+/]/.test(digits) && !/[a-z/]{24}|[\da-f]{32}/.test(digits)
  );
}
