import { KINDS } from '../../manifests/refs.ts';
import { nodeNamed } from '../../objects/cluster.ts';
import { statusOf } from '../../objects/conditions.ts';
import { isDown } from '../../objects/nodes.ts';
import { BOOTSTRAP, INSTALLER, type LogOrigin } from '../../snapshot/log-origin.ts';
import type { Values } from '../../text/template.ts';
import { unique } from '../../text/words.ts';
import type { Context } from '../context.ts';
import { etcdHealthOf } from '../gate/etcd-health.ts';

/** What the reader of the advice has to work with. Where nothing shows otherwise, that is a running OpenShift. */
export interface Situation {
  /** With `none` there is no cluster yet. A `temporary` API is the bootstrap host's, which runs no pods. */
  api: 'up' | 'down' | 'temporary' | 'none';
  /** The tool at work while there is no cluster. `assets` is the installer before it has started any host. */
  tool: 'mirror' | 'assets' | 'installer' | 'agent' | null;
  isPlainKubernetes: boolean;
  showsFirstBoot: boolean;
  /** The logs that were collected as files. */
  logs: (LogOrigin & { source: string })[];
}

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'm');

const BOOTSTRAP_RUNS = anyOf(
  /\bbootkube\.s(?:h|ervice)|release-image(?:-download\.sh|\.service)|node-image-pull/,
  /Bootstrap failed to complete|wait for bootstrapping to complete|for bootstrapping to complete|[Ww]aiting .{0,60}Kubernetes API/,
);
/** The first that matches counts. Reports quote `openshift-install version` whatever they are about, so it is none. */
const TOOLS: [Situation['tool'], RegExp][] = [
  ['agent', /agent wait-for|Cluster is not ready for install|[Rr]endezvous host|Host \S+ validation:|Agent Rest API/],
  ['installer', BOOTSTRAP_RUNS],
  [
    'assets',
    anyOf(
      /failed to (?:fetch|generate|load|write) (?:asset|dependency of)|failed to create (?:cluster|install config)/,
      /openshift(?:-baremetal)?-install\b.* create |Creating infrastructure resources|from target directory/,
    ),
  ],
  ['mirror', /\boc[- ]mirror\b|\boc adm (?:release|catalog) mirror\b|\bmirror-registry install\b/],
];
const BOOTSTRAP_ENDED =
  /Install complete!|safe to remove the bootstrap|[Bb]ootstrap is complete|failed to initialize the cluster|for the cluster at \S+ to initialize/;
const API_ANSWERED = anyOf(
  /\b(?:oc|kubectl) (?:-\S+ (?:\S+ )?)*(?:get|describe|logs|debug|adm upgrade)\b/,
  /\bAPI v\S+ up\b|Cluster operator \S+ \w+ is |Marking Degraded|ImagePullBackOff|Failed to pull image/,
);
/** A client without a kubeconfig tries localhost:8080, which says nothing of the cluster. */
const API_SILENT =
  /The connection to the server (?!localhost:8080)\S+ was refused|Unable to connect to the server: (?:dial tcp|EOF|net\/http|context deadline)/;
const PRINTED_OBJECTS = /^\W*(?:NAME(?:SPACE)? {2,}\S|apiVersion: |Name: {2,})/m;
const OPENSHIFT =
  /openshift|\b(?:oc|ocp|okd|odf|cnv|crc|rosa|aro)\b|rhcos|ostree|machine-?config|rendered-|cluster ?operator|security context constraint/i;
const FIRST_BOOT =
  /machine-config-daemon-(?:firstboot|pull)|Daemon Firstboot|firstboot-complete|\bignition\[\d|\bfirst ?boot\b| localhost\S* machine-config-daemon\[/;
const END_OF_INSTALLER_LOG = 256 * 1024;

const known = new WeakMap<Context, Situation>();

export function situationOf(context: Context): Situation {
  const situation = known.get(context) ?? readSituation(context);
  known.set(context, situation);
  return situation;
}

function readSituation(context: Context): Situation {
  const { reader } = context;
  const logs = reader
    .files()
    .flatMap(({ source, size, origin }) => (size > 0 && origin && !origin.isPast ? [{ ...origin, source }] : []));
  const pasted = pastedTexts(context).join('\n');
  const text = [
    pasted,
    ...logs
      .filter(({ program }) => program === INSTALLER)
      .map(({ source }) => reader.readEnd(source, END_OF_INSTALLER_LOG).text),
  ].join('\n');
  const holdsBootstrap = logs.some(({ node }) => node === BOOTSTRAP);
  const holdsAgent = reader.files().some(({ source }) => /(?:^|\/)etc\/assisted\//.test(source));
  const tool = holdsAgent ? 'agent' : holdsBootstrap ? 'installer' : TOOLS.find(([, sign]) => sign.test(text))?.[0];
  const api = stateOfApi(tool ?? null, text, context);
  return {
    api,
    tool: api === 'none' || api === 'temporary' ? (tool ?? null) : null,
    isPlainKubernetes: !tool && isPlainKubernetes(pasted, context),
    showsFirstBoot: FIRST_BOOT.test(pasted),
    logs,
  };
}

/** With their commands, which the pasted lines lack. */
function pastedTexts({ reader, pastedLines, survey }: Context): string[] {
  const objects = [...survey.troubles.values()].filter(({ ref }) => reader.pastedField(ref, []) !== null);
  return unique([...pastedLines, ...objects].map(({ source }) => source)).flatMap(
    (source) => reader.readText(source) ?? [],
  );
}

function stateOfApi(tool: Situation['tool'], text: string, context: Context): Situation['api'] {
  const { cluster, survey } = context;
  const isSilent = isLastSeenSilent(context);
  const wasInstalled = cluster.version?.history.length && cluster.version.activity !== 'installing';
  if (tool && !wasInstalled && !BOOTSTRAP_ENDED.test(text)) {
    const showsObjects = cluster.nodes.length + cluster.operators.length + cluster.pools.length > 0;
    if (!showsObjects && survey.troubles.size === 0 && (isSilent || !API_ANSWERED.test(text))) return 'none';
    if (tool === 'installer' || tool === 'agent') return isSilent ? 'none' : 'temporary';
  }
  return isSilent || etcdHealthOf(context).hasLostQuorum ? 'down' : 'up';
}

function isLastSeenSilent({ pastedLines, reader }: Context): boolean {
  const last = pastedLines.findLast(({ text }) => API_SILENT.test(text));
  if (!last) return false;
  const rest = (reader.readText(last.source) ?? '').split('\n').slice(last.line);
  return !PRINTED_OBJECTS.test(rest.join('\n'));
}

/** OpenShift marks every namespace, pod and node, so whole ones without a mark are of another Kubernetes. */
function isPlainKubernetes(pasted: string, { reader }: Context): boolean {
  if (OPENSHIFT.test(pasted) || reader.kinds().some(({ group }) => group.endsWith('openshift.io'))) return false;
  if (/\bkubectl /.test(pasted)) return true;
  const samples = [KINDS.namespace, KINDS.node, KINDS.pod]
    .flatMap((kind) => reader.refs(kind).slice(0, 3))
    .flatMap((ref) => (reader.pastedField(ref, []) ? [] : (reader.object(ref) ?? [])));
  return samples.length > 0 && !samples.some(({ body }) => /openshift/.test(JSON.stringify(body)));
}

/** Whether the cluster can start a pod on the host at hand, or read its journal. */
export function stateOfHost(context: Context, { node, podNode }: Values): 'fit' | 'out' | 'not-joined' {
  const name = node ?? podNode;
  const host = nodeNamed(context.cluster, name);
  // Under disk pressure the kubelet admits no debug pod.
  if (host) return isDown(host) || statusOf(host, 'DiskPressure') === 'True' ? 'out' : 'fit';
  const isUnlisted = name !== undefined && context.graph.holdsAll(KINDS.node);
  return isUnlisted || name === BOOTSTRAP || situationOf(context).showsFirstBoot ? 'not-joined' : 'fit';
}
