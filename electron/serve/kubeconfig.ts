import { randomUUID } from 'node:crypto';
import { lstatSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { formatYaml, parseDocument } from '#analyzer/manifests/yaml.ts';
import { listAt, textAt } from '#analyzer/text/json.ts';
import { reasonOf } from '../service/local-service.ts';

/** Tells our own kubeconfigs from those of real clusters, even after `oc project` has rewritten one. */
export const TOKEN_PREFIX = 'casebook~';

export interface Access {
  url: string;
  /** PEM */
  certificate: string;
  token: string;
}

/** Replaces only an empty file, or one that an earlier server wrote. The result removes the file again. */
export function writeKubeconfig(path: string, label: string, { url, certificate, token }: Access): () => void {
  // Prompts show the name, and k9s makes a folder of it.
  const name = `casebook-${label.replace(/[^\w.]+/g, '-').slice(-60)}`;
  const text = formatYaml({
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster: { server: url, 'certificate-authority-data': btoa(certificate) } }],
    users: [{ name, user: { token } }],
    contexts: [{ name, context: { cluster: name, user: name, namespace: 'default' } }],
    'current-context': name,
  });
  // A new file, since someone else may have the old one open. Clients that wait for it never see a part.
  const partial = `${path}.${randomUUID()}`;
  try {
    if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory()) throw new Error('Its folder is not there.');
    if (lstatSync(path, { throwIfNoEntry: false }) && !hasOnlyTokens(path, TOKEN_PREFIX))
      throw new Error('It exists, and Casebook did not write all of it. Choose another name.');
    writeFileSync(partial, text, { flag: 'wx', mode: 0o600 });
    renameSync(partial, path);
  } catch (error) {
    throw new Error(`The kubeconfig could not be written to ${path}. ${reasonOf(error)}`, { cause: error });
  }
  // It may have gone to a later server, or have gained the login to a real cluster.
  return () => void (hasOnlyTokens(path, token) && rmSync(path, { force: true }));
}

function hasOnlyTokens(path: string, start: string): boolean {
  try {
    const stats = lstatSync(path);
    if (!stats.isFile() || stats.size === 0) return stats.isFile();
    const users = listAt(parseDocument(readFileSync(path, 'utf8')), 'users');
    return users.length > 0 && users.every((user) => textAt(user, 'user', 'token').startsWith(start));
  } catch {
    return false;
  }
}
