import { decodeText } from '../text/decode.ts';

/** How a file's text is read: searched for objects, scanned line by line, or only kept. */
export type FileRole = 'manifest' | 'log' | 'binary';

/** Decides from a text file's name and first bytes. */
export function roleOfText(path: string, head: Uint8Array): 'manifest' | 'log' {
  const name = path.replace(/\.(?:gz|xz|zst|bz2)$/i, '');
  if (/\.(?:ya?ml|json|ign)$/i.test(name)) return 'manifest';
  if (/\.log$/i.test(name)) return 'log';
  const start = decodeText(head.subarray(0, 2048)).replace(/^(?:\s*(?:#.*|---)\r?\n)+/, '');
  const isYaml = /^\s*(?:apiVersion|kind|items|metadata):(?: +[\w./"'[\]-]+)? *\r?\n/.test(start);
  const isJson = /^\s*\[?\s*\{\s*"(?:apiVersion|kind|items|metadata|ignition)"\s*:/.test(start);
  // Audit logs have an object on every line.
  const isJsonLines = /^\{.*\}\r?\n\{/.test(start) || start.includes('"audit.k8s.io/');
  return isYaml || (isJson && !isJsonLines) ? 'manifest' : 'log';
}

/** `oc adm inspect` wrote it, so its YAML has Go's regular layout. */
export function isMachineWritten(path: string): boolean {
  return /(?:^|\/)(?:namespaces|cluster-scoped-resources)\//.test(path);
}
