import type { Stretch } from './mark.ts';
import { isSecretKey } from './secret-names.ts';

const BODY = /"(?:request|response)Object": ?(?=[[{])/g;
const OF_SECRETS =
  /"objectRef": ?\{[^}]*"resource": ?"secrets"|"requestURI": ?"\/api\/v1\/(?:namespaces\/[^/"]+\/)?secrets/;
/** Before 4.6 such an object's name is the token itself. */
const TOKEN_NAME = /oauth(?:access|authorize)tokens\/([\w~-]{8,})/;
const PATCHED_VALUE = /"path": ?"[^"]*\/([^"/]+)", ?"value": ?"((?:[^"\\]|\\.)+)"/dg;
const COMMAND_WORD = /(?<=(?:[?&]|\\u0026)command=)[^&"\\\s]+/g;

/**
 * What only the form of an API request shows to be secret. A patch of a Secret does not say that it is one, so all of
 * such a body is hidden. `holdsSecret` judges a command line.
 */
export function* requestSecrets(text: string, holdsSecret: (command: string) => boolean): Generator<Stretch> {
  if (!/auditID"|command=|tokens\/|"path":/.test(text)) return;
  let offset = 0;
  for (const line of text.split('\n')) {
    for (const [start, end] of inLine(line, holdsSecret)) yield { start: offset + start, end: offset + end };
    offset += line.length + 1;
  }
}

function* inLine(line: string, holdsSecret: (command: string) => boolean): Generator<[number, number]> {
  if (line.includes('Object":') && OF_SECRETS.test(line))
    for (const { index, 0: key } of line.matchAll(BODY))
      yield [index + key.length, endOfValue(line, index + key.length)];
  for (const { 1: key = '', 2: value = '', indices } of line.matchAll(PATCHED_VALUE))
    if (indices?.[2] && isSecretKey(key, value)) yield indices[2];
  const token = TOKEN_NAME.exec(line)?.[1];
  for (let at = token ? line.indexOf(token) : -1; token && at !== -1; at = line.indexOf(token, at + 1))
    yield [at, at + token.length];
  // `oc exec` sends each word as a parameter, and only together do they show a password.
  const words = [...line.matchAll(COMMAND_WORD)];
  const command = words.map(([word]) => new URLSearchParams(`w=${word}`).get('w')).join(' ');
  if (words.length > 1 && holdsSecret(command))
    for (const { index, 0: word } of words.slice(1)) yield [index, index + word.length];
}

/** The end of the line, if that cuts it short. */
function endOfValue(line: string, start: number): number {
  let [depth, isInString] = [0, false];
  for (let at = start; at < line.length; at++) {
    const character = line.charAt(at);
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && '{['.includes(character)) depth++;
    else if (!isInString && '}]'.includes(character) && --depth === 0) return at + 1;
  }
  return line.length;
}
