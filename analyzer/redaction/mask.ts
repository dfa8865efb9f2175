import { detached } from '../text/decode.ts';
import { requestSecrets } from './audit-events.ts';
import { commandValues } from './commands.ts';
import { secretFileContents } from './config-files.ts';
import { replaceEncoded, type Encoding } from './encoded.ts';
import { maskKeyMaterial } from './key-material.ts';
import { hideStretches, IGNORE, MASK, maskLines, type SecretSink } from './mark.ts';
import { namedValues } from './named-values.ts';
import { shapedValues } from './patterns.ts';
import { maskSecretDataInto, NAMES_A_SECRET } from './secret-data.ts';
import { kindOfName } from './secret-names.ts';
import { tableValues } from './tables.ts';
import { knownTokens } from './token-formats.ts';

export { isSecretKey } from './secret-names.ts';
export { MASK, maskLines };

const MAX_ENCODING_DEPTH = 3;

/** Those that know exactly where a secret ends come first. */
const FINDERS = [secretFileContents, commandValues, namedValues, shapedValues, knownTokens, tableValues];

/** What the `auth` of a pull secret and a Basic header decode to. */
const USER_AND_PASSWORD = /^(?!sha\d+:|system:)[\w.@+|$=-]{2,256}:(?!\/\/|\d{1,5}$)(\S{4,16384})\n?$/;
/** A line of one may decode to something like `system:node:name`. */
const ONLY_CERTIFICATES = /^(?![^]*[:#])-----BEGIN CERTIFICATE/;
const BLOCK_OPENING = /^([ +-]{0,80})(?![ +-])([\w.-]{1,100}): [|>][+-]?\r?$/;

/** The pods of a workload say the same things, and objects repeat their values. */
const remembered = new Map<string, string>();
const [MOST_REMEMBERED, LONGEST_REMEMBERED] = [2000, 1000];

/** Hides credentials, also base64- or percent-encoded ones. The result has as many lines as the text. */
export function maskSecrets(text: string): string {
  if (text.length > LONGEST_REMEMBERED) return maskInto(text, IGNORE);
  const known = remembered.get(text);
  if (known !== undefined) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const own = detached(text);
  const masked = maskInto(own, IGNORE);
  remembered.set(own, masked);
  return masked;
}

/** Masks as `maskSecrets` does, and tells the sink what it hid. */
export function maskInto(text: string, sink: SecretSink, depth = 0): string {
  const inCommand = (command: string): boolean => depth === 0 && maskInto(command, sink, 1) !== command;
  let masked = maskKeyMaterial(hideStretches(text, requestSecrets(text, inCommand), IGNORE), sink);
  if (NAMES_A_SECRET.test(masked)) masked = maskSecretDataInto(masked, sink);
  masked = maskBlocks(masked, sink);
  for (const find of FINDERS) masked = hideStretches(masked, find(masked), sink);
  if (depth >= MAX_ENCODING_DEPTH) return masked;

  const holdsSecret = (decoded: string, encoding: Encoding): boolean => {
    if (ONLY_CERTIFICATES.test(decoded) && !decoded.includes('PRIVATE KEY')) return false;
    const password = encoding === 'base64' ? USER_AND_PASSWORD.exec(decoded)?.[1] : undefined;
    if (password) sink(password, false);
    return maskInto(decoded, sink, depth + 1) !== decoded || password !== undefined;
  };
  return replaceEncoded(masked, holdsSecret, () => MASK);
}

/** The lines of a YAML block under a secret's name. */
function maskBlocks(text: string, sink: SecretSink): string {
  if (!/: [|>]/.test(text)) return text;
  let blockIndent: number | undefined;
  return text
    .split('\n')
    .map((line) => {
      const indent = line.search(/[^ +-]/);
      if (blockIndent !== undefined && (indent > blockIndent || line.trim() === '')) {
        sink(line.trim(), false);
        return maskLines(line);
      }
      const [, margin, name = ''] = BLOCK_OPENING.exec(line) ?? [];
      blockIndent = (kindOfName(name) ?? 'hint') === 'hint' ? undefined : margin?.length;
      return line;
    })
    .join('\n');
}
