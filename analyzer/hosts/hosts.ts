import type { ObjectIndex } from '../graph/object-index.ts';
import { isSameHost } from '../logs/catalogue.ts';
import { readHosts } from '../logs/hosts.ts';
import { unique } from '../text/words.ts';
import { readFileSystems, type FileSystem } from './file-systems.ts';
import { HostFiles } from './host-files.ts';
import { readNetwork, type NetworkFacts } from './network.ts';
import { readHostDate, readSystem, type SystemFacts } from './system.ts';

/** What a machine's own files say of it. Whatever was not collected is null. */
export interface HostFacts extends SystemFacts, NetworkFacts {
  /** That of its node, if the snapshot has that. */
  name: string;
  /** When its sosreport was made, by its own clock. */
  collectedAt: number | null;
  fileSystems: FileSystem[] | null;
}

const NODE_FOLDER = /^((?:.*\/)?nodes\/([^/]+)\/)(?:proc_cmdline|dmesg|sysinfo\.tgz)$/;

/** The folders of each host. A sosreport tells more than a gather's folder, and so comes first. */
function foldersByHost(index: ObjectIndex): Map<string, string[]> {
  return index.once('folders by host', () => {
    const { reader, cluster } = index;
    const own = readHosts(reader).map(({ folder, name }) => {
      const node =
        cluster.nodes.find((each) => each.name === name) ??
        cluster.nodes.find((each) => name && (isSameHost(each.name, name) || each.internalIp === name));
      return { folder, name: node?.name ?? (name || 'localhost') };
    });
    const gathered = reader.files().flatMap(({ source }) => {
      const [, folder, name] = NODE_FOLDER.exec(source) ?? [];
      return folder && name ? [{ folder, name }] : [];
    });
    const byName = Map.groupBy([...own, ...gathered], ({ name }) => name);
    return new Map([...byName].map(([name, found]) => [name, unique(found.map(({ folder }) => folder))]));
  });
}

export function hostNames(index: ObjectIndex): string[] {
  return [...foldersByHost(index).keys()];
}

/** Null if nothing was collected from that host. */
export function hostFactsOf(name: string, index: ObjectIndex): HostFacts | null {
  return index.once(`host ${name}`, () => {
    const folders = foldersByHost(index).get(name);
    if (!folders) return null;
    // Of two sosreports, the later one alone: the lists of one must not be filled up from the other.
    const dated = folders.map((folder) => ({ folder, at: readHostDate(new HostFiles(index.reader, [folder])) }));
    const [last] = dated.filter(({ at }) => at !== null).sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
    const chosen = dated.filter((each) => each === last || each.at === null).map(({ folder }) => folder);
    const files = new HostFiles(index.reader, chosen);
    const fileSystems = readFileSystems(files);
    return { name, collectedAt: last?.at ?? null, ...readSystem(files), fileSystems, ...readNetwork(files) };
  });
}
