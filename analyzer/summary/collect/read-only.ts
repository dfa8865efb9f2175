// Anyone may write a signature, so a command goes into the script only if all of it is known to change nothing.

type Test = (args: string[]) => boolean;

const WORD = String.raw`(?:[\w@%+=:,./*^~-]|'[^']*'|"(?:[^"\\$\x60]|\$(?="))*")+`;
const TOKEN = new RegExp(String.raw`[ \t]*(?:(?<word>${WORD})|(?<separator>&&|[;|\n]))`, 'y');
const CONTAINER_ID = /\$\((?:sudo )?crictl ps [\w "^$=-]+\)/g;

const anything: Test = () => true;
const without =
  (forbidden: RegExp): Test =>
  (args) =>
    !args.some((arg) => forbidden.test(arg));
const verbs =
  (...allowed: string[]): Test =>
  ([verb = '']) =>
    allowed.includes(verb);
const both =
  (a: Test, b: Test): Test =>
  (args) =>
    a(args) && b(args);
/** These would never end. */
const ends = without(/^(?:--follow|--watch|-[a-z]{0,3}[fFw]$)/);

const PROGRAMS: Record<string, Test> = {
  ...Object.fromEntries(
    ['cat', 'df', 'du', 'findmnt', 'free', 'grep', 'head', 'jq', 'ls', 'lsblk', 'stat', 'uname', 'uptime', 'wc'].map(
      (name) => [name, anything],
    ),
  ),
  chroot: ([root, ...rest]) => root === '/host' && isReading(rest),
  chronyc: verbs('sources', 'tracking'),
  crictl: both(verbs('ps', 'pods', 'images', 'logs', 'inspect', 'inspectp', 'info'), ends),
  etcdctl: (args) => /^(?:endpoint (?:health|status)|member list|alarm list)(?: |$)/.test(args.join(' ')),
  ip: (args) => /^(?:-(?:br|[46ds]) )*(?:a|addr|r|route|link|neigh)(?: (?:show|list)(?: .*)?)?$/.test(args.join(' ')),
  journalctl: both(without(/^--(?:v|ro|fl|rel|sy|set|upd|sm|cursor-)/), ends),
  oc: isReadingOc,
  'rpm-ostree': verbs('status'),
  sed: (args) => args.length === 1 && /^s\/[^/\\]*\/[^/\\]*\/g?$/.test(args[0] ?? ''),
  ssh: ([host = '', ...rest]) => /^\w[\w@.-]*$/.test(host) && isReadOnly(rest.join(' ')),
  sudo: isReading,
  systemctl: (args) => args.join() === '--failed' || verbs('status', 'cat', 'list-units', 'is-active')(args),
  tail: ends,
};

export function isReadOnly(command: string): boolean {
  const text = command.replace(CONTAINER_ID, 'id').trim();
  const commands: string[][] = [[]];
  for (let at = 0; at < text.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const groups = TOKEN.exec(text)?.groups;
    if (!groups) return false;
    if (groups.word) commands.at(-1)?.push(groups.word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
    else commands.push([]);
  }
  return commands.every(isReading);
}

function isReading([program = '', ...args]: string[]): boolean {
  return Object.hasOwn(PROGRAMS, program) && (PROGRAMS[program]?.(args) ?? false);
}

function isReadingOc(args: string[]): boolean {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const [own, inner] = [args.slice(0, end), args.slice(end + 1)];
  const [verb = '', second = '', ...rest] = own.filter((arg, at) => arg !== '-n' && own[at - 1] !== '-n');
  if (own.some((arg) => /^--(?:image|dest-dir|server|kubeconfig|log-file|profile|cache-dir)|^-s/.test(arg)))
    return false;
  if (verb === 'debug') return second.startsWith('node/') && rest.length === 0 && isReading(inner);
  if (verb === 'config') return second === 'current-context';
  if (verb === 'exec') return isReading(inner);
  if (verb === 'adm' && second === 'must-gather')
    return inner.length === 0 || (inner.length === 1 && /^(?:\/usr\/bin\/)?gather\w*$/.test(inner[0] ?? ''));
  if (verb === 'adm') return ['inspect', 'node-logs', 'top'].includes(second);
  return ['get', 'describe', 'logs', 'version'].includes(verb) && ends(args);
}
