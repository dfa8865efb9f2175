import { matches, type HostFiles, type Stated } from './host-files.ts';

type Address = Stated<{ device: string; address: string }>;
type HostRoute = Stated<{ text: string; isDefault: boolean }>;
export type Bond = Stated<{
  name: string;
  mode: string;
  isUp: boolean;
  ports: { name: string; isUp: boolean; linkFailures: number }[];
}>;
/** Counted since the boot, in both directions together. */
export type Nic = Stated<{ name: string; packets: number; errors: number; dropped: number }>;

/** Each is null if it was not collected. */
export interface NetworkFacts {
  addresses: Address[] | null;
  routes: HostRoute[] | null;
  bonds: Bond[] | null;
  nics: Nic[] | null;
}

const OF_SOS = 'sos_commands/networking/';
/** OVN names a pod's interface after its sandbox. */
const VIRTUAL = /^(?:lo|veth\w+|[0-9a-f]{15}|ovs-system|br-int|br0)$/;

export function readNetwork(files: HostFiles): NetworkFacts {
  const nics = readNics(files);
  const bonds = inProcNet('bonding/[^/]+', files).flatMap((name) => readBond(name, files) ?? []);
  // sos copies all of /proc/net, where a host without bonds has no such folder.
  return {
    addresses: readAddresses(files),
    routes: readRoutes(files),
    bonds: nics || bonds.length > 0 ? bonds : null,
    nics,
  };
}

/** /proc/net is a link to that of the process that reads it, which is where sos then puts the files. */
function inProcNet(pattern: string, files: HostFiles): string[] {
  const names = files.named(new RegExp(`^proc/(?:\\w+/)?net/${pattern}$`));
  const folder = names[0]?.replace(/net\/.*/, '') ?? '';
  return names.filter((name) => name.startsWith(`${folder}net/`));
}

function readAddresses(files: HostFiles): Address[] | null {
  const lines = files.lines(
    [`${OF_SOS}ip_-o_addr`, `${OF_SOS}ip_-d_address`, 'ip_addr', 'network/ip-addr.txt'],
    /^\d+: /,
  );
  let device = '';
  return (
    lines?.flatMap(({ source, line, text }) => {
      device = /^\d+: ([^\s:@]+)/.exec(text)?.[1] ?? device;
      const address = /\binet6? (\S+) .*scope global/.exec(text)?.[1];
      return address ? [{ device, address, source, line }] : [];
    }) ?? null
  );
}

/** Those of the main table, the default ones first. */
function readRoutes(files: HostFiles): HostRoute[] | null {
  const lines = files.lines([`${OF_SOS}ip_route_show_table_all`, 'ip_route', 'network/ip-route.txt'], / dev /);
  const ofIpv6 = files.lines([`${OF_SOS}ip_-6_route_show_table_all`], / dev /) ?? [];
  const own = [...(lines ?? []), ...ofIpv6]
    .filter(({ text }) => /^(?:default|[\d.:a-f/]+) /.test(text) && !/ table (?!main)|^(?:fe80:|::1 |ff00:)/.test(text))
    .map(({ text, ...place }) => ({ text: text.trim(), isDefault: text.startsWith('default'), ...place }));
  const distinct = [...Map.groupBy(own, ({ text }) => text).values()].flatMap((same) => same.slice(0, 1));
  return lines && distinct.sort((a, b) => Number(b.isDefault) - Number(a.isDefault));
}

function readBond(file: string, files: HostFiles): Bond | null {
  const entries = matches(files.lines([file], /^MII Status/) ?? [], /^([A-Z][\w ]+): (.*)/);
  const bond: Bond = { name: file.replace(/.*\//, ''), mode: '', isUp: false, ports: [], source: '', line: 1 };
  for (const { groups, source, line } of entries) {
    const [[key, value = ''], port] = [groups, bond.ports.at(-1)];
    if (key === 'Bonding Mode') bond.mode = value;
    if (key === 'Slave Interface') bond.ports.push({ name: value, isUp: false, linkFailures: 0 });
    if (key === 'Link Failure Count' && port) port.linkFailures = Number(value);
    if (key !== 'MII Status') continue;
    (port ?? bond).isUp = value === 'up';
    if (!port || (bond.isUp && !port.isUp)) Object.assign(bond, { source, line });
  }
  return entries.length > 0 ? bond : null;
}

function readNics(files: HostFiles): Nic[] | null {
  const lines = files.lines(inProcNet('dev', files), /^Inter-\|/);
  return (
    lines &&
    matches(lines, /^ *([^\s:]+): *(\d[\d ]+)/)
      .map(({ groups: [name = '', figures = ''], ...place }) => {
        const counts = figures.split(/ +/).map(Number);
        const bothWays = (column: number): number => (counts[column] ?? 0) + (counts[column + 8] ?? 0);
        return { name, packets: bothWays(1), errors: bothWays(2), dropped: bothWays(3), ...place };
      })
      .filter(({ name, packets, errors }) => errors > 0 || (packets > 0 && !VIRTUAL.test(name)))
  );
}
