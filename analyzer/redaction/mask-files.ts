import { MASK, maskLines, maskSecrets } from './mask.ts';

/** Files that hold nothing but key material, in no form that a pattern could recognise. */
const SECRET_FILE =
  /(?:\.(?:key|keys|keytab|keyring|p12|pfx|jks|secrets?|token)|(?:^|[/._-])(?:g?shadow|htpasswd|passw(?:or)?d|passphrase|token|secret|credentials|keyfile|netrc|id_(?:rsa|dsa|ecdsa|ed25519)))$/i;

export function isSecretFile(path: string): boolean {
  return SECRET_FILE.test(path);
}

/** Masks a file's text, keeping its lines. */
export function maskFile(path: string, text: string): string {
  return isSecretFile(path) ? maskLines(text) : maskSecrets(text);
}

/** Hides every value under `data` and `stringData` in the YAML or JSON text of a Secret, keeping its lines. */
export function maskSecretData(text: string): string {
  let block: { indent: number; keyIndent: number | null } | null = null;
  return text
    .replace(/((?:^|[\s{,])\\?"?(?:data|stringData)\\?"?: ?\{)([^}\n]+)/gm, `$1${MASK}`)
    .split('\n')
    .map((line) => {
      const indent = line.search(/[^\s-]/);
      if (block && (indent > block.indent || indent === -1)) {
        block.keyIndent ??= indent;
        const key = indent === block.keyIndent ? /^\s*"?[\w.-]+"?: ?/.exec(line)?.[0] : undefined;
        return key === undefined ? maskLines(line) : key + maskLines(line.slice(key.length));
      }
      block = /^[\s-]*"?(?:data|stringData)"?:\s*\{?\s*$/.test(line) ? { indent, keyIndent: null } : null;
      return line;
    })
    .join('\n');
}
