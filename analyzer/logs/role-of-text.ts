import { preambleLength } from '../manifests/preamble.ts';
import { isMachineWritten, isNamedAsManifest } from '../snapshot/file-role.ts';
import { decodeText } from '../text/decode.ts';
import { timeOfLine } from './line.ts';

/** Decides from a text file's name and first bytes. */
export function roleOfText(path: string, head: Uint8Array): 'manifest' | 'log' {
  const isNamed = isNamedAsManifest(path);
  if (isNamed && isMachineWritten(path)) return 'manifest';
  const isNamedAsLog = /\.log(?:\.(?:gz|xz|zst|bz2))?$/i.test(path);
  if (isNamedAsLog && isMachineWritten(path)) return 'log';
  const preamble = preambleLength(head);
  // A program's log may begin with its configuration.
  if (isNamedAsLog && preamble === 0) return 'log';
  const start = decodeText(head.subarray(preamble, preamble + 2048)).replace(/^(?:\s*(?:#.*|---)\r?\n)+/, '');
  if (isNamed) return timeOfLine(start) === null ? 'manifest' : 'log';
  const isYaml = /^\s*(?:apiVersion|kind|items|metadata):(?: +[\w./"'[\]-]+)? *\r?\n/.test(start);
  const isJson = /^\s*\[?\s*\{\s*"(?:apiVersion|kind|items|metadata|ignition)"\s*:/.test(start);
  // Audit logs have an object on every line.
  const isJsonLines = /^\{.*\}\r?\n\{/.test(start) || start.includes('"audit.k8s.io/');
  return isYaml || (isJson && !isJsonLines) ? 'manifest' : 'log';
}
