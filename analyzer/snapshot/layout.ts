import { compareText, unique } from '../text/words.ts';

/** How the files under a root are arranged. Stores keep these words, so they never change. */
export type Layout =
  | 'insights'
  | 'sosreport'
  | 'log-bundle'
  | 'agent-gather'
  | 'support-bundle'
  | 'cluster-dump'
  | 'gather-extra'
  | 'must-gather'
  | 'inspect'
  | 'files'
  | 'paste';

export interface Root {
  /** A folder, which is empty or ends in a slash; for a paste, the file itself. */
  path: string;
  layout: Layout;
}

export const LAYOUT_NAMES: Record<Layout, string> = {
  insights: 'Insights archive',
  sosreport: 'sosreport of one node',
  'log-bundle': 'Installer log bundle',
  'agent-gather': 'agent-gather of one host',
  'support-bundle': 'troubleshoot.sh support bundle',
  'cluster-dump': 'Output of kubectl cluster-info dump',
  'gather-extra': 'CI gather-extra artifacts',
  'must-gather': 'Must-gather',
  inspect: 'Output of oc adm inspect',
  files: 'Loose files',
  paste: 'Pasted text',
};

/** A path that only this layout has; what stands before it is the root. Of two layouts with one root, the first wins. */
const MARKS: [Layout, RegExp][] = [
  ['insights', /^(|.*?\/)(?:config\/id|insights-operator\/gathers\.json|config\/clusteroperator\/[^/]+\.json)$/],
  ['sosreport', /^(|.*?\/)sos_(?:commands|reports)\//],
  [
    'log-bundle',
    /^(|.*?\/)(?:(?:bootstrap|control-plane\/[^/]+)\/(?:journals|containers)|(?<=log-bundle[^/]*\/)serial)\//,
  ],
  ['agent-gather', /^((?:.*?\/)?agent-gather[^/]*\/)(?:journal\.export$|etc\/assisted\/)/],
  ['support-bundle', /^(|.*?\/)(?:cluster-resources\/(?:nodes\.json$|pods\/)|host-collectors\/)/],
  [
    'cluster-dump',
    /^(|.*?\/)(?:[^/]+\/(?:replication-controllers\.(?:json|yaml)$|[^/]+\/logs\.txt!\/)|dumped-objects\.json$)/,
  ],
  ['gather-extra', /^(|.*?\/)(?:oc_cmds\/|pods\/[a-z0-9-]+_[^/_]+_[^/]+\.log(?:\.gz)?$)/],
  ['must-gather', /^(|.*?\/)(?:host_service_logs\/[^/]+\/|etcd_info\/|gather\.logs$|machine_config_ondisk\/)/],
  ['inspect', /^(|.*?\/)(?:cluster-scoped-resources|namespaces)\/[^/]+\/./],
];
/** must-gather gives each image a folder, named by its digest. What an image writes there is its own affair. */
export const IMAGE_FOLDER = /^.*?sha256-[0-9a-f]+\//;
export const INSPECT_FOLDER = /(?:^|\/)inspect\.local[^/]*\/$/;

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);
}

/** The innermost root that holds a path. */
export function rootOf(path: string, roots: Root[]): Root | undefined {
  return roots.reduce<Root | undefined>((best, root) => {
    const holds = root.layout === 'paste' ? path === root.path : path.startsWith(root.path);
    return holds && root.path.length >= (best?.path.length ?? 0) ? root : best;
  }, undefined);
}

/** The folders that a collector wrote, outermost first. */
export function collectedRoots(paths: Set<string>): Root[] {
  const marked = new Map<string, Layout>();
  for (const [layout, mark] of MARKS) {
    for (const root of unique([...paths].flatMap((path) => mark.exec(path)?.[1] ?? []))) {
      // Only must-gather's images write a `version` file.
      if (!marked.has(root))
        marked.set(root, layout === 'inspect' && paths.has(`${root}version`) ? 'must-gather' : layout);
    }
  }
  for (const image of unique([...paths].flatMap((path) => IMAGE_FOLDER.exec(path)?.[0] ?? [])))
    marked.set(image, 'must-gather');

  const roots: Root[] = [];
  for (const [path, layout] of [...marked].sort(([a], [b]) => compareText(a, b))) {
    const outer = rootOf(path, roots);
    if (!outer || isOwnCollection({ path, layout }, outer)) roots.push({ path, layout });
  }
  return roots;
}

export function isGathered(layout: Layout): boolean {
  return layout === 'must-gather' || layout === 'inspect';
}

/** The gather of a management cluster holds the objects of the clusters that it hosts, under the same names as its own. */
export function isHostedCluster(root: string): boolean {
  return /(?:^|\/)hostedcluster-[^/]+\/$/.test(root);
}

/** Within another collection, such a folder is a plug-in's part or an older state, unless someone put it there by name. */
function isOwnCollection({ path, layout }: Root, outer: Root): boolean {
  const relative = path.slice(outer.path.length);
  if (outer.layout === 'insights' || /^(?:insights-data|log-bundle-bootstrap)\//.test(relative)) return false;
  if (isHostedCluster(relative)) return !relative.includes('!/');
  // An image may run oc adm inspect many times, and a sosreport copies whatever lies about on its node.
  if (isGathered(layout) && IMAGE_FOLDER.test(outer.path) && !relative.includes('!/')) return false;
  const named = /(?:^|\/)(?:must-gather|inspect\.local|sosreport|log-bundle|agent-gather)[^/]*\//.exec(relative);
  return named !== null && (outer.layout !== 'sosreport' || named.index === 0);
}

/** Those whose collector saved its objects as such. In any other, the tables and descriptions may be all there is. */
export function rootsWithManifests(roots: Root[], paths: string[]): Root[] {
  const isInTree = (path: string, root: Root): boolean =>
    path.startsWith(root.path) && /\/(?:cluster-scoped-resources|namespaces)\/.*\.yaml$/.test(path);
  return roots.filter(
    (root) =>
      root.layout !== 'must-gather' || !IMAGE_FOLDER.test(root.path) || paths.some((path) => isInTree(path, root)),
  );
}

/** These copy parts of a host's file system, or give their files a second name, so links are to be expected in them. */
export function holdsLinks({ layout }: Root): boolean {
  return ['sosreport', 'agent-gather', 'support-bundle', 'log-bundle'].includes(layout);
}

/** An archive that the collector packed into its output shows another time or place, and is kept only as files. */
export function isEmbedded(path: string, root: Root): boolean {
  // A dump's texts are cut up as if they were archives.
  if (root.layout === 'files' || root.layout === 'cluster-dump') return false;
  return /!\/|^insights-data\//.test(path.slice(root.path.length));
}

/** Whether a manifest's objects are the cluster's. What is copied from a host holds templates and stale copies. */
export function showsObjects(path: string, root: Root): boolean {
  return (root.layout !== 'sosreport' && root.layout !== 'agent-gather') || isNodeCopy(path);
}

/** A config as a node has it on disk. The cluster may have none of that name, which is just what goes wrong. */
export function isNodeCopy(path: string): boolean {
  return /(?:mcs-machine-config-content[^/]*|currentconfig[^/]*|\.ign)$|machine_config_ondisk\//.test(path);
}

/** Leaves out nodes' copies of configs, unless there are no others. */
export function withoutNodeCopies<T extends { source: string }>(objects: T[]): T[] {
  const own = objects.filter(({ source }) => !isNodeCopy(source));
  return own.length > 0 ? own : objects;
}
