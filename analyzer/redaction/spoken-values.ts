import { matchAt, oneOf, type Stretch } from './mark.ts';
import type { NameKind } from './secret-names.ts';
import { isNoValue, isProse, looksGenerated, looksLikeDigest, looksSecret, UUID } from './word-shapes.ts';

// Secrets in sentences, prompts, directives and calls, where no syntax says which word is the value.

const WORDS_LOOKED_AT = 14;
/** What stands between two words, and the next word. */
const NEXT_WORD = /([ \t,;()[\]{}|"'`“”‘’\\]{1,80}|[:=] ?)([^\s,;()[\]{}|"'`“”‘’\\]{1,400})/y;
const INTRODUCES = /^(?:is|was|are|be|now|as|use|using|ist|est|es|lautet|[=/–—-]|[=-]>|→)$|:$/i;
const CHANGES = /\b(?:chang|set|reset|updat|rotat|switch)/i;
/** What follows one of these is the name of something. */
export const NAMES_SOMETHING = new RegExp(
  `(?:^|[^a-z])${oneOf('id user username for name node host hostname cluster datastore vm network model namespace project pod group domain')}\\W*$`,
  'i',
);
/** What follows one of these is an ID or a digest. */
export const IDENTIFIES = new RegExp(
  `(?:(?:^|[^a-zA-Z])${oneOf('[iI][dD][sS]? [uU]{1,2}[iI][dD] [gG][uU][iI][dD] kids? rv')}|[a-z](?:Id|ID|Uid|UID)|${oneOf(`
    [sS]ha-?\\d{0,3}(?:sum)? SHA-?\\d{0,3} [mM][dD]5(?:sum)? [hH]ash [dD]igest [cC]hecksum [fF]ingerprint [tT]humbprint
    [sS]erial(?:[\\x20_]?[nN]umber)? [eE][tT]ag [cC]ommit [rR]evision [nN]once [cC]ontinue request-?id h1`)})(?:-2)?(?: is| was)?[^a-zA-Z\\d]{0,8}$`,
);

/** The value that a sentence gives after a telling word, which ends at `position`. */
export function spokenValue(
  text: string,
  position: number,
  name: string,
  kind: NameKind,
  before: string,
): Stretch | undefined {
  // In `db-password is missing`, the word is part of a name.
  const reach = /[a-z][.-][a-z]/.test(name) || /[/=]$/.test(before) ? 1 : WORDS_LOOKED_AT;
  const isPassword = kind === 'password' || /^cred|^pass$/i.test(name);
  let [at, previous] = [position, ''];
  for (let count = 0; count < reach; count++) {
    const [whole, gap = '', found = ''] = matchAt(NEXT_WORD, text, at) ?? [];
    if (whole === undefined || (gap.endsWith('\\') && found.startsWith('n'))) return undefined;
    const [start, passed] = [at + gap.length, text.slice(position, at + gap.length)];
    const word = found.replace(/(?:\*\*)?[.:?]{0,3}(?:\*\*)?$/, '');
    at += whole.length;
    const isIntroduced =
      count === 0 ||
      INTRODUCES.test(previous) ||
      gap.includes(':') ||
      (previous === 'to' && CHANGES.test(before + passed));
    const isLast = matchAt(/["'`”’]?[.,]?[ \t]{0,80}(?:[\r\n]|$)/y, text, start + word.length) !== null;
    const isQuoted = / ["'`“‘]$/.test(gap) && /["'`”’]/.test(text.charAt(at));
    previous = found;
    if (IDENTIFIES.test(passed.slice(-40)) || (!isIntroduced && NAMES_SOMETHING.test(passed.slice(-20)))) continue;

    const stretch = { start, end: start + word.length, doubtful: true };
    if (looksSecret(word) && (isIntroduced || isPassword || kind === 'token')) return stretch;
    if (!isIntroduced || isNoValue(word) || isProse(word)) continue;
    const isKey =
      kind === 'token'
        ? looksLikeDigest(word) || UUID.test(word)
        : looksLikeDigest(word) && (isPassword || (/^(?:key|secret)$/i.test(name) && !isQuoted && word.length < 40));
    if (isKey) return stretch;
    const isSetting = count === 0 && isLast && /^\s*$/.test(before);
    if (!isPassword && !(kind === 'token' && (isSetting || /^secret$/i.test(name)))) continue;
    // `admin/abc123`
    const second = /^[\w@.-]+[/:]([^/:]+)$/.exec(word)?.[1] ?? '';
    if (/^cred/i.test(name) && /\d{3}|[A-Z]/.test(second) && looksGenerated(second))
      return { ...stretch, start: stretch.end - second.length };
    const isClose = /^(?: (?:is|was|to):? ?)?\W{0,5}$/.test(passed);
    // As a verb, `pass` is followed by any name.
    if (/^pass$/i.test(name) && passed === ' ' && !isLast) continue;
    if (looksGenerated(word) && (isClose || isLast || /\b(?:is|was|to|are) \W?$/.test(passed))) return stretch;
    if (
      kind === 'password' &&
      isClose &&
      isQuoted &&
      /^pass(?:w|ph)|^pw/i.test(name) &&
      !/,|^["'`]/.test(passed) &&
      word.length >= 4
    )
      return stretch;
    if (kind === 'password' && /^set/.test(name) && /^\(["']$/.test(passed)) return stretch;
    // The answer to a prompt, or a directive and its one argument.
    const isPrompt =
      /^(?: \(\w+\)| for (?:user |key )?\S+| \[\S*\]): $/.test(passed) &&
      /^\W*(?:\[sudo\] |enter |new )?$/i.test(before);
    const isDirective = isSetting && /[_-]pass$|^[a-z]{4,}(?:pw|pass)$/.test(name);
    if (kind === 'password' && isLast && (isPrompt || isDirective)) return stretch;
  }
  return undefined;
}

const LONE_WORD_BELOW = /([^\n]{0,200})\n(?:[ \t]*(?:```\w*)?\r?\n)?[ \t>]{0,80}(\S{4,4096})[ \t\r]{0,80}(?=\n|$)/dy;

/** A word alone on the line after a prompt, a heading, or a command that prints the secret. */
export function valueOnNextLine(text: string, position: number, kind: NameKind, before: string): Stretch | undefined {
  const match = matchAt(LONE_WORD_BELOW, text, position);
  const [, rest = '', word = ''] = match ?? [];
  const [start, end] = match?.indices?.[2] ?? [];
  if (
    start === undefined ||
    end === undefined ||
    /[:,{[\\]$|^["'`<-]|=./.test(word.replace(/=+$/, '')) ||
    isNoValue(word)
  )
    return undefined;
  const isAdjacent = start - position - rest.length <= 2;
  const isAnswer =
    kind === 'password' &&
    isAdjacent &&
    (/^:\s*$/.test(rest) ? !/^\s/.test(before) : rest.trim() === '' && before === '# ');
  const isPrinted =
    /base64 (?:-d|-D|--decode)|^\W*cat /.test(before + rest) || (/^\s*$|:\s*$/.test(rest) && !/[+/=]$/.test(before));
  const isTelling = kind === 'password' || kind === 'token';
  const isSecret = isAnswer || (isPrinted && (isTelling ? looksGenerated(word) : looksSecret(word)));
  return isSecret ? { start, end, doubtful: true } : undefined;
}
