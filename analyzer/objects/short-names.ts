/** The installer's cluster prefix, which every node name repeats and narrow columns can leave out. */
export function sharedNodePrefix(names: string[]): string {
  const prefix = /^.{8,}?-(?=(?:master|worker|infra|control-plane|compute)\b)/.exec(names[0] ?? '')?.[0] ?? '';
  return names.every((name) => name.startsWith(prefix)) ? prefix : '';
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
