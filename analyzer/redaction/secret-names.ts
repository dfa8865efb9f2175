import { oneOf } from './mark.ts';
import { isNoValue, looksGenerated, looksLikeDigest, looksLikeName, looksSecret, UUID } from './word-shapes.ts';

/**
 * What the name of a field, a variable or a flag says of its value.
 * - `password` and `token`: it is a secret.
 * - `secret`: it is a secret, unless it is a name of several words, as those of Secrets and their keys are.
 * - `reference`: it is the name of a Secret, unless it cannot be one.
 * - `hint`: it is a secret if it looks like one.
 */
export type NameKind = 'password' | 'token' | 'secret' | 'reference' | 'hint';

/** Every name that has a kind holds one of these. */
export const NAME_STEM =
  /pass|pw|secret|token|key|cred|auth|psk|dockerc|community|salt|cookie|session|wort|senha|contrase|\bpin\b|_pat\b|cak\b/gi;

const whole = (words: string): RegExp => new RegExp(`^${oneOf(words)}$`);

const PASSWORD = whole(`
  [a-z]*pass(?:word|wd|phrase|code|wort) pass pwd pw psk pin [a-z]*authtok kennwort senha contrasena passe
  (?:bind|root|admin|user|db|ssh|store|key|auth|priv|require|master|smtp|ldap|proxy|mysql|pg|keystore|srcstore|deststore)(?:pass|pwd?)`);
const TOKEN = whole(
  '[a-z]*token (?:api|access|secret|activation|license|auth|priv|private|app|master)key (?:client|app)secret dockerconfigjson dockercfg masterauth cak pat',
);
const HINT = whole('[a-z]*keys? community salt cookie session [a-z]*sessionid passwords tokens');
/** Before `key`, these make a credential of it. */
const KEY_OWNER = whole(`
  api access secret account private encryption shared preshared routing service integration license licence activation
  master signing unseal recovery subscription app application auth admin wep hmac sas storage session`);
/** Before `secret`, these make a credential of it. Any other word in camel case is most often a Secret's role. */
const SECRET_OWNER = whole('client app api consumer shared cookie session jwt signing hmac radius chap webhook');
const SECRET_ROLE = whole(
  'tls ssl pull push cert certs certificate ca existing serving source target credentials creds data config kubeconfig password token key auth',
);
/** After the telling word, these name the secret's form. */
const FORM = whole(
  String.raw`\d+ hash hashed value data raw in plain plaintext text string base64 b64 enc encrypted confirm confirmation base`,
);
/** After the telling word, these say that the value is about the secret. */
const ABOUT = whole(`
  file files filename path dir name names namespace ref refs id ids uid url uri endpoint type kind format length size
  policy mode method methods algorithm provider source store env stdin fd flags version hash checksum digest fingerprint
  expiry expiration expires ttl age timeout lifetime seconds count enabled required authentication user username usage
  selector prefix header issuer audience review controller operator manager mgmt serial arn host server port`);
/** Before the telling word, these make a switch or a public thing of it. */
const SWITCH = whole(
  'no ask prompt skip show use has is with without enable disable allow permit require automount generate',
);
const PUBLIC = whole(
  'public pub host ssh authorized gpg topology cache label idempotency partition sort continue page next by first',
);

/** `router-certs`, `ns/db-creds-v2`, and with the suffix of a generated name. */
const NAME_OF_WORDS = /^[a-z]+\d?(?:[./-](?:[a-z]+\d?|\d{1,2}))+(?:-[b-df-hj-np-tv-z\d]{5})?$/;

const kinds = new Map<string, NameKind | null>();
const KINDS_KEPT = 5000;

export function kindOfName(name: string): NameKind | null {
  let kind = kinds.get(name);
  if (kind === undefined) {
    if (kinds.size > KINDS_KEPT) kinds.clear();
    kinds.set(name, (kind = readName(name)));
  }
  return kind;
}

function readName(name: string): NameKind | null {
  const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) => word.toLowerCase());
  if (/secret[_-]?id$/i.test(name)) return 'hint';
  if (/(?:initial.cluster|creation).token$/i.test(name)) return 'hint';
  if (/access_?key_?secret$/i.test(name)) return 'token';
  if (/(?:^s|[a-z]S)ecretKey$/.test(name)) return 'secret';
  const at = words.findLastIndex((word, position) => kindOfWord(word, words[position - 1] ?? '', name) !== null);
  if (at === -1) return null;
  const kind = kindOfWord(words[at] ?? '', words[at - 1] ?? '', name);
  const rest = words.slice(at + 1);
  if (
    !(at > 0 && SWITCH.test(words[0] ?? '')) &&
    rest.every((word) => FORM.test(word) && (word !== 'hash' || kind === 'password'))
  )
    return kind;
  return rest.some((word) => ABOUT.test(word)) ? null : 'hint';
}

function kindOfWord(word: string, previous: string, name: string): NameKind | null {
  // A count of tests or of rounds as often as a password.
  if (name === 'pass' || name === 'Pass') return 'token';
  if (PASSWORD.test(word))
    return /^(?:PWD|OLDPWD|PASS|NOPASSWD)$|proxy_pass$|first_pass/.test(name) ? 'hint' : 'password';
  if (word === 'secret' || word === 'secrets') {
    if (SECRET_ROLE.test(previous)) return 'hint';
    if (word === 'secrets') return 'reference';
    if (SECRET_OWNER.test(previous)) return 'token';
    return name.includes('_') && previous !== '' ? 'secret' : 'reference';
  }
  if (/^(?:credentials?|creds|auth)$/.test(word)) return 'reference';
  if (PUBLIC.test(previous)) return null;
  if (TOKEN.test(word) || (word === 'key' && (KEY_OWNER.test(previous) || /key-data$/.test(name)))) return 'token';
  return HINT.test(word) && !/^(?:pub|public|gpg|host|ssh)key/.test(word) ? 'hint' : null;
}

/** Whether the value under a name of this kind is a secret. */
export function isSecretValue(kind: NameKind, value: string): boolean {
  if (isNoValue(value)) return false;
  const word = /^\S{0,400}/.exec(value.trim())?.[0].replace(/[.,;:]+$/, '') ?? '';
  // Operators note a short checksum of each Secret that a pod depends on.
  if (kind !== 'password' && /^[\w-]{6}==$/.test(word)) return false;
  switch (kind) {
    case 'password':
      return true;
    case 'secret':
      return !NAME_OF_WORDS.test(word) && isSecretValue('token', value);
    case 'token':
      // The key within a Secret, or a kind of token.
      if (/^(?:password|username|token|simple|jwt|bearer|auto|default)$/i.test(word)) return false;
      // A service account's Secret, a key file, a count, or the name of a variable.
      return !/-(?:token|dockercfg|api-access)-[a-z\d]{5}$|^[\w.-]+\.(?:key|crt|pem|json|ya?ml|txt)$|^\d{1,5}$|^[A-Z]+(?:_[A-Z]+)+$/.test(
        word,
      );
    case 'reference':
      return (
        !looksLikeName(word) &&
        (looksGenerated(word) ||
          UUID.test(word) ||
          /^[\w+/]{16,}=*$|^(?=.*[a-z][A-Z])\w*(?:[sS]ecret|[pP]ass)/.test(word))
      );
    case 'hint':
      return (
        looksLikeDigest(word) ||
        (looksGenerated(word) && (looksSecret(word) || /^[A-Z][a-z]+\d+\W*$|^\w+=+$/.test(word)))
      );
  }
}

/** Whether a field's name says that its value is a credential. */
export function isSecretKey(key: string, value: string): boolean {
  const kind = kindOfName(key.slice(-100));
  return kind !== null && isSecretValue(kind, value);
}
