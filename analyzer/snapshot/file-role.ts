import { preambleLength } from '../manifests/preamble.ts';
import { decodeText } from '../text/decode.ts';
import { timeOfLine } from '../text/log-time.ts';

/** How a file's text is read: searched for objects, scanned line by line, or only kept. */
export type FileRole = 'manifest' | 'log' | 'binary';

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

export function isNamedAsManifest(path: string): boolean {
  return /\.(?:ya?ml|json|ign)(?:\.(?:gz|xz|zst|bz2))?$/i.test(path);
}

/** A collector's own page, or a copy of what a program or a node holds: never a ticket, whatever it looks like. */
export function isCollectedAsIs(path: string): boolean {
  return isMachineWritten(path) || /(?:^|\/)(?:(?:event-filter|camgi)\.html$|sos_reports\/|etc\/|usr\/)/.test(path);
}

/** `oc adm inspect` wrote it, so its YAML has Go's regular layout. */
export function isMachineWritten(path: string): boolean {
  return /(?:^|\/)(?:namespaces|cluster-scoped-resources)\//.test(path);
}
