import { lineBefore, matchAt, type Stretch } from './mark.ts';

/** Files that hold nothing but key material, in no form that a pattern could recognise. */
const SECRET_FILE =
  /(?:\.(?:key|keys|keytab|keyring|p12|pfx|jks|secrets?|token|pgpass)|(?:^|[/._-])(?:g?shadow|htpasswd|passw(?:or)?d|passphrase|token|secret|credentials|keyfile|netrc|id_(?:rsa|dsa|ecdsa|ed25519))|\/ntp\/keys|\/(?:luks-keys|cryptsetup-keys\.d)\/[^/]+)$/i;
const NAMED_LIKE_ONE = /(?:^|\/)etc\/(?:pam\.d\/[^/]+|passwd)$/;

/** Settings that are often kept from other users. They hold no secret, or only under a name that tells it. */
const KNOWN_SETTINGS = [
  /\.(?:crt|cer|create|pub|nmconnection|service|timer|mount|socket|target|rules|repo)$/,
  /^\/etc\/(?:ssh\/sshd?_config|sudoers|audit\/|sysctl|modprobe\.d|modules-load\.d|udev\/|systemd\/|security\/|selinux\/|tuned\/)/,
  /^\/etc\/(?:NetworkManager\/|nmstate\/|sysconfig\/network-scripts\/(?:ifcfg|route)-|multipath|crio\/|pki\/ca-trust\/)/,
  /^\/etc\/containers\/(?:registries|policy\.json|storage\.conf)/,
  /^\/etc\/(?:chrony\.conf|hosts|hostname|resolv\.conf|fstab|kdump\.conf|mco\/proxy\.env|kubernetes\/kubelet\.conf)$/,
  /^\/var\/lib\/kubelet\/config\.json$/,
  // The scripts of the Node Tuning Operator.
  /^\/usr\/local\/bin\/(?:hugepages-allocation|low-latency-hooks|set-rps-mask|set-cpus-offline|clear-irqbalance-banned-cpus|cpuset-configure)\.sh$/,
];
const READABLE_BY_OTHERS = 0o044;

/** Whether all of a file is secret: by its name, or because only its owner may read it and it is not known. */
export function isSecretFile(path: string, mode?: number): boolean {
  if (SECRET_FILE.test(path)) return !NAMED_LIKE_ONE.test(path);
  const isPrivate = mode !== undefined && (mode & READABLE_BY_OTHERS) === 0;
  return isPrivate && !KNOWN_SETTINGS.some((known) => known.test(path));
}

const SOURCE = /\bsource\\?"?: ?(?:[>|]-?\s{1,80})?\\?["']?data:[^,\s]{0,60},([^\s"'\\]+)/dg;
/** As far as the other fields of a file stand from its contents. */
const REACH = 400;

/** The contents of secret files and of LUKS keys in the text of a MachineConfig or an Ignition config. */
export function* secretFileContents(text: string): Generator<Stretch> {
  if (!text.includes('data:')) return;
  for (const { index, indices } of text.matchAll(SOURCE)) {
    const [start, end] = indices?.[1] ?? [0, 0];
    const above = text.slice(Math.max(0, index - REACH), index);
    const below = matchAt(/[^]{0,400}/y, text, end)?.[0] ?? '';
    // An item of the list of files begins at a dash in YAML, and after a brace and a comma in JSON.
    const isJson = /"$/.test(lineBefore(text, index));
    const boundary = isJson ? /\},\s*\{|\[\s*\{|\}\s*\]/ : /\n[ +]*- /;
    const fields = `${above.split(boundary).at(-1)} ${below.split(boundary)[0]}`;
    const path = /\bpath\\?"?: ?\\?["']?([^\s"'\\,]+)/.exec(fields)?.[1] ?? '';
    const digits = /\bmode\\?"?: ?(0o?)?(\d+)/.exec(fields);
    const mode = digits ? parseInt(digits[2] ?? '', digits[1] ? 8 : 10) : undefined;
    if (/key_?file\W+(?:compression\W+\w*\W+)?$/i.test(above) || isSecretFile(path, mode))
      yield { start, end, doubtful: true };
  }
}
