import { timeOfLine } from '../../logs/line.ts';
import { refKey } from '../../manifests/refs.ts';
import { minorOfKubelet } from '../../objects/version.ts';
import { hasYear } from '../../text/log-time.ts';
import { earliest, latest, parseTime } from '../../text/time.ts';
import type { Output, View } from '../output.ts';
import { ageIn, listIn, textIn, treeAt } from '../tree.ts';
import { factsOfView, isFailing, operatorVersion } from './standing.ts';

const DOMAIN =
  /(?:\bapi-int\.|\bapi\.(?=[\w.-]{1,200}:6443)|(?:oauth-openshift|console-openshift-console|ingress-canary)\.apps\.)([a-z0-9][a-z0-9.-]{1,200}[a-z0-9])/g;
const RELEASE =
  /(?:Working towards|Unable to apply|Cluster version is|not available for|has deployed|Failed to resync) ([45]\.\d{1,3}\.[\w.+-]{0,80}\w)/g;
const CONFIG = /\b(rendered-[\w-]{1,100}-[\da-f]{32})/g;
const REPORTING_NODE = /\bNode ([\w.-]{1,253}) is reporting/g;
/** Objects that the installer makes, and that last as long as their cluster. */
const FOUNDING =
  /^(?:ClusterVersion\/version|(?:Proxy|Infrastructure)\/cluster|MachineConfigPool\/master|ClusterOperator\/(?:machine-config|kube-apiserver))$/;
const FULL_OPERATOR_LIST = 15;

/** What some blocks tell about which cluster they show, and when. */
export class Profile {
  readonly standings = new Map<string, Map<string, string>>();
  /** How old each object was said to be. */
  readonly ages = new Map<string, number>();
  readonly clusterIds = new Set<string>();
  readonly domains = new Set<string>();
  readonly releases = new Set<string>();
  /** True if `releases` holds every release that the cluster runs. */
  hasAllReleases = false;
  /** OpenShift minor versions, going by the kubelets. */
  readonly nodeMinors = new Set<number>();
  /** Host names without their domain. */
  readonly nodes = new Set<string>();
  readonly masters = new Set<string>();
  hasAllNodes = false;
  /** Rendered configs that messages name, by which prose can be tied to a state. */
  readonly configs = new Set<string>();
  installedAt: number | null = null;
  /** The span of log lines and heartbeats. A time may lack its year. */
  firstSeen: number | null = null;
  lastSeen: number | null = null;
  /** The latest timestamp in an object; the output cannot be older. */
  changedAt: number | null = null;
  postedAt: number | null = null;
  /** Whether operators or pools are shown at all, and whether anything is shown failing. */
  showsHealth = false;
  showsFailure = false;
  hasLogs = false;

  static of(output: Output, postedAt: number | null): Profile {
    const profile = new Profile();
    for (const view of output.views) profile.addView(view);
    for (const { text, origin } of output.lines) {
      profile.addTime(timeOfLine(text));
      if (text.includes('api') || text.includes('.apps.')) addMatches(profile.domains, DOMAIN, text);
      if (origin?.node && origin.program === 'kubelet') profile.nodes.add(hostOf(origin.node));
    }
    const count = (kind: string): number => output.views.filter(({ ref }) => ref.kind === kind).length;
    profile.hasAllNodes = output.isFullList === true && profile.masters.size > 0;
    profile.hasAllReleases = count('ClusterOperator') >= FULL_OPERATOR_LIST;
    profile.hasLogs = output.lines.length > 0;
    profile.postedAt = output.views.length > 0 || profile.hasLogs ? postedAt : null;
    return profile;
  }

  absorb(other: Profile): void {
    for (const [key, standing] of other.standings) {
      const known = this.standings.get(key);
      this.standings.set(key, known ? new Map([...known, ...standing]) : standing);
    }
    for (const [key, age] of other.ages) this.ages.set(key, age);
    for (const field of ['clusterIds', 'domains', 'releases', 'nodes', 'masters', 'configs'] as const) {
      for (const value of other[field]) this[field].add(value);
    }
    for (const minor of other.nodeMinors) this.nodeMinors.add(minor);
    for (const flag of ['hasAllReleases', 'hasAllNodes', 'showsHealth', 'showsFailure', 'hasLogs'] as const) {
      this[flag] ||= other[flag];
    }
    this.installedAt ??= other.installedAt;
    this.postedAt = other.postedAt ?? this.postedAt;
    this.changedAt = latest([this.changedAt, other.changedAt]);
    this.addTime(other.firstSeen);
    this.addTime(other.lastSeen);
  }

  private addTime(time: number | null): void {
    if (time === null) return;
    const known = this.lastSeen;
    if (known !== null && hasYear(known) !== hasYear(time)) {
      const year = new Date(hasYear(known) ? known : time).getUTCFullYear();
      const dated = (other: number): number => (hasYear(other) ? other : new Date(other).setUTCFullYear(year));
      [this.firstSeen, this.lastSeen, time] = [dated(this.firstSeen ?? known), dated(known), dated(time)];
    }
    this.firstSeen = earliest([this.firstSeen, time]);
    this.lastSeen = latest([this.lastSeen, time]);
  }

  private addView(view: View): void {
    const { ref, tree } = view;
    if (ref.kind === 'Event') return;
    const key = refKey(ref);
    const age = ageIn(tree, 'metadata', 'creationTimestamp');
    const createdAt = parseTime(textIn(tree, 'metadata', 'creationTimestamp'));
    this.standings.set(key, factsOfView(view));
    if (age !== null && ref.kind !== 'Pod') this.ages.set(key, age);
    if (FOUNDING.test(`${ref.kind}/${ref.name}`)) this.installedAt ??= createdAt;
    this.changedAt = latest([this.changedAt, createdAt]);
    this.showsHealth ||= /^(?:ClusterOperator|ClusterVersion|MachineConfigPool)$/.test(ref.kind);
    this.showsFailure ||= isFailing(view);

    for (const condition of listIn(tree, 'status', 'conditions')) {
      const message = textIn(condition, 'message');
      this.changedAt = latest([this.changedAt, parseTime(textIn(condition, 'lastTransitionTime'))]);
      // A node that has gone silent keeps its last heartbeat, which does not date the output.
      if (textIn(condition, 'type') === 'Ready' && textIn(condition, 'status') === 'True') {
        this.addTime(parseTime(textIn(condition, 'lastHeartbeatTime')));
      }
      addMatches(this.domains, DOMAIN, message);
      addMatches(this.releases, RELEASE, message);
      addMatches(this.configs, CONFIG, message);
      for (const [, node = ''] of message.matchAll(REPORTING_NODE)) this.nodes.add(hostOf(node));
    }
    for (const field of ['noProxy', 'apiServerInternalURI'])
      addMatches(this.domains, DOMAIN, textIn(tree, 'status', field));
    for (const pool of ['master', 'worker'])
      addMatches(this.configs, CONFIG, textIn(tree, 'status', 'extension', pool));
    addText(this.configs, textIn(tree, 'status', 'configuration', 'name'));
    if (ref.kind === 'ClusterOperator') addText(this.releases, operatorVersion(tree));
    if (ref.kind === 'Pod') addText(this.nodes, hostOf(textIn(tree, 'spec', 'nodeName')));
    if (ref.kind === 'Node') this.addNode(view);
    if (ref.kind === 'ClusterVersion') {
      addText(this.clusterIds, textIn(tree, 'spec', 'clusterID'));
      addText(this.releases, textIn(tree, 'status', 'desired', 'version'));
      const history = listIn(tree, 'status', 'history');
      const running = history.slice(0, history.findIndex((entry) => textIn(entry, 'state') === 'Completed') + 1);
      for (const entry of running) addText(this.releases, textIn(entry, 'version'));
    }
  }

  private addNode({ ref, tree }: View): void {
    this.nodes.add(hostOf(ref.name));
    const labels = ['master', 'control-plane'].map((role) => `node-role.kubernetes.io/${role}`);
    if (labels.some((label) => treeAt(tree, 'metadata', 'labels', label))) this.masters.add(hostOf(ref.name));
    const kubelet = minorOfKubelet(textIn(tree, 'status', 'nodeInfo', 'kubeletVersion'));
    if (kubelet !== null) this.nodeMinors.add(kubelet);
  }
}

function hostOf(node: string): string {
  return /^[\d.]+$/.test(node) ? node : (node.split('.')[0] ?? '');
}

function addText(set: Set<string>, text: string): void {
  if (text) set.add(text);
}

function addMatches(set: Set<string>, pattern: RegExp, text: string): void {
  if (text) for (const [, value = ''] of text.matchAll(pattern)) set.add(value);
}
