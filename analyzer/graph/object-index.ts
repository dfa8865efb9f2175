import { isKind, KINDS, pluralOf, refKey, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import type { Cluster } from '../objects/cluster.ts';
import type { Standing } from '../objects/conditions.ts';
import { matchesSelector, type Requirement } from '../objects/selectors.ts';
import { standingOf } from '../objects/standing.ts';
import { podLabelsOf } from '../objects/workload.ts';
import type { HeldKind, SnapshotReader } from '../snapshot/reader.ts';
import { compareText } from '../text/words.ts';
import type { Presence } from './edge.ts';

/** A collector writes one file for a whole kind in a namespace, even if there is none of it. */
const WHOLE_LIST = /(?:^|\/)(?:namespaces\/([^/]+)|cluster-scoped-resources)\/([^/]+)\/([^/]+)\.yaml$/;
/** Of these it writes a file for each, which is all of them if the one that every cluster has is among them. */
const ALWAYS_THERE: [Kind, RegExp][] = [
  [KINDS.serviceAccount, /^default$/],
  [KINDS.priorityClass, /^system-node-critical$/],
  [KINDS.scc, /^restricted/],
  [KINDS.config, /^00-/],
  [KINDS.storageClass, /./],
  [KINDS.volume, /./],
  [KINDS.node, /./],
];

/** A parsed pod takes some 30 kB. */
const PASSING_PODS_KEPT = 1000;

/** The objects of a snapshot, which are kept once parsed, and whether one that is not there was looked for. */
export class ObjectIndex {
  readonly reader: SnapshotReader;
  readonly cluster: Cluster;
  private readonly parsed = new Map<string, KubeObject | null>();
  private readonly remembered = new Map<string, unknown>();
  /** By namespace, oldest first: the pods that were parsed only because all its pods were asked for. */
  private readonly passingPods = new Map<string, string[]>();
  private passingCount = 0;
  private readonly podsAskedFor = new Set<string>();

  constructor(reader: SnapshotReader, cluster: Cluster) {
    this.reader = reader;
    this.cluster = cluster;
  }

  /** The collection time. */
  get now(): number | null {
    return this.cluster.collected?.at ?? null;
  }

  get nodeNames(): Set<string> {
    return this.once('node names', () => new Set(this.cluster.nodes.map(({ name }) => name)));
  }

  /** Works a value out once for this snapshot. */
  once<T>(key: string, compute: () => T): T {
    if (!this.remembered.has(key)) this.remembered.set(key, compute());
    return this.remembered.get(key) as T;
  }

  kinds(): HeldKind[] {
    return this.once('kinds', () => this.reader.kinds());
  }

  object(ref: ObjectRef): KubeObject | null {
    const key = refKey(ref);
    if (!this.parsed.has(key)) this.parsed.set(key, this.reader.object(ref));
    return this.parsed.get(key) ?? null;
  }

  refs(kind: Kind, namespace?: string): ObjectRef[] {
    return this.once(`refs ${kind.group} ${kind.kind} ${namespace}`, () => this.reader.refs(kind, namespace));
  }

  objects(kind: Kind, namespace?: string): KubeObject[] {
    return this.once(`objects ${kind.group} ${kind.kind} ${namespace}`, () =>
      isKind(kind, KINDS.pod) && namespace !== undefined
        ? this.podsIn(namespace)
        : this.filtered(kind, () => true, namespace),
    );
  }

  /** Parses only those whose text passes the test. */
  filtered(kind: Kind, mayMatter: (text: string, ref: ObjectRef) => boolean, namespace?: string): KubeObject[] {
    const known: KubeObject[] = [];
    const isWanted = (text: string, ref: ObjectRef): boolean => {
      if (!mayMatter(text, ref)) return false;
      const object = this.parsed.get(refKey(ref));
      if (object) known.push(object);
      return !object;
    };
    const fresh = this.reader.filteredObjects(kind, isWanted, namespace).map((object) => {
      const key = refKey(object.ref);
      const kept = this.parsed.get(key) ?? object;
      this.parsed.set(key, kept);
      return kept;
    });
    return [...known, ...fresh].sort(
      (a, b) => compareText(a.ref.namespace, b.ref.namespace) || compareText(a.ref.name, b.ref.name),
    );
  }

  /** The pods, or the workloads, of a namespace whose pods' labels meet a selector. */
  matching(kind: Kind, namespace: string, selector: Requirement[]): KubeObject[] {
    const byLabel = this.once(`labels ${kind.kind} ${namespace}`, () => {
      const pairs = this.objects(kind, namespace).flatMap((object) =>
        Object.entries(podLabelsOf(object)).map(([key, value]) => ({ label: `${key}=${value}`, object })),
      );
      return Map.groupBy(pairs, ({ label }) => label);
    });
    const [fewest] = selector
      .filter(({ operator }) => operator === 'In')
      .map(({ key, values }) => values.map((value) => byLabel.get(`${key}=${value}`) ?? []))
      .sort((a, b) => (a[0]?.length ?? 0) - (b[0]?.length ?? 0));
    const candidates = fewest?.flat().map(({ object }) => object) ?? this.objects(kind, namespace);
    return candidates.filter((object) => matchesSelector(selector, podLabelsOf(object)));
  }

  standing(object: KubeObject): Standing {
    return this.once(`standing ${refKey(object.ref)}`, () => standingOf(object, this.now));
  }

  presence(ref: ObjectRef): Presence {
    const names = this.once(`names ${ref.group} ${ref.kind} ${ref.namespace}`, () => {
      return new Set(this.refs(ref, ref.namespace).map(({ name }) => name));
    });
    return names.has(ref.name) ? 'present' : this.holdsAll(ref, ref.namespace) ? 'absent' : 'not-collected';
  }

  /** Whether the snapshot has every object of a kind that there was in a namespace. */
  holdsAll(kind: Kind, namespace = ''): boolean {
    const lists = this.once('lists', () => {
      const paths = this.reader
        .files()
        .flatMap(({ source, size }) => (size > 0 && WHOLE_LIST.exec(source)?.slice(1).join()) || []);
      return new Set(paths);
    });
    if (lists.has([namespace, kind.group || 'core', pluralOf(kind.kind)].join())) return true;
    // People cut a list of nodes down to those that they mean.
    const isListed = (): boolean =>
      !isKind(kind, KINDS.node) &&
      this.once('holds a paste', () => this.reader.pastedLines().length > 0) &&
      this.refs(kind, namespace)
        .slice(0, 50)
        .some((ref) => this.reader.isListed(ref));
    if (this.once(`listed ${kind.group} ${kind.kind} ${namespace}`, isListed)) return true;
    const mark = ALWAYS_THERE.find(([other]) => isKind(other, kind))?.[1];
    const always = mark && this.refs(kind, namespace).find(({ name }) => mark.test(name));
    // Someone who pastes a list may have filtered it, but the base MachineConfigs are of no interest by themselves.
    return always !== undefined && (isKind(kind, KINDS.config) || !this.reader.pastedField(always, []));
  }

  /**
   * The walk looks behind every Service, and would end up holding every pod. So those of the namespaces that it has left
   * are forgotten. A namespace that is asked for again is kept, so that no pod is parsed more than twice.
   */
  private podsIn(namespace: string): KubeObject[] {
    for (const [oldest, keys] of this.passingPods) {
      if (this.passingCount <= PASSING_PODS_KEPT) break;
      this.passingPods.delete(oldest);
      this.passingCount -= keys.length;
      for (const key of keys) this.parsed.delete(key);
      for (const list of [`objects  Pod ${oldest}`, `labels Pod ${oldest}`]) this.remembered.delete(list);
    }
    const keys: string[] = [];
    const note = (_: string, ref: ObjectRef): true => {
      if (!this.parsed.has(refKey(ref))) keys.push(refKey(ref));
      return true;
    };
    const pods = this.filtered(KINDS.pod, note, namespace);
    if (!this.podsAskedFor.has(namespace)) {
      this.podsAskedFor.add(namespace);
      this.passingPods.set(namespace, keys);
      this.passingCount += keys.length;
    }
    return pods;
  }
}
