import { originOfLog } from '../snapshot/log-origin.ts';

const NAMESPACE_PATHS = [
  /(?:^|\/)namespaces\/([^/]+)\/./,
  // Insights
  /(?:^|\/)config\/(?:pod|configmaps|secrets|pdbs|machines|subscriptions)\/([^/]+)\/./,
  /(?:^|\/)events\/([^/]+)\.json$/,
];

/** The namespace that all of a file belongs to, if its path says so. */
export function namespaceOfPath(path: string): string | undefined {
  for (const pattern of NAMESPACE_PATHS) {
    const namespace = pattern.exec(path)?.[1];
    if (namespace) return namespace;
  }
  return originOfLog(path)?.namespace;
}

/** `namespace/name` of the pod that a file describes or was written by. */
export function podOfPath(path: string): string | undefined {
  const [, namespace, pod] = /(?:^|\/)namespaces\/([^/]+)\/pods\/([^/]+)\//.exec(path) ?? [];
  const origin = pod ? { namespace, pod } : originOfLog(path);
  return origin?.pod ? `${origin.namespace}/${origin.pod}` : undefined;
}

/** Whether a path names a node, and not just a longer one of `nodes` that has its name in it. */
export function nodeTest(node: string, nodes: string[]): (path: string) => boolean {
  const rivals = nodes.filter((other) => other !== node && other.includes(node));
  return (path) => namesNode(path, node) && !rivals.some((rival) => namesNode(path, rival));
}

function namesNode(path: string, node: string): boolean {
  const isBoundary = (character = '/'): boolean => '/_-.'.includes(character);
  for (let at = path.indexOf(node); at !== -1; at = path.indexOf(node, at + 1))
    if (isBoundary(path[at - 1]) && isBoundary(path[at + node.length])) return true;
  return false;
}
