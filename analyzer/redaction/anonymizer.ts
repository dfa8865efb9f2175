import { replaceEncoded } from './encoded.ts';
import { DOTTED_NAME, hostIn, isPublicHost, isRoleLabel, registeredDomain } from './host-names.ts';
import { distinctiveWords, isEveryones, OWNED_PLACES, TELLING_PLACES } from './owner-names.ts';

/** What is known to identify a cluster and its owner, beyond what can be told by its form. */
export interface Identity {
  nodes: { name: string; role: 'master' | 'worker' | 'node' }[];
  /** The cluster's own domains, such as `prod.example.com`. */
  domains: string[];
  /** The infrastructure name, with which cloud resources begin. */
  clusterNames: string[];
  /** The name of the company, of which each distinctive word counts. */
  customer?: string;
  words: string[];
}

type ReplacementKind = 'host' | 'domain' | 'address' | 'mac' | 'id' | 'email' | 'word' | 'encoded';

export interface Replacement {
  kind: ReplacementKind;
  original: string;
  standIn: string;
}

/** A text in parts: those still to be looked at, and stand-ins, which no later rule may touch. */
type Part = string | { standIn: string };
/** Returns the stand-in and how much of the match it replaces, or null to leave the match alone. */
type Rule = [RegExp, (found: string, before: string, after: string) => [standIn: string, original: string] | null];

/** An escape such as `%20` or `\n` ends a word too. */
const START = String.raw`(?:(?<=%[0-9A-Fa-f]{2}|\\[nt])|(?<![\p{L}\p{N}]))`;
const END = String.raw`(?![\p{L}\p{N}])`;
const bounded = (source: string, flags = 'giu'): RegExp => new RegExp(`${START}(?:${source})${END}`, flags);

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1?\d?\d)`;
const IPV4 = new RegExp(String.raw`(?:(?<=%[0-9A-F]{2})|(?<![\dv]|\d\.))${OCTET}(?:\.${OCTET}){3}(?!\d|\.\d+\.)`, 'g');
const DASHED_IPV4 = bounded(String.raw`ip-${OCTET}(?:-${OCTET}){3}`);
const IPV6 = bounded(String.raw`(?:[0-9a-f]{0,4}:){2,7}[0-9a-f]{0,4}`);
const MAC = bounded(String.raw`(?<![0-9a-f]{2}-)[0-9a-f]{2}([:-])(?:[0-9a-f]{2}\1){4}[0-9a-f]{2}(?!\1[0-9a-f]{2}\b)`);
const UUID = bounded(String.raw`[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}`);
const CLOUD_ID = bounded(
  String.raw`(?:i|vol|vpc|subnet|sg|eni)-[0-9a-f]{8,17}|(?<=arn:aws[\w-]{0,8}:\w{1,30}:[\w-]{0,20}:)\d{12}`,
);
const EMAIL = bounded(String.raw`\w[\w.+-]{0,63}(?:@|%40)[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}`);
const SSH_KEY = /(?<=(?:ssh-(?:rsa|ed25519|dss)|ecdsa-sha2-nistp\d{3}) )AAAA[A-Za-z0-9+/=…]+(?: [\w.-]+@[\w.-]+)?/g;
const COMMON_WORD =
  /^(?:localhost|master|worker|infra|node|bootstrap|cluster|example|openshift|redhat|coreos|internal|compute|local|test|prod|apps|cloud|corp|azure|amazonaws|google|googleapis|windows|server|host|domain|kubernetes)$/;

/** Gives each identifying name or address one stand-in, and the same one wherever it occurs. */
export class Anonymizer {
  private readonly standIns = new Map<string, string>();
  private readonly counts = new Map<string, number>();
  private readonly used = new Map<string, Replacement>();
  /** Names that only a list can tell, in lower case. */
  private readonly names = new Map<string, { kind: ReplacementKind; standIn: () => string }>();
  private readonly domains: string[];
  private readonly words: string[];
  private readonly customerWords: string[];
  private rules: Rule[] | undefined;

  constructor({ nodes, domains, clusterNames, customer = '', words }: Identity) {
    for (const { name, role } of nodes) {
      const short = /^[\d.]+$/.test(name) ? name : name.replace(/\..*/, '');
      const standIn = this.numbered(role, short, (number) => `${role}-${letters(number)}`);
      for (const spelling of [name, short]) this.addName(spelling, 'host', () => standIn);
    }
    this.domains = domains.map((domain) => domain.toLowerCase()).sort((a, b) => b.length - a.length);
    for (const domain of this.domains) {
      this.addName(domain, 'domain', () => this.hostStandIn(domain));
      const owner = registeredDomain(domain).replace(/\..*/, '');
      if (owner.length >= 4) this.addName(owner, 'word', () => this.numbered('name', owner));
    }
    for (const name of clusterNames) this.addName(name, 'id', () => this.numbered('infra', name));
    this.words = [customer, ...words].map((word) => word.trim()).filter(Boolean);
    this.customerWords = distinctiveWords(customer);
  }

  /** In the order in which they were first made. */
  get replacements(): Replacement[] {
    return [...this.used.values()];
  }

  /** Finds the hosts and people that one passage shows to be such, so that they are replaced in all the others too. */
  learn(text: string): void {
    for (const [series, place] of TELLING_PLACES)
      for (const [name] of text.matchAll(place))
        if (!isEveryones(name) && !/^[a-z]{1,5}$/i.test(name))
          this.addName(name, series === 'host' ? 'host' : 'word', () => this.numbered(series, name));
    for (const { 0: name, index } of text.matchAll(DOTTED_NAME)) {
      const end = index + name.length;
      const host = this.hostIn(
        name,
        text.slice(Math.max(0, index - 12), index),
        text.slice(end, end + 8),
      )?.toLowerCase();
      if (!host || isPublicHost(host)) continue;
      if (!hostIn(host, '', '')) this.addName(host, 'host', () => this.hostStandIn(host));
      const short = host.replace(/\..*/, '');
      if (/^[a-z].{2,}\d/.test(short) && !isRoleLabel(short))
        this.addName(short, 'host', () => this.labelStandIn(short));
    }
  }

  apply(text: string): string {
    const plain = this.replaceIn(text)
      .map((part) => (typeof part === 'string' ? part : part.standIn))
      .join('');
    return replaceEncoded(
      plain,
      (decoded, encoding) => encoding === 'base64' && this.identifies(decoded),
      (run) => this.replace('encoded', run, this.numbered('encoded', run)),
    );
  }

  /** Replaces a text as a whole, and only where the caller puts the result. */
  replace(kind: ReplacementKind, original: string, standIn: string): string {
    const key = `${standIn} ${original.toLowerCase()}`;
    if (!this.used.has(key)) this.used.set(key, { kind, original, standIn });
    return standIn;
  }

  /** A dotted name with the customer's name for a label is a host's, whatever it ends in. */
  private hostIn(name: string, before: string, after: string): string | null {
    const isOwn = name
      .toLowerCase()
      .split('.')
      .slice(0, -1)
      .some((label) => this.customerWords.includes(label));
    return hostIn(name, isOwn ? '://' : before, after);
  }

  private isHost(name: string): boolean {
    return this.names.get(name)?.kind === 'host' || (/^[*\w-]+\.[\w.-]+$/.test(name) && hostIn(name, '', '') !== null);
  }

  private identifies(text: string): boolean {
    const shown = new Set(this.used.keys());
    const isChanged = this.apply(text) !== text;
    for (const key of this.used.keys()) if (!shown.has(key)) this.used.delete(key);
    return isChanged;
  }

  private replaceIn(text: string): Part[] {
    let parts: Part[] = [text];
    for (const rule of (this.rules ??= this.makeRules()))
      parts = parts.flatMap((part) => (typeof part === 'string' ? applyRule(part, rule) : part));
    return parts;
  }

  private makeRules(): Rule[] {
    const rule = (kind: ReplacementKind, pattern: RegExp, standInOf: (found: string) => string | null): Rule => [
      pattern,
      (found) => {
        const standIn = standInOf(found.toLowerCase());
        return standIn === null ? null : [this.replace(kind, found, standIn), found];
      },
    ];
    const named = (isWanted: (name: string) => boolean): Rule => [
      bounded(anyOf([...this.names.keys()].filter(isWanted))),
      (found) => {
        const name = this.names.get(found.toLowerCase());
        return name ? [this.replace(name.kind, found, name.standIn()), found] : null;
      },
    ];
    const hex = (number: number, digits: number): string => number.toString(16).padStart(digits, '0');
    const [short, long] = [this.words.filter((word) => word.length < 4), this.words.filter((word) => word.length >= 4)];
    return [
      rule('id', SSH_KEY, (key) => this.numbered('ssh-key', key)),
      rule('email', EMAIL, (address) =>
        !/^(?:core|root)@/.test(address) && hostIn(address.replace(/^.*(?:@|%40)/, ''), '', '')
          ? this.numbered('email', address, (number) => `person-${number}@mail.example`)
          : null,
      ),
      ...OWNED_PLACES.map(([series, place]) =>
        // A certificate's subject may be a host, which has a stand-in of its own.
        rule('word', place, (name) => (isEveryones(name) || this.isHost(name) ? null : this.numbered(series, name))),
      ),
      ...TELLING_PLACES.map(([series, place]) =>
        rule('word', place, (name) =>
          isEveryones(name) || COMMON_WORD.test(name) || this.names.has(name) ? null : this.numbered(series, name),
        ),
      ),
      named((name) => name.includes('.') && !this.domains.includes(name)),
      [
        DOTTED_NAME,
        (name, before, after) => {
          const host = this.hostIn(name, before, after);
          if (!host || isPublicHost(host.toLowerCase())) return null;
          return [this.replace('host', host, this.hostStandIn(host.toLowerCase())), host];
        },
      ],
      rule('id', UUID, (id) =>
        this.numbered('id', id.replaceAll('_', '-'), (number) => `00000000-0000-4000-8000-${hex(number, 12)}`),
      ),
      named(() => true),
      rule('id', CLOUD_ID, (id) => this.numbered('resource', id)),
      rule('mac', MAC, (mac) =>
        this.numbered(
          'mac',
          mac.replaceAll('-', ':'),
          (number) => `02:00:00:00${hex(number, 4).replace(/../g, ':$&')}`,
        ),
      ),
      rule('address', IPV4, (address) => this.ipv4StandIn(address)),
      rule('address', DASHED_IPV4, (name) => {
        const standIn = this.ipv4StandIn(name.slice(3).replaceAll('-', '.'));
        return standIn && `ip-${standIn.replaceAll('.', '-')}`;
      }),
      rule('address', IPV6, (address) =>
        isIpv6(address) ? this.numbered('ipv6', address, (number) => `2001:db8::${hex(number, 1)}`) : null,
      ),
      // A longer word also counts within a name, as in `acmeprod`.
      rule('word', new RegExp(anyOf(long), 'giu'), (word) => this.numbered('name', word)),
      rule('word', new RegExp(customerPattern(this.customerWords), 'giu'), (word) => this.numbered('name', word)),
      rule('word', bounded(anyOf(short)), (word) => this.numbered('name', word)),
    ];
  }

  private addName(name: string, kind: ReplacementKind, standIn: () => string): void {
    const key = name.toLowerCase();
    if (key.length < 2 || COMMON_WORD.test(key) || this.names.has(key)) return;
    this.names.set(key, { kind, standIn });
    this.rules = undefined;
  }

  private hostStandIn(host: string): string {
    const own = this.domains.find((domain) => host === domain || host.endsWith(`.${domain}`));
    const domain = own ?? registeredDomain(host);
    const labels = host.slice(0, -domain.length).split('.').filter(Boolean);
    const standIn = `${this.numbered(own ? 'cluster' : 'domain', domain)}.example`;
    return [...labels.map((label) => this.labelStandIn(label)), standIn].join('.');
  }

  private labelStandIn(label: string): string {
    const isKept =
      isRoleLabel(label) && ![...this.words, ...this.customerWords].some((word) => label.includes(word.toLowerCase()));
    return isKept ? label : (this.standIns.get(`node ${label}`) ?? this.numbered('host', label));
  }

  /** Neighbours stay neighbours, in a range that is reserved for tests. */
  private ipv4StandIn(address: string): string | null {
    if (/^(?:127\.|255\.|0\.0\.0\.0$)/.test(address)) return null;
    const network = this.numbered('network', address.replace(/\.\d+$/, ''), (number) =>
      [198, 18 + (number >> 8), number & 255].join('.'),
    );
    return address.endsWith('.0') ? `${network}.0` : this.numbered(network, address, (host) => `${network}.${host}`);
  }

  private numbered(series: string, original: string, form = (number: number) => `${series}-${number}`): string {
    const key = `${/^(?:master|worker|node)$/.test(series) ? 'node' : series} ${original.toLowerCase()}`;
    let standIn = this.standIns.get(key);
    if (standIn === undefined) {
      const number = (this.counts.get(series) ?? 0) + 1;
      this.counts.set(series, number);
      this.standIns.set(key, (standIn = form(number)));
    }
    return standIn;
  }
}

function applyRule(text: string, [pattern, replace]: Rule): Part[] {
  const parts: Part[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    const end = index + found.length;
    const result = replace(found, text.slice(Math.max(0, index - 12), index), text.slice(end, end + 8));
    if (!result) continue;
    parts.push(text.slice(done, index), { standIn: result[0] });
    done = index + result[1].length;
  }
  return [...parts, text.slice(done)];
}

/** The shorter a word, the likelier it is part of an ordinary one, as "ford" is of "afford". */
function customerPattern(words: string[]): string {
  const within = (least: number, most: number): string =>
    anyOf(words.filter(({ length }) => length >= least && length <= most));
  return String.raw`${within(6, Infinity)}|${START}(?:${within(4, 5)})|${START}(?:${within(3, 3)})(?!\p{L})`;
}

/** A pattern for any of these texts, which prefers the longest. */
export function anyOf(texts: string[]): string {
  const escaped = texts
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return escaped.join('|') || '(?!)';
}

/** Tells an address from a time of day, and leaves out `::` and `::1`. */
function isIpv6(text: string): boolean {
  const groups = text.split(':').filter(Boolean);
  return text.includes('::') ? groups.length > 1 || (groups[0] ?? '').length === 4 : groups.length === 8;
}

/** a, b, … z, aa. A number could be mistaken for that of a real node. */
function letters(number: number): string {
  return number === 0 ? '' : letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}
