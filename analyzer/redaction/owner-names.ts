import { oneOf } from './mark.ts';

// Names that tell whose cluster it is, and that are no host's.

/** Legal forms, and words that many companies have in their name or that no summary could do without. */
const COMMON = new RegExp(
  `^${oneOf(`
    the and for von van der des del inc ltd llc llp plc gmbh corp corporation company limited incorporated inventory?
    group international global national federal general united systems? services? solutions technolog(?:y|ies) software
    networks? communications telecom bank banco financial insurance industries enterprises? partners consulting digital
    university college institute department ministry agency authority office government state city health data cloud
    storage security energy power air new north south east west europe america first open red hat pty oyj spa sarl`)}$`,
);

/** The words by which a customer's name is known, also as host names spell them. */
export function distinctiveWords(name: string): string[] {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const distinctive = words.filter((word) => word.length >= 3 && !COMMON.test(word) && !/^\d+$/.test(word));
  const joined = words.length > 1 ? [words.slice(0, 2).join(''), words.slice(0, 2).join('-')] : [];
  const spellings = [...distinctive, ...joined].flatMap((word) => [
    word,
    word.normalize('NFD').replace(/\p{M}/gu, ''),
    word.replaceAll('ä', 'ae').replaceAll('ö', 'oe').replaceAll('ü', 'ue').replaceAll('ß', 'ss'),
  ]);
  return [...new Set(spellings)];
}

/** The series of the stand-in, and a pattern that matches nothing but the name. */
type Place = [series: string, pattern: RegExp];

/** Where a name is a person's, a host's or an organisation's. Unless it is a short word, it is replaced everywhere. */
export const TELLING_PLACES: Place[] = [
  // The journal, a URL, and words that introduce a host.
  ['host', /(?<=[A-Z][a-z]{2} [ \d]\d [\d:.]{8,15} )[\w-]{2,63}(?= [\w.-]{1,64}(?:\[\d+\])?:)/g],
  [
    'host',
    /(?<=\b(?:[Nn]odes?[ /=]\\?"?|lookup |https?:\/\/|(?:[Hh]ost(?:name)?|[Ss]erver)[ :=] ?))(?=[a-z-]{0,62}\d)[a-z][a-z\d-]{2,62}(?![\w-]|\.\w)/g,
  ],
  // An NFS export.
  ['host', /(?<![\w.:/-])[a-z][a-z-]{1,40}\d[a-z\d-]{0,20}(?=:\/[a-z])/g],
  // Prompts, and the target of ssh.
  ['user', /(?<![\w.-])[a-z_][\w.-]{1,31}(?=@[\w.-]{1,63}(?:[ :][^\s\]]{0,200}\]? ?[$#%>](?:\s|$)))/gi],
  ['host', /(?<=@)[a-z][\w-]{1,62}(?=[ :][^\s\]]{0,200}\]? ?[$#%>](?:\s|$))/gi],
  ['user', /(?<=\b(?:ssh|scp|sftp) (?:\S{1,80} ){0,6})[a-z_][\w.-]{1,31}(?=@\w)/g],
  ['host', /(?<=\b(?:ssh|scp|sftp) (?:\S{1,80} ){0,6}[\w.-]{1,32}@)[a-z][a-z\d-]{1,62}(?![\w-]|\.\w)/g],
  // Home folders, and accounts of Windows.
  ['user', /(?<=\/(?:home|Users)\/|\b[A-Z]:\\{1,2}Users\\{1,2})[a-z][\w.-]{1,31}/gi],
  ['user', /(?<=(?<![\w\\])[A-Z][A-Z\d-]{2,14}\\{1,2})(?![ntrux"])[a-zA-Z][\w.-]{2,31}/g],
  ['name', /(?<![\w\\])[A-Z][A-Z\d-]{2,14}(?=\\{1,2}(?![ntrux"])[a-zA-Z][\w.-]{2})/g],
  ['bucket', /(?<=\b(?:s3a?|gs):\/\/|arn:aws:s3:::)[a-z\d][a-z\d.-]{2,62}/g],
  ['bucket', /(?<=\b[Bb]ucket(?:Name)?[ :=] ?"?)[a-z\d]+-[a-z\d.-]{1,60}[a-z\d]/g],
];

const DN_KEY = '(?:CN|OU|O|DC|L|ST|STREET|UID|cn|ou|o|dc|uid)';
const DN_VALUE = String.raw`(?! )(?:\\,|[^\s,/="'\\;()[\]]| (?=[\p{Lu}\d&]|of |and )(?!\w+ ?=)){1,100}`;

/** Where a name is replaced only in that place, since it may be an ordinary word such as "Users". */
export const OWNED_PLACES: Place[] = [
  // A part of a distinguished name, as LDAP and OpenSSL write it. A lone `uid=` or `o=` is something else.
  [
    'name',
    new RegExp(
      String.raw`(?<=(?<![\w-])(?:CN|OU|O|DC|L|ST|dc|cn|ou) ?= ?)${DN_VALUE}|(?<=\b${DN_KEY}=)${DN_VALUE}(?=, ?${DN_KEY}=)`,
      'gu',
    ),
  ],
  ['name', /(?<=candidate authority certificate \\{0,3}")[^"\\\n]{1,100}/g],
  // The owner of an image or of a repository.
  [
    'name',
    /(?<=\b(?:quay\.io|docker\.io|ghcr\.io|gcr\.io|github\.com|gitlab\.com|bitbucket\.org)[/:])[A-Za-z][\w.-]{1,62}(?=\/)/g,
  ],
  [
    'name',
    /(?<=(?<![\w/.-])(?:docker:\/\/)?[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}(?::\d{2,5})?\/)[a-z][\w.-]{1,62}(?=(?:\/[\w.-]{1,63}){1,4}(?::[\w.-]|@sha256))(?!(?:\/[\w.-]{1,63}){1,4}\.go:)/g,
  ],
  ['name', /(?<=\biqn\.\d{4}-\d\d\.)[\w.-]{3,100}(?::[\w.:-]{0,100}\w)?/g],
  ['resource', /(?<=\b[Aa]ccount(?:[ _-]?(?:ID|Id|id))?[":= ]{1,4})\d{12}\b|\b\d{12}(?=\.dkr\.ecr\.)/g],
  ['case', /(?<=\b[Cc]ases?(?:\/| #?|: ))\d{8}\b/g],
];

/** Accounts, signers and publishers that every cluster has. */
const EVERYONES = new RegExp(
  `^(?:${oneOf(`
    root core admin user kni cloud-user ec2-user kubeadmin git ocp ocp4 okd olm library mirror release coreos rhel\\d* ubi\\d*
    kubernetes(?:-sigs)? k8s golang go-\\w+ containers cri-o etcd(?:-io)? operator-framework prometheus(?:-operator)? ovn(?:-org|-kubernetes)?
    metal3-io kubevirt ceph cephcsi grafana spf13 sirupsen vmware aws azure google grpc pkg root-ca localhost com org net local bastion`)}$|${oneOf(`
    system: openshift redhat red.hat rh- rhacm odf kube- kubelet etcd- ingress-operator admin-kubeconfig aggregator service-ca
    machine-config node-system`)})`,
  'i',
);

export function isEveryones(name: string): boolean {
  return EVERYONES.test(name);
}
