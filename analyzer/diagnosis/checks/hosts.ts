import { isLocalhost, readHosts, type FileLine, type Host } from '../../logs/hosts.ts';
import { maskSecrets } from '../../redaction/mask.ts';
import type { SnapshotReader } from '../../snapshot/reader.ts';
import { quote } from '../../text/excerpt.ts';
import { compareText, listed, shortened } from '../../text/words.ts';
import type { Context } from '../context.ts';
import { lineEvidence, type Sign } from '../sign.ts';

// What a host's own files show, whether or not it ever became a node.

const ROUTES = ['network/ip-route.txt', 'sos_commands/networking/ip_route_show_table_all', 'iproute'];
const IPV6_ROUTES = 'sos_commands/networking/ip_-6_route_show_table_all';
const ADDRESSES = ['network/ip-addr.txt', 'sos_commands/networking/ip_-o_addr', 'ipaddr'];
const DEFAULT_ROUTE = /^default |"dst": ?"default"/m;
const ANY_ROUTE = /^[\d./]+ .*dev |"dst":/;
const GLOBAL_IPV6 = /inet6 \S+ .*scope global|"family": ?"inet6",[^}]*"scope": ?"global"/;
const ETCD_FINDS_NO_ROUTE = /could not find default route/;
const HELD_UP = /\| (?:insufficient|pending-for-input) +\|/;
const FAILED_VALIDATION = /\{"id":"[\w-]+","status":"failure","message":"((?:[^"\\]|\\.)*)"\}/g;

/** The daemon's words for the parts of a config. */
const PARTS = new Map([
  ['osUpdate', 'OS image'],
  ['kargs', 'kernel arguments'],
  ['fips', 'FIPS setting'],
  ['passwd', 'SSH keys or password'],
  ['files', 'files'],
  ['units', 'units'],
  ['kernelType', 'kernel type'],
  ['extensions', 'extensions'],
]);

function signOf(node: string, { source, line, text }: FileLine, marked = '', values = {}): Sign {
  return {
    values: { ...(node && { node }), ...values },
    evidence: [lineEvidence(source, line, quote(text.trim(), marked))],
    since: null,
  };
}

function firstLine(source: string, pattern: RegExp, reader: SnapshotReader): FileLine | undefined {
  const text = reader.readText(source) ?? '';
  const lines = text.split('\n');
  const at = lines.findIndex((line) => pattern.test(line));
  return at === -1 ? undefined : { source, line: at + 1, text: lines[at] ?? '' };
}

function hostsOf({ graph, reader }: Context): Host[] {
  return graph.once('hosts', () => readHosts(reader));
}

export function hostsNamedLocalhost(context: Context): Sign[] {
  return hostsOf(context).flatMap(({ name, hostname, mayBeNameless }) =>
    hostname && isLocalhost(hostname.name) && !mayBeNameless ? [signOf(name, hostname, hostname.name)] : [],
  );
}

export function hostWithoutDefaultRoute(context: Context): Sign[] {
  const { reader } = context;
  return hostsOf(context).flatMap(({ name, folder }) => {
    const textOf = (file: string): string => reader.readText(folder + file) ?? '';
    const table = ROUTES.map((file) => firstLine(folder + file, ANY_ROUTE, reader)).find(Boolean);
    if ([...ROUTES, IPV6_ROUTES].some((file) => DEFAULT_ROUTE.test(textOf(file)))) return [];
    // Most collectors list the routes of IPv4 only.
    if (!textOf(IPV6_ROUTES) && ADDRESSES.some((file) => GLOBAL_IPV6.test(textOf(file)))) return [];
    if (table) return [signOf(name, table)];
    // Older bundles have no routes, but etcd looks for one whenever it starts.
    return reader
      .files()
      .filter(({ origin }) => origin?.live && origin.node === name && /^etcd(?:-member)?$/.test(origin.program))
      .flatMap(({ source }) => firstLine(source, ETCD_FINDS_NO_ROUTE, reader) ?? [])
      .map((line) => signOf(name, line, ETCD_FINDS_NO_ROUTE.source));
  });
}

/** agent-gather saves the installer's tables of hosts and clusters. Checks that fail once it has begun hold nothing up. */
export function agentValidationFailed({ reader }: Context): Sign[] {
  return (
    reader
      .files()
      .filter(({ source }) => /(?:^|\/)postgresql\/(?:hosts|clusters)-status$/.test(source))
      // A cluster's checks only sum up those of its hosts.
      .sort((a, b) => compareText(b.source, a.source))
      .flatMap(({ source }) =>
        (reader.readText(source) ?? '').split('\n').flatMap((text, at) =>
          [...(HELD_UP.test(text) ? text.matchAll(FAILED_VALIDATION) : [])].map(([whole, message = '']) =>
            signOf('', { source, line: at + 1, text: whole }, message, {
              failure: shortened(maskSecrets(message.replaceAll('\\"', '"')), 160),
            }),
          ),
        ),
      )
  );
}

/** A line of a file that must-gather took from each node whose update has failed for this reason. */
function ofFailedNodes(
  reason: RegExp,
  file: (node: string) => string,
  line: RegExp,
  context: Context,
): [string, FileLine][] {
  const { cluster, reader } = context;
  return cluster.nodes
    .filter(({ update }) => update.phase === 'Degraded' && reason.test(update.reason))
    .flatMap(({ name }) => {
      const held = reader.files().find(({ source }) => `/${source}`.endsWith(`/${file(name)}`));
      const found = held && firstLine(held.source, line, reader);
      return found ? [[name, found] as [string, FileLine]] : [];
    });
}

export function bootedKernelArguments(context: Context): Sign[] {
  return ofFailedNodes(/issing expected kernel arguments/, (node) => `nodes/${node}/proc_cmdline`, /\S/, context).map(
    ([node, line]) => signOf(node, line),
  );
}

/** Only the daemon's summary is quoted: the rest of the file shows the configs' contents. */
export function savedBootstrapDifference(context: Context): Sign[] {
  const file = (node: string): string => `machine_config_ondisk/${node}/bootstrapconfigdiff`;
  return ofFailedNodes(/bootstrap generated MC/, file, /^ ?&?\{osUpdate:/, context).map(([node, line]) => {
    const parts = [...line.text.matchAll(/(\w+):true/g)].flatMap(([, part = '']) => PARTS.get(part) ?? []);
    return signOf(node, line, '', parts.length > 0 ? { parts: listed(parts) } : {});
  });
}
