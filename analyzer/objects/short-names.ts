const BEFORE_ROLE = /^.{8,}?-(?=(?:master|worker|infra|control-plane|compute)\b)/;
/** The cluster's name and five random characters, among which is no vowel. */
const INFRASTRUCTURE_ID = /^[^.]{3,}?-[b-df-hj-np-tv-xz24-9]{5}-/;

/** The installer's cluster prefix, which every node name repeats and narrow columns can leave out. */
export function sharedNodePrefix(names: string[]): string {
  const prefixes = [BEFORE_ROLE, ...(names.length > 1 ? [INFRASTRUCTURE_ID] : [])].flatMap(
    (pattern) => pattern.exec(names[0] ?? '')?.[0] ?? [],
  );
  const isShared = (prefix: string): boolean =>
    names.every((name) => name.startsWith(prefix) && /^[a-z]/.test(name.slice(prefix.length)));
  return prefixes.find(isShared) ?? '';
}

/** Journals name a host by the node's full or short name. */
export function isHostOf(host: string, node: string): boolean {
  return host === node || host === node.split('.')[0] || host.split('.')[0] === node;
}

/** The node that is meant by its name as the window or a journal shows it, or by its end. Failing that, what was typed. */
export function fullNodeName(typed: string, nodes: string[]): string {
  const exact = [typed, sharedNodePrefix(nodes) + typed].find((name) => nodes.includes(name));
  if (exact !== undefined) return exact;
  const matches = nodes.filter((node) => isHostOf(typed, node) || node.endsWith(`-${typed}`));
  if (matches.length > 1) throw new Error(`The node "${typed}" could be any of ${matches.slice(0, 10).join(', ')}.`);
  return matches[0] ?? typed;
}

/** The same for what is named after a node, such as a static pod or a Machine. */
export function fullName(typed: string, names: string[], nodes: string[]): string {
  const prefix = sharedNodePrefix(nodes);
  return names.includes(typed) || !prefix ? typed : (names.find((name) => name.replace(prefix, '') === typed) ?? typed);
}
