import { decodeText } from '../text/decode.ts';
import { decodeBase64, decodePercent } from '../text/encodings.ts';
import { gunzip } from '../text/gunzip.ts';

export const MASK = '<masked>';

const MAX_ENCODING_DEPTH = 3;

// Every pattern here starts at a boundary or is bounded, so that none backtracks badly on a line of megabytes.

const SECRET_WORD = String.raw`pass(?:word|wd|phrase)(?:[_-]?hash|_in)?|secret(?:[_-]?(?:access[_-]?)?key)?|token|api[_-]?key|(?:access|account|private|encryption)[_-]?key|key-data|credentials?`;
const SECRET_KEY = String.raw`(?:${SECRET_WORD}|(?<![a-z0-9])(?:auth|psk|pwd)|\.dockerc(?:onfigjson|fg))`;
const QUOTE = String.raw`\\{0,7}["']`;

/** `password: "two words"`, also in JSON that was escaped into a string. */
const QUOTED_VALUE = new RegExp(
  String.raw`(${SECRET_KEY}(?:${QUOTE})?[ \t]*[:=]\s{0,40})(${QUOTE})((?:\\.|[^\\\n]){1,16384}?)(?=\2|$)`,
  'gim',
);
/** `password: two words` or `password = two words`, where the line holds nothing else. */
const LINE_VALUE = new RegExp(
  String.raw`^([ \t+-]{0,80}(?:export )?[\w.-]{0,80}?${SECRET_KEY}[ \t]*[:=][ \t]*)([^\s"'\\].*)$`,
  'gim',
);
/** `token=abc` or `password: abc` within a line. After a colon, other secret words mostly introduce an error. */
const INLINE_VALUE = new RegExp(
  String.raw`(${SECRET_KEY}=|(?<!/)(?:password|passwd|passphrase): ?|--(?:password|token) )([^\s"'\\&;]+)`,
  'gi',
);
/** A YAML block under a secret key. */
const BLOCK_VALUE = new RegExp(
  String.raw`^([ -]{0,80})([\w.-]{0,80}?${SECRET_KEY}: [|>][+-]?\r?\n)((?:\1 +.*(?:\r?\n|$))+)`,
  'gim',
);
const PRIVATE_KEY = /(-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)([^]*?)(?=-----END |$)/g;

/** Each keeps its first group and masks the rest of the match. */
const SHAPES = [
  new RegExp(String.raw`(${SECRET_KEY}${QUOTE}[ \t]*:[ \t]*)-?\d[\d.]*`, 'gi'),
  new RegExp(String.raw`(name"?: "?\w{0,80}?${SECRET_KEY}"?,?\s{1,80}"?value"?: "?)[^\r\n"]+`, 'gi'),
  /(:\/\/[^\s:/@"'<>]{0,256}:)[^\s/"'<>]{1,512}(?=@)/g,
  /(_proxy=["']?[^\s:/@"']{1,256}:)[^\s/"']{1,512}(?=@)/gi,
  /(authorization\\?["']?[:=] ?\[?\\?["']?(?:bearer|basic|token) )[^\s"'\\\]]+/gi,
  /(\bBearer )[\w.~+/=-]{16,}/g,
  /((?:^|\s)(?:-u|--user|--proxy-user|--creds)[ =]["']?[^\s:"']{1,128}:)(?!\d+\b)[^\s"']+/gm,
  /(\b(?:oc|podman|docker|skopeo) login\b.{0,200}? -p ?)\S+/g,
  /(\bsha256~)[\w-]{20,}/g,
  /(?<![\w-])()eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(\$(?:1|2[abxy]|5|6|7|y|gy|apr1|argon2id?)\$)[\w./$=,+-]{8,}/g,
  /\b(AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /\b(gh[pousr]_|glpat-|xox[abpr]-)[\w-]{20,}/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
];

const BASE64_RUN = /(?<![\w+/-])[A-Za-z0-9+/]{20,}={0,2}/g;
const PERCENT_RUN = /(?<![^\s"])[^\s"%]*%[0-9A-Fa-f]{2}[^\s"]*/g;

/** Values that only point at a secret, or switch something on. */
const NOT_A_SECRET =
  /^(?:true|false|null|none|nil|yes|no|<masked>|[|>][+-]?|\{\}|\[\]|\{|\[|\$\{?[A-Z_]+\}?|\$\(.*|\/(?:etc|var|run|tmp)\/[\w./-]+),?$/i;

/** Hides credentials, also base64- or percent-encoded ones. The result has as many lines as the text. */
export function maskSecrets(text: string): string {
  return maskAtDepth(text, 0);
}

const ENDS_IN_SECRET_KEY = new RegExp(`${SECRET_KEY}$`, 'i');

/** Whether a field's name says that its value is a credential. */
export function isSecretKey(key: string, value: string): boolean {
  return value !== '' && ENDS_IN_SECRET_KEY.test(key) && !NOT_A_SECRET.test(value);
}

/** Hides every line that says anything, and keeps the indentation. */
export function maskLines(text: string): string {
  return text.replace(/\S(?:.*\S)?/g, MASK);
}

function maskAtDepth(text: string, depth: number): string {
  const maskValue = (whole: string, key: string, value: string): string =>
    NOT_A_SECRET.test(value.trim()) ? whole : key + MASK;
  let masked = text
    .replace(PRIVATE_KEY, (_, header: string, key: string) => header + maskLines(key))
    .replace(BLOCK_VALUE, (_, indent: string, key: string, block: string) => indent + key + maskLines(block))
    .replace(QUOTED_VALUE, (whole, key: string, quote: string, value: string) =>
      value.startsWith(quote) ? whole : maskValue(whole, key + quote, value),
    )
    .replace(LINE_VALUE, maskValue)
    .replace(INLINE_VALUE, maskValue);
  for (const shape of SHAPES) masked = masked.replace(shape, `$1${MASK}`);
  if (depth >= MAX_ENCODING_DEPTH) return masked;

  const holdsSecret = (bytes: Uint8Array | null): boolean => {
    const decoded = bytes && readable(bytes);
    return decoded !== null && maskAtDepth(decoded, depth + 1) !== decoded;
  };
  return masked
    .replace(PERCENT_RUN, (run) => {
      const header = /^.{0,80}?data:[^,]{0,60},/.exec(run)?.[0] ?? '';
      return holdsSecret(decodePercent(run.slice(header.length))) ? header + MASK : run;
    })
    .replace(BASE64_RUN, (run) => (holdsSecret(decodeCutBase64(run)) ? MASK : run));
}

/** A logged value may have been cut short. */
function decodeCutBase64(run: string): Uint8Array | null {
  const digits = run.replace(/=+$/, '');
  return decodeBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

function readable(bytes: Uint8Array): string | null {
  try {
    const plain = bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes;
    const looksLikeText = plain.subarray(0, 12).every((byte) => byte >= 0x09 && byte < 0x7f);
    return looksLikeText ? decodeText(plain) : null;
  } catch {
    return null;
  }
}
