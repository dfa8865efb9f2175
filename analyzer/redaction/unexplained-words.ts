import { decodeStrictly, decodeText } from '../text/decode.ts';
import { decodeBase64, decodePercent } from '../text/encodings.ts';
import { lineBefore, matchAt, oneOf, type Stretch } from './mark.ts';
import { IDENTIFIES, NAMES_SOMETHING } from './spoken-values.ts';
import { looksChosen, looksLikeDigest, looksLikeToken } from './word-shapes.ts';

// The last net, for text that leaves the app: a word that looks like a secret is one, unless something explains it.

/** A certificate or a public key, up to its end, or as far as its lines go on. */
const PUBLIC_BLOCK =
  /-----BEGIN (?:[A-Z\d]{1,12} ){0,3}(?:CERTIFICATE|PUBLIC KEY|REQUEST|CRL|SIGNATURE)(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,9000}(?=-----END )|(?:(?:[\s+>|-]|\\{1,4}n){1,200}[A-Za-z\d+/=]{20,200}){0,200})/g;
const BODY_LINE = /[A-Za-z\d+/=]{40,200}|[A-Za-z\d+/=]{1,40}(?=(?:\W|\\n){0,80}$)/g;
/** An escaped line break or tab, and a short flag that has its value attached. */
const NOT_OF_A_WORD = /\\[nrt]|(?<![\w-])-[a-z](?=[A-Z])/g;
const RUN = /[\w+/=~.!@#$%^&*?-]{8}[\w+/=~.!@#$%^&*?-]*/g;
/** Within a run: letters and digits, and what may be a password with its signs. */
const SEGMENT = /[A-Za-z\d]+/g;
const WITH_SIGNS = /(?:[A-Za-z\d!@#$^*]|&(?!#|[\w.-]{1,40}(?:[=;]|$))|%(?![\dA-F]{2})){1,200}/g;

/** Certificates, public keys and compressed data in base64, an ID of LVM, a disk's WWID, and a network interface. */
const PUBLIC_FORM =
  /^(?:MII|MFkw|H4sI|LS0tLS1CRUdJTi|AAAA[BCE]|0x|sha\d+-)|^\w{6}(?:-\w{4}){5}-\w{6}$|^36[\da-f]{31}$|^(?:en|ib|wl)[Pp]\d/;
const IN_A_PATH = /(?:^|[\s"'=:([])(?:~|\.{1,2}|[a-z-]+\/[a-z\d.-]+)?\/(?!\/)[a-z][\w.-]*\/[^\s"'?=]*$/;
const IMAGE_TAG = /[a-z\d]\/[a-z\d._-]+:$/;
const IN_A_URL = /:\/\/[^\s"']*$/;
const IN_A_FIELD = /"(?!value")\w{1,40}": ?"[\w-]{0,12}$/;
const HOOK_URL = /:\/\/[^\s"']*(?:hook|ping|snitch|push|notif|integration|trigger|ingest|heartbeat)[^\s"']*$/i;
/** Things that have an ID, and words that compare digests. */
const HAS_AN_ID = new RegExp(
  `(?<![a-z])${oneOf(`
    id ids uid uuid guid sha\\d* md5\\w* hash\\w* digest checksum sum fingerprint thumbprint serial etag commit revision version
    container sandbox pod image layer blob manifest boot machine node member cluster config rendered volume disk device
    lun wwid wwn naa mpath\\w* multipath project tenant domain user instance port network subnet trace span request
    transaction correlation incident event job task build run deployment chunk block snapshot backup object bucket
    lease cookie file journal lock policy rule balancer elb nlb expected got want wanted actual current desired found ref`)}s?(?![a-z])`,
  'i',
);

/** The words of a text that look like a token or a password, and that neither their place nor `isKnown` explains. */
export function* unexplainedWords(text: string, isKnown: (word: string) => boolean): Generator<Stretch> {
  const blank = (part: string): string => ' '.repeat(part.length);
  const rest = text.replace(PUBLIC_BLOCK, (block) => block.replace(BODY_LINE, blank)).replace(NOT_OF_A_WORD, blank);
  for (const { 0: run, index } of rest.matchAll(RUN)) {
    if (!/[\dA-Z]/.test(run) || PUBLIC_FORM.test(run)) continue;
    if (/(?:%[\dA-F]{2}.*?){3}/.test(run.slice(0, 400))) {
      if (holdsUnexplained(decodeText(decodePercent(run)), isKnown)) yield { start: index, end: index + run.length };
      continue;
    }
    for (const { start, end } of suspectsIn(run)) {
      const stretch = { start: index + start, end: index + end };
      if (!isKnown(run.slice(start, end)) && !isExplained(text, stretch)) yield stretch;
    }
  }
}

function holdsUnexplained(decoded: string, isKnown: (word: string) => boolean = () => false): boolean {
  // Without its percent signs, it cannot be taken for encoded again.
  return unexplainedWords(decoded.replaceAll('%', ' '), isKnown).next().done === false;
}

/** All words that look like secrets, explained or not. */
export function suspectWords(text: string): string[] {
  const runs = text.match(RUN) ?? [];
  return runs.flatMap((run) => [...suspectsIn(run)].map(({ start, end }) => run.slice(start, end)));
}

/** Where a run holds something that looks chosen, random or like a digest. */
function* suspectsIn(run: string): Generator<Stretch> {
  for (const { 0: word, index } of run.matchAll(WITH_SIGNS))
    if (looksChosen(word)) yield { start: index, end: index + word.length };

  // A token goes on across `-`, `_`, `+` and `/`, up to the next plain word.
  let group: Stretch | undefined;
  for (const { 0: word, index } of [...run.matchAll(SEGMENT), { 0: '', index: run.length + 9 }]) {
    const isPlain = /^(?:[A-Z]?[a-z]{4,}|[A-Z]{4,}|[a-z\d]{8,}|)$/.test(word);
    if (group && (isPlain || !/^[_+/~!@#$%^&*-]{1,8}$/.test(run.slice(group.end, index)))) {
      if (looksLikeToken(run.slice(group.start, group.end)))
        yield { start: group.start, end: group.end + (matchAt(/={0,2}/y, run, group.end)?.[0].length ?? 0) };
      group = undefined;
    }
    const end = index + word.length;
    if (looksChosen(word) || looksLikeDigest(word)) yield { start: index, end };
    else if (!isPlain) group = { start: group?.start ?? index, end };
  }
}

function isExplained(text: string, { start, end }: Stretch): boolean {
  const [word, before] = [text.slice(start, end), lineBefore(text, start)];
  const after = matchAt(/.{0,80}/y, text, end)?.[0] ?? '';
  if (PUBLIC_FORM.test(word)) return true;
  if (IN_A_PATH.test(before) && !IN_A_URL.test(before)) return true;
  if (looksChosen(word))
    return NAMES_SOMETHING.test(before.slice(-20)) || IMAGE_TAG.test(before) || /^\.[a-z]{2,}/.test(after);
  if (IDENTIFIES.test(before.slice(-40))) return true;
  if (looksLikeDigest(word)) return isDigest(word, before, after);
  // Short IDs and hashed names are far more common in these places than short tokens that nothing gives away.
  if (word.length < 16 && (IN_A_URL.test(before) || IN_A_FIELD.test(before) || /^[\w-]{0,12}": /.test(after)))
    return true;
  // A temporary file, and a name that ends in a hash, as the roles of OLM do.
  return /\btmp\.$|\.service-$|\bolm\.[a-z\d.-]+-$/.test(before) || isEncodedText(word);
}

/** A key in hexadecimal digits differs from a digest only by what stands around it. */
function isDigest(word: string, before: string, after: string): boolean {
  if (HOOK_URL.test(before) && !/^\/[a-z]/.test(after)) return false;
  const path = /:\/\/[^\s/]+(\/(?:\S*\/)?)$/.exec(before)?.[1];
  const endsUrl = path !== undefined && /^[\da-f]{32}$/.test(word) && !after.startsWith('/');
  if (endsUrl && !HAS_AN_ID.test(path) && !/\/v[\d.]+\/$/.test(path)) return false;
  if (/:\/\/$/.test(before) && after.startsWith('@')) return false;
  const isPartOfName = /\w[/._(-]$|[/@]$|\\x2d$/.test(before) || /^[/._:-]\w|^\//.test(after);
  const isListed =
    /^ {1,2}[*/\w-]*[/.]\w|^ +[A-Z][a-z]{2} \d|^ {2,}\S|^\t|^\)/.test(after) || /\S {2,}$|\| $/.test(before);
  const hasLengthOfDigest = word.length !== 32 && !/[=:] ?["']?$/.test(before);
  const near = before.slice(-60).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  if (/^\W? (?:is|was) /.test(after) && HAS_AN_ID.test(after.slice(0, 40))) return true;
  return (
    isPartOfName ||
    isListed ||
    hasLengthOfDigest ||
    /[A-Z]/.test(word) ||
    word.length >= 40 ||
    HAS_AN_ID.test(near) ||
    /\b(?:from|to|of|in|on|and|vs\.?) \W?$|[=-]> $/.test(before) ||
    NAMES_SOMETHING.test(near)
  );
}

/** Encoded text has been looked into already, but one encoded word is how a Secret's value is quoted. */
function isEncodedText(word: string): boolean {
  const digits = word.slice(0, 400).replace(/=+$/, '');
  const bytes = decodeBase64(digits.slice(0, digits.length - (digits.length % 4)));
  const decoded = bytes && decodeStrictly(bytes)?.trim();
  if (!decoded || /[^\P{Cc}\s]|[^\s -~].*[^\s -~]/u.test(decoded)) return false;
  return /[\s{]/.test(decoded) ? !holdsUnexplained(decoded) : /^[a-z.:/-]+$|^[\da-f.:]+[.:]\d+$/.test(decoded);
}
