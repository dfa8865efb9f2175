import { lineBefore, matchAt, type Stretch } from './mark.ts';
import { isSecretValue, kindOfName, NAME_STEM, type NameKind } from './secret-names.ts';
import { spokenValue, valueOnNextLine } from './spoken-values.ts';
import { isProse, looksLikeToken } from './word-shapes.ts';

// Every pattern is bounded or cannot backtrack, so that a line of megabytes takes time in proportion.

const QUOTE = String.raw`\\{0,7}["'\x60]`;
const NAME_CHARACTER = /[\w.-]/;
const LONGEST_NAME = 100;
const JUDGED_LENGTH = 300;

/** After a name: `:`, `=` and their kin, also behind a closing quote or bracket, or within Markdown's stars. */
const ASSIGNS = new RegExp(
  String.raw`(?:${QUOTE})?\]?\*{0,2}[ \t]{0,80}(?::=|=>|[:=](?![=:]))(?:\*{1,2}(?= ))?[ \t]{0,80}`,
  'y',
);
/** After a flag: a space, a fold of YAML, or the way to the next item of a list in JSON or YAML. */
const NEXT_ARGUMENT = new RegExp(
  String.raw`${QUOTE}, ?(?=${QUOTE})|(?:${QUOTE})?,?\r?\n[ +]{0,80}(?:- |(?=["']))|\r?\n {2,80}(?=[^\s:]+(?:\s|$))|[ \t]{1,8}(?:\\\r?\n\s{0,80})?`,
  'y',
);
/** After the name of an environment variable or a property, which stands in a field of its own. */
const SIBLING_VALUE = new RegExp(
  String.raw`(?:${QUOTE})?,?[\s+-]{0,80}(?:${QUOTE})?[vV]alue(?:${QUOTE})? ?[:=] ?|</name>\s{0,80}<value>`,
  'y',
);
const ELEMENT_TEXT = /(?:"?(?: [\w:]{1,40}="[^"\n]{0,200}"){0,4})>(?:<!\[CDATA\[)?([^<\n]{1,4096}?)(?:\]\]>)?<\//dy;
const OPENING_QUOTE = new RegExp(String.raw`(?:b|\[)?(${QUOTE}|[“‘])`, 'y');
const CLOSING_QUOTES: Record<string, string> = { '“': '”', '‘': '’' };
/** A quote, a backslash, `&`, `;` or `,` is part of a password, unless something else clearly begins there. */
const END_OF_WORD = /\s|["'`](?![a-z\d])|\\["'nrt\\]|[&;,] ?[\w.-]{1,40}[=:]|&&|[;,](?=\s|$)|<\/|$/gi;
const END_OF_LINE = /[ \t]{0,80}(?:[\r\n]|$)| #| && /g;
const ALONE_ON_LINE = /^[ \t+#>-]*$/;
const AFTER_AN_ERROR = /\b(?:fail(?:ed|ure|s)?|error|err|unable|cannot|could not|invalid|missing|wrong|bad)\b/i;
/** Go's errors name the step that failed, and go on after the colon: `getting username and password: reading …`. */
const FAILED_STEP =
  /(?:^|[:\]"=\d] ?)(?:getting|reading|retrieving|fetching|loading|obtaining|resolving|looking up|decoding|parsing) [a-z ]{0,40}$/;

/** Secrets that follow a telling name: of a field, a variable, a flag or an element, or in a sentence or a prompt. */
export function* namedValues(text: string): Generator<Stretch> {
  const stems = new RegExp(NAME_STEM);
  for (let stem = stems.exec(text); stem; stem = stems.exec(text)) {
    let [start, end] = [stem.index, stems.lastIndex];
    while (start > stem.index - LONGEST_NAME && NAME_CHARACTER.test(text.charAt(start - 1))) start--;
    while (end < stem.index + LONGEST_NAME && NAME_CHARACTER.test(text.charAt(end))) end++;
    stems.lastIndex = end;
    while (/[.-]/.test(text.charAt(end - 1))) end--;
    // The `n` of an escaped line break is no part of the name.
    const name = text.slice(text[start - 1] === '\\' && /[nt]/.test(text.charAt(start)) ? start + 1 : start, end);
    // "Secret Access Key" is one name.
    const lead = /^(?:key|secret)$/i.test(name) ? `${/(\w*) ?$/.exec(lineBefore(text, start, 20))?.[1]} ` : '';
    const kind = kindOfName(lead + name);
    if (!kind) continue;
    const before = lineBefore(text, start);
    if (isWithinBase64(before + name) || /\barn:\S*:$|\b(?:checksum|hash)\/$/.test(before)) continue;
    const spoken = kind === 'secret' ? 'token' : kind;
    const found =
      valueAfter(text, end, name, kind, before) ??
      spokenValue(text, end, name, spoken, before) ??
      valueOnNextLine(text, end, spoken, before);
    if (!found || (/^key$/i.test(name) && isFingerprint(text.slice(found.start, found.end), before))) continue;
    yield found;
    stems.lastIndex = found.end;
  }
}

/** Letters such as `pw` occur there by chance. */
function isWithinBase64(upToName: string): boolean {
  const run = /[A-Za-z\d+/]*$/.exec(upToName.slice(-80))?.[0] ?? '';
  return run.length >= 16 && looksLikeToken(run);
}

/** Where a line is about a certificate or a signature, a key is named by its SHA-1 digest. */
function isFingerprint(value: string, before: string): boolean {
  return /^[\da-f]{40}$/i.test(value) && /X\.509|\bcert|\bsign(?:ed|ature)|\b(?:gpg|pgp)/i.test(before);
}

function valueAfter(text: string, end: number, name: string, kind: NameKind, before: string): Stretch | undefined {
  // A value is judged by its beginning, and only a secret is read to its end.
  const beginning = (position: number, takesLine: boolean): Stretch =>
    valueAt(text.slice(0, position + JUDGED_LENGTH), position, takesLine);
  const secretAt = (position: number, takesLine: boolean, as = kind): Stretch | undefined => {
    const { start, end: until } = beginning(position, takesLine);
    return isSecretValue(as, text.slice(start, until)) ? valueAt(text, position, takesLine) : undefined;
  };

  const [start, until] = (/<(?:\w+:)?$|<[^<>]*"$/.test(before) && matchAt(ELEMENT_TEXT, text, end)?.indices?.[1]) || [];
  if (start && until) return isSecretValue(kind, text.slice(start, until)) ? { start, end: until } : undefined;
  const sibling = /(?:name|key|type)\W{1,12}$/i.test(before.slice(-20)) && matchAt(SIBLING_VALUE, text, end)?.[0];
  if (sibling) return secretAt(end + sibling.length, sibling.includes('\n'));

  const assigns = matchAt(ASSIGNS, text, end)?.[0];
  if (assigns === undefined) {
    const gap = /^--?[a-z]/i.test(name) && matchAt(NEXT_ARGUMENT, text, end)?.[0];
    if (!gap) return undefined;
    const next = text.slice(end + gap.length, end + gap.length + 40);
    return /^(?:-|<<)/.test(next) || isProse(next) ? undefined : secretAt(end + gap.length, false);
  }
  const position = end + assigns.length;
  // The text of a prompt ends here, as in `read -p "Password: " PW`.
  if (assigns.endsWith(' ') && matchAt(/\\?["'](?:[\s)]|$)/y, text, position)) return undefined;
  // Words between backticks are a command, though in Markdown they may be a passphrase.
  if ((assigns === '=' || kind !== 'password') && matchAt(/`[a-z][\w-]* /y, text, position)) return undefined;
  const isField = ALONE_ON_LINE.test(before) && !name.startsWith('-') && !/^[A-Z\d_]+=$/.test(name + assigns);
  const takesLine = isField && kind === 'password';
  const stretch = beginning(position, takesLine);
  if (stretch.start !== position || !assigns.includes(':')) return secretAt(position, takesLine);

  // After a bare colon, an error goes on as often as a value follows. The last part of a path is no field either.
  const value = text.slice(position, stretch.end);
  const isWord = /^[a-z][a-z .,:'-]*$/i.test(value) || /^[a-z\d./:_-]+$/.test(value);
  const goesOn = value.endsWith(':') || matchAt(/ [a-z"]/iy, text, stretch.end) !== null;
  if (isProse(value) && (goesOn || !isField || value.includes(' '))) return undefined;
  const isInMessage =
    !isField && (AFTER_AN_ERROR.test(before) || /[/:]$/.test(before) || (goesOn && FAILED_STEP.test(before)));
  const mayBeWords = kind === 'password' ? isInMessage || value.endsWith(':') : !isField || goesOn;
  const found = secretAt(position, takesLine, isWord && mayBeWords && kind !== 'hint' ? 'reference' : kind);
  return found && { ...found, doubtful: isWord };
}

/** A quoted value, also in JSON that was escaped into a string, and also if the line is cut short; or a bare one. */
function valueAt(text: string, position: number, takesLine: boolean): Stretch {
  const [opening, quote] = matchAt(OPENING_QUOTE, text, position) ?? [];
  if (opening && quote) {
    const [start, closing] = [position + opening.length, CLOSING_QUOTES[quote] ?? quote];
    let end = start;
    while (end < text.length && text[end] !== '\n' && !text.startsWith(closing, end))
      end += text[end] === '\\' && text[end + 1] !== '\n' ? 2 : 1;
    return { start, end: Math.min(end, text.length) };
  }
  // `<set to the key …>`, `12 bytes`, an aside and a structure are no values, though their first word could be.
  if (
    matchAt(
      /<[a-z][^<>\n]{0,120}>|\d+ bytes|\([a-z]+ |[{[(]["'\s{[\]}]|[{[]\w{1,80}[:=]|map\[|&?[\w.]{1,80}\{\w{1,80}:/iy,
      text,
      position,
    )
  )
    return { start: position, end: position };
  let end = matchAt(END_OF_WORD, text, position)?.index ?? position;
  if (takesLine && !matchAt(/[,;&]? {0,8}[\w.-]{1,40}[=:]/y, text, end))
    return { start: position, end: matchAt(END_OF_LINE, text, position)?.index ?? end };
  while (end > position && /[)\]},]/.test(text.charAt(end - 1)) && text[end - 2] !== '(') end--;
  return { start: position, end: text[position] === '$' && text[end] === '}' ? end + 1 : end };
}
