import { BOOTSTRAP } from '../snapshot/log-origin.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt } from '../text/json.ts';
import { unique } from '../text/words.ts';
import { readLine } from './line.ts';

export interface FileLine {
  source: string;
  line: number;
  text: string;
}

/** A machine whose own files were collected: by sos, by agent-gather, or as a master in a log bundle. */
export interface Host {
  folder: string;
  /** Its host name, or its address if it has no name of its own. Empty if neither is known. */
  name: string;
  /** What it calls itself, and where that is shown. */
  hostname: (FileLine & { name: string }) | null;
  /** The bootstrap host needs no name, and the agent installer gives one to a host that has none. */
  mayBeNameless: boolean;
}

type Files = Pick<SnapshotReader, 'files' | 'readText' | 'readEnd'>;

const HOST_FOLDER =
  /^(.*?control-plane\/[^/]+\/)(?:journals|containers|network)\/|^(|.*?\/)(?:sos_commands\/|journal\.export$)/;
const HOSTNAME_FILES = ['network/hostname.txt', 'sos_commands/host/hostname', 'proc/sys/kernel/hostname'];
const AGENT_JOURNAL = 'journal.export';
const BOOTSTRAP_UNIT = 'etc/systemd/system/bootkube.service';
const JOURNALS = ['journals/kubelet.log', 'journals/crio.log', 'journals/journal.log.gz', AGENT_JOURNAL];
const JOURNAL_END = 16 * 1024;

export function isLocalhost(name: string): boolean {
  return /^localhost(?:[46]?(?:\.|$))/.test(name);
}

export function readHosts(reader: Files): Host[] {
  const folders = reader.files().flatMap(({ source }) => {
    const [, ofBundle, own] = HOST_FOLDER.exec(source) ?? [];
    return ofBundle ?? own ?? [];
  });
  return unique(folders).map((folder) => {
    const hostname = statedHostname(folder, reader) ?? loggedHostname(folder, reader);
    const name = hostname && !isLocalhost(hostname.name) ? hostname.name : addressOf(folder, reader);
    const isBootstrap = reader.readText(folder + BOOTSTRAP_UNIT) !== null;
    const mayBeNameless = isBootstrap || hostname?.source === folder + AGENT_JOURNAL;
    return { folder, name: isBootstrap ? BOOTSTRAP : name, hostname, mayBeNameless };
  });
}

/** The innermost host whose folder holds a file. */
export function hostOf(source: string, hosts: Host[]): Host | undefined {
  const holding = hosts.filter(({ folder }) => source.startsWith(folder) && !source.startsWith('../', folder.length));
  return holding.sort((a, b) => b.folder.length - a.folder.length)[0];
}

function statedHostname(folder: string, reader: Files): Host['hostname'] {
  for (const source of HOSTNAME_FILES.map((file) => folder + file)) {
    const name = reader.readText(source)?.trim() ?? '';
    if (/^[\w.-]{1,253}$/.test(name)) return { name, source, line: 1, text: name };
  }
  return null;
}

/** Every host is localhost early in its boot, so only a journal's end tells. */
function loggedHostname(folder: string, reader: Files): Host['hostname'] {
  for (const source of JOURNALS.map((file) => folder + file)) {
    const { firstLine, text } = reader.readEnd(source, JOURNAL_END);
    const lines = text
      .split('\n')
      .map((text, at) => ({ source, line: firstLine + at, text, name: readLine(text, null).host ?? '' }));
    const last = lines.findLast(({ name }) => name !== '');
    if (last) return last;
  }
  return null;
}

function addressOf(folder: string, reader: Files): string {
  const listed = /^\d+: (?!lo )\S+ +inet6? ([\d.a-f:]+)\/\d+ .*scope global/m.exec(
    reader.readText(`${folder}sos_commands/networking/ip_-o_addr`) ?? '',
  );
  return (
    /control-plane\/([^/]+)\/$/.exec(folder)?.[1] ?? listed?.[1] ?? addressInJson(reader.readText(`${folder}ipaddr`))
  );
}

function addressInJson(text: string | null): string {
  try {
    const addresses = listAt(JSON.parse(text ?? '[]')).flatMap((link) => listAt(link, 'addr_info'));
    return textAt(
      addresses.find((address) => textAt(address, 'scope') === 'global'),
      'local',
    );
  } catch {
    return '';
  }
}
