import { statSync } from 'node:fs';
import type { ConfigAddress } from '#analyzer/machine-config/address.ts';
import type { Session } from './session.ts';

/**
 * Reads a config's name on the command line: a MachineConfig of the snapshot, a file on this computer, a file in the
 * snapshot, or `NAME@N`, `NAME@CASE` and `NAME@CASE:N` for one elsewhere.
 */
export async function addressOf(
  text: string,
  snapshotId: string,
  caseName: string,
  { api }: Session<'all' | 'configSides'>,
): Promise<ConfigAddress> {
  const held = await api.configOrFileNamed(snapshotId, text);
  if (held === 'config') return text;
  if (isFile(text)) return { in: 'file', path: text };
  if (held === 'file') return { in: 'snapshot-file', source: text };
  const [, name, place] = /^([^@/]+)@(.+)$/.exec(text) ?? [];
  if (!name || !place) return text;
  // Cases are often named by their ticket's number, so a case of that name comes before a snapshot of that number.
  const isCase = api.listCases().some((other) => other.name === place);
  const [, otherCase = caseName, number] = (!isCase && /^(?:(.+):)?(\d+)$/.exec(place)) || ['', place];
  const [snapshot] = await api.findSnapshots(otherCase, number === undefined ? undefined : Number(number));
  return { in: 'snapshot', snapshotId: snapshot.id, name, label: `${otherCase}, snapshot ${snapshot.number}` };
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
}
