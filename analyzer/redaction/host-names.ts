import { parse } from 'tldts';

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Endings that make a host's name of any dotted name: the common public ones, and those of internal domains. */
const TOP_LEVEL = words(`
  com net org edu gov mil int biz info io dev app cloud tech online site xyz bank arpa
  local localdomain internal intern intranet intra corp lan home lab test testing example invalid private priv prod dmz loc`);
/** Two letters are a country, except for these endings of files and fields. */
const NO_COUNTRY = words(
  'go sh py js ts rs md gz xz so ko db rb cc id ip os ok fc el rt ns tf ps up on of to by do as is',
);
const FILE_ENDING = words('yaml yml json log txt conf crt key pem gz xz tar zip service go sh py c');
/** How the dotted names of fields, settings, packages and units begin and end. Many end in a public suffix, as `.name` is. */
const NO_HOST_START = words(`
  spec status metadata data items item object values self this config configuration net kernel vm fs sys org com io java
  javax os node ipv4 ipv6 connection rd ignition storage systemd platform networking compute controlplane process req`);
const NO_HOST_END = words('name target mount socket timer slice scope device map next new read run save show call');

/** Domains of projects, under which every name is public: API groups, labels and annotations. */
const PUBLIC_DOMAIN =
  /(?:^|\.)(?:openshift\.io|k8s\.io|x-k8s\.io|kubernetes\.io|coreos\.com|ovn\.org|metal3\.io|cncf\.io|cri-o\.io|kubevirt\.io|nmstate\.io|operatorframework\.io|etcd\.io|golang\.org|freedesktop\.org|quay\.io|docker\.io|pool\.ntp\.org|cluster\.local)$/;
const PUBLIC_HOST =
  /^(?:(?:(?:registry|registry\.access|registry\.connect|access|bugzilla|issues|docs|console|cloud|sso|www)\.)?redhat\.(?:com|io)|(?:api|docs|mirror|infogw\.api|cloud)\.openshift\.com|github\.com|gcr\.io|ghcr\.io|gopkg\.in)$/;

/** Labels that say what a host does, and nothing about whose it is. */
const ROLE_LABEL =
  /^(?:api|api-int|apps|www|proxy|registry|mirror|quay|ntp|dns|ldap|vcenter|bastion|etcd-\d|_etcd-server-ssl|_tcp|console-openshift-console|oauth-openshift|canary-openshift-ingress-canary|downloads-openshift-console)$/;

export const DOTTED_NAME =
  /(?:(?<=%[0-9A-Fa-f]{2}|\\[nt])|(?<![A-Za-z0-9-])(?!(?<=%)[0-9A-Fa-f]{2}|(?<=\\)[nt]))[A-Za-z0-9][A-Za-z0-9-]{0,62}(?:\.[A-Za-z0-9][A-Za-z0-9-]{0,62}){1,12}/g;

/** What stands before a host's name, whatever that ends in. */
const HOST_CONTEXT = /(?::\/\/|%2F%2F|\blookup |\b(?:server|host|hostname|search)[ =:] ?|\bDNS:|\w@)$/i;

export function isRoleLabel(label: string): boolean {
  return ROLE_LABEL.test(label);
}

export function isPublicHost(host: string): boolean {
  return PUBLIC_DOMAIN.test(host) || PUBLIC_HOST.test(host) || host.endsWith('.svc');
}

/** The part of a dotted name that names a host; null for a file, a field, a version or an address. */
export function hostIn(name: string, before: string, after: string): string | null {
  const labels = name.split('.');
  while (labels.length > 2 && FILE_ENDING.has(labels.at(-1) ?? '')) labels.pop();
  // A pod or a log file is named after its node with something more, as in `node.example.com-debug`.
  const last = labels.at(-1) ?? '';
  const ending = last.replace(/-.*/, '');
  const lower = ending.toLowerCase();
  const isVersion = /^v?\d+\.\d+\.\d+-/.test(name) || (/^v?\d+\.\d/.test(name) && !TOP_LEVEL.has(lower));
  if (isVersion) return null;
  const isUniform = ending === lower || ending === ending.toUpperCase();
  if (isUniform && (TOP_LEVEL.has(lower) || (/^[a-z]{2}$/.test(lower) && !NO_COUNTRY.has(lower))))
    return [...labels.slice(0, -1), ending].join('.');
  const isIntroduced = HOST_CONTEXT.test(before) || /^:\d{2,5}\b/.test(after);
  const isHost = isIntroduced || readsAsHost(labels, before);
  return isHost && /^[a-z][a-z\d-]+$/.test(last) && !FILE_ENDING.has(last) ? labels.join('.') : null;
}

/** For an ending that a file or a field may have too, such as `.rs` or `.network`, or that no list knows. */
function readsAsHost(labels: string[], before: string): boolean {
  const [name, first = '', last = ''] = [labels.join('.'), labels[0], labels.at(-1)];
  if (labels.length < 3 || /[A-Z]/.test(name) || /\w\/$|(?<!\*)\.$|_$/.test(before)) return false;
  if (NO_HOST_START.has(first) || NO_HOST_END.has(last)) return false;
  const isMachine = isRoleLabel(first) || /^[a-z][a-z-]+\d{2,}$/.test(first) || before.endsWith('*.');
  return parse(name).isIcann === true || (isMachine && /^[a-z]+$/.test(last));
}

/** `example.com` of `a.b.example.com`, and `example.co.uk` of `a.example.co.uk`. */
export function registeredDomain(host: string): string {
  return parse(host, { validateHostname: false }).domain ?? host;
}
