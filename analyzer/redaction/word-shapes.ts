import { MASK, oneOf } from './mark.ts';

// What a value is, judged by its looks alone.

/** The parts of `HTTPProxy2Name`. */
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const UNSPEAKABLE =
  /^[^aeiouy]*$|q[^ul]|[^aeioubdnr]j|j[^aeious]|[^aeioun]x|[^aeiouynthd]z|[jvxz][bdfgjkmqvwxz]|[^aeiouy]{6}|[aeiou]{4}|^[^aeiouyscpwtk][^aeiouylrh]|[bcfghkp][gvw]|uu|yy|ii|iy|iw|uw/;
/** Terms of the trade whose digits make no password of the word that holds them. */
const TERM =
  /x\.?509|sha-?\d{1,3}|md5|base(?:32|64)|oauth2|ipv[46]|ec2|s3|k8s|route53|v\d{1,2}(?:(?:alpha|beta)\d)?|(?:aes|rsa|ecdsa|[rhep]s|p)-?\d{3,4}|ed25519|pkcs#?\d+|utf-?\d+|ssh2|krb5|http2|tls1?\d?|luks\d|pbkdf2|argon2|ext[234]|metal3|log4j|(?:u?int|amd|arm|float)\d{2}|[2m]fa|802\.1x/gi;
const MEASURE =
  /^(?:[\d.]+(?:[a-zµ]{1,2}|[KMGT]i?B?|%))+$|^v?\d+(?:\.\d+)+|^\d{4}-\d\d-\d\d|^0x[\da-f]{1,12}$|^[A-Z]+-?\d+$/;
const ADDRESS =
  /^[/~.]|^#[a-z]+(?:-[a-z]+)+$|^\w+:\/\/|^[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}$|^[\w-]+\.(?:[\w-]+\.)*[a-z]{2,5}(?::\d+)?$/;
export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Stands for a secret, points at one, or switches something on. */
const PLACEHOLDER = new RegExp(
  [
    String.raw`^(?:[*xX.•#_-]{3,}\W?|\W{0,2}|[|>][+-]?\d?|%[svq]|\(.{0,20} value\))$|\$\{\w+\}$|^\{\.|^\{[a-z_]+\}?$|^\W?(?:\w+[_-])?YOUR[_-][A-Z_-]+\W?$|^\d+ bytes\b|^\d{4}-\d\d-\d\d[T ]\d`,
    String.raw`^(?:<[a-zA-Z][\w .'/-]{0,120}>|<(?:set to|your|\(|[A-Z]+$)|[\\@]\$|\{os\.|[a-z_][\w.]*(?:\(\)|[([](?:\W|$))|\{\{|\$\(|\$\{[\w.]+[}:[]|\$(?:[A-Z_][A-Z\d_]*|[a-z][a-zA-Z_]*|[A-Z]+_\w+|\d)(?![\w!@#$%^*])|%\w+%|!vault|[&*][\w.]+\{)`,
    String.raw`^(?:(?:file:/{0,2})?/${oneOf('etc var run tmp home root opt usr mnt srv path dev proc secrets? vault')}/|[~.]/|(?:fileb?|https?)://)`,
    String.raw`^(?:os\.(?:[gG]etenv|environ)|process\.env|System\.getenv|(?:var|data|local|self)\.[a-z_]+\b)`,
  ].join('|'),
);
/** What is said of a secret, or written in its place. */
const STATE = new RegExp(
  String.raw`^\W{0,3}${oneOf(`
    true false null none nil yes no on off undefined n/a string redacted removed hidden omitted masked sensitive filtered
    expired revoked rotated changed updated unchanged rejected refused denied accepted failed missing required optional
    invalid incorrect wrong valid correct empty blank unset set present absent provided enabled disabled locked unknown
    unauthorized unauthenticated unavailable forbidden mismatch malformed error ok`)}(?:\W{0,3}$|[:,.]? )`,
  'i',
);
/** How a sentence goes on after `password:` or `--password`, where a value could stand as well. */
const PROSE = new RegExp(
  String.raw`^${oneOf(`
    a an the this that it its is are was were has have had does doesn't did do will would should must can cannot can't
    could couldn't may might not never and or but if when while for from to in into of at by with without via as so then see
    use try please check only same still also all any we i you they our your their fails works needs takes gives returns
    prompts err errors failure fatal panic warning bad illegal unable unexpected unsupported unreachable timeout
    open read write stat get post put patch delete list watch dial lookup exec exit context connection permission access
    authentication authorization login request response status signature certificate server service operation resource
    internal too value field flag option argument parameter file sent kept found given shown lost instead here files compat sss
    secrets configmaps? serviceaccounts? pods? x509 tls rpc http https oauth2? oidc ldap eof`)}[:,.)]?(?:\s|$)`,
  'i',
);
/** A reason or an exception, as in `NotAuthenticated` and `invalid_grant`. */
const ERROR_CODE =
  /^(?:(?:No|Not|Invalid|Missing|Expired|Access|Failed|Un)[A-Z][A-Za-z]+|[A-Za-z.]+(?:Error|Exception|Failed|Failure|Denied|Expired|NotFound)|(?:invalid|access|unauthorized|expired)_[a-z_]+|[A-Z]{3,}-?\d{3,}:)(?:\W?$|\W? )/;

/** Whether what stands in a secret's place is none: a placeholder, a pointer, or a word about the secret. */
export function isNoValue(text: string): boolean {
  const start = text.trim().slice(0, 200);
  return start.startsWith(MASK) || PLACEHOLDER.test(start) || STATE.test(start) || ERROR_CODE.test(start);
}

/** Whether it begins like the rest of a sentence. */
export function isProse(text: string): boolean {
  return PROSE.test(text.slice(0, 40));
}

/** `S3` is a term in `S3Bucket`, and none in `S3cret`. */
function withoutTerms(word: string): string {
  return word.replace(TERM, (term, at: number) => (/[a-z\d]/.test(word.charAt(at + term.length)) ? term : ''));
}

/** Whether letters of both cases and digits follow each other as in a token, and not as in `KubeAPIServerDown`. */
function looksRandom(text: string): boolean {
  const word = text.slice(0, 200);
  if (!/[A-Z]/.test(word) || !/[a-z]/.test(word)) return false;
  const pieces = word.match(PIECE) ?? [];
  const length = pieces.join('').length;
  if (length < 8 || pieces.length < 5 || length / pieces.length > 3.7) return false;
  const spoken = pieces.filter((piece) => /^.[a-z]{2}/.test(piece) && !UNSPEAKABLE.test(piece.toLowerCase()));
  // A short word happens by chance far more often than a long one.
  const weight = spoken.reduce((sum, piece) => sum + (piece.length > 3 ? piece.length : 1.5), 0);
  return weight / length < (/\d/.test(withoutTerms(word)) ? 0.2 + Math.min(length, 32) / 100 : 0.22);
}

/** Hexadecimal digits, or letters of one case and digits, too many for a name. Keys look so, and so do digests and IDs. */
export function looksLikeDigest(word: string): boolean {
  if (word.length < 20 || !/^(?:[a-z\d]+|[A-Z\d]+)$/.test(word)) return false;
  const changes = word.slice(0, 200).match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0;
  return new Set(word.slice(0, 200)).size > 5 && changes >= (/^[\da-f]+$/i.test(word) ? 1 : 5);
}

/** Whether it has a form that people give to passwords and not to names: `Maple2931creek`, `Summer24!`, `P@ssw0rd`. */
export function looksChosen(word: string): boolean {
  if (word.length < 8 || word.length > 64 || !/^[\w!@#$%^&*+?]+$/.test(word)) return false;
  const rest = withoutTerms(word);
  if (/^(?:p[a@4]ssw[o0]?r?d|changeme|letmein|qwerty|welcome)[\d!@#$]+$|^p(?:[@4]ssw[o0]|assw0)rd/i.test(word))
    return true;
  if (/^(?:\d{1,4}[!@#$%^&*]?)?[A-Z][a-z]{2,}\d{3,}[a-z]{3,}[\d!@#$%^&*?]*$/.test(word)) return true;
  const isMixed = /[A-Z]/.test(rest) && /[a-z]{2}/.test(rest) && /\d/.test(rest);
  return (
    isMixed &&
    /[a-z\d][!#$&]|[a-z\d][*^?]$|[a-z]@\d{2,4}$/i.test(word) &&
    !/_|\$\d{1,2}$|[a-z]\$[A-Z][a-z]{2}|#(?:\d{5}|L\d)/.test(word)
  );
}

/** Whether it looks like a token, which may have signs between its random parts. */
export function looksLikeToken(word: string): boolean {
  const segments = word.slice(0, 400).match(/[A-Za-z\d]+/g) ?? [];
  const mixed = segments.filter((segment) => /[a-z][A-Z]|[A-Z][a-z\d]+[A-Z]|\d[A-Z][a-z]/.test(segment)).join('');
  // A short one must have a digit between letters, which few names have.
  const isLong = (part: string): boolean =>
    part.length >= 16 || (part.length >= 10 && /[a-z]\d+[a-z]+\d/i.test(withoutTerms(part)));
  return [/\d/.test(mixed) || mixed.length >= 24 ? mixed : '', ...segments].some(
    (part) => isLong(part) && looksRandom(part),
  );
}

/** Whether it is a secret wherever it stands, unless something says otherwise. */
export function looksSecret(word: string): boolean {
  return looksChosen(word) || (/^[\w+/~.!@#$%^&*-]+={0,2}$/.test(word) && !ADDRESS.test(word) && looksLikeToken(word));
}

/** Whether a value looks made by a machine or chosen as a password, as opposed to a word, a measure or a name. */
export function looksGenerated(text: string): boolean {
  const value = text.slice(0, 200);
  if (value.length < 6 || /\s|[<>{}()[\]|\\"]/.test(value) || !/[a-z]/i.test(value)) return false;
  if (looksSecret(value) || looksLikeDigest(value)) return true;
  if (MEASURE.test(value) || ADDRESS.test(value) || isNoValue(value)) return false;
  if (/^[a-z\d._/:,=-]+$|^[A-Z\d_]+$/.test(value) && /[._/:=-]/.test(value)) return false;
  return /[\d!#$%^*+@]/.test(withoutTerms(value)) && !/[/=:].*[/=:]|=./.test(value);
}

/** Whether it could be the name of a Kubernetes object, with or without its namespace, or of a file. */
export function looksLikeName(value: string): boolean {
  if (!/^[a-z\d][a-z\d._/:-]*$/.test(value) || UUID.test(value) || looksLikeDigest(value)) return false;
  return /[._/:-]/.test(value) || !looksGenerated(value);
}
