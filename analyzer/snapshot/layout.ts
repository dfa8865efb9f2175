import { compareText, unique } from '../text/words.ts';
import type { FileRole } from './file-role.ts';
import { originOfLog } from './log-origin.ts';

/** How the files under a root are arranged. Stores keep these words, so they never change. */
export type Layout =
  'insights' | 'sosreport' | 'log-bundle' | 'gather-extra' | 'must-gather' | 'inspect' | 'files' | 'paste';

export interface Root {
  /** A folder, which is empty or ends in a slash; for a paste, the file itself. */
  path: string;
  layout: Layout;
}

export const LAYOUT_NAMES: Record<Layout, string> = {
  insights: 'Insights archive',
  sosreport: 'sosreport of one node',
  'log-bundle': 'Installer log bundle',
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
  ['log-bundle', /^(|.*?\/)(?:bootstrap|control-plane\/[^/]+)\/(?:journals|containers)\//],
  ['gather-extra', /^(|.*?\/)(?:oc_cmds\/|pods\/[a-z0-9-]+_[^/_]+_[^/]+\.log(?:\.gz)?$)/],
  ['must-gather', /^(|.*?\/)(?:host_service_logs\/[^/]+\/|etcd_info\/|gather\.logs$|machine_config_ondisk\/)/],
  ['inspect', /^(|.*?\/)(?:cluster-scoped-resources|namespaces)\/[^/]+\/./],
];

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
  const roots: Root[] = [];
  for (const [path, layout] of [...marked].sort(([a], [b]) => compareText(a, b))) {
    const outer = rootOf(path, roots);
    if (!outer || isOwnCollection(path.slice(outer.path.length), outer)) roots.push({ path, layout });
  }
  return roots;
}

/** Within another collection, such a folder is a plug-in's part or an older state, unless someone put it there by name. */
function isOwnCollection(relativePath: string, outer: Root): boolean {
  if (outer.layout === 'insights' || outer.layout === 'sosreport' || relativePath.startsWith('insights-data/'))
    return false;
  return /(?:^|\/)(?:must-gather|inspect\.local|sosreport|log-bundle)[^/]*\//.test(relativePath);
}

/** An archive that the collector packed into its output shows another time or place, and is kept only as files. */
export function isEmbedded(path: string, root: Root): boolean {
  return root.layout !== 'files' && /!\/|^insights-data\//.test(path.slice(root.path.length));
}

/** Whether a file says something about the cluster. A collection also holds reports of its own, and templates. */
export function speaksOfCluster(path: string, role: FileRole, root: Root): boolean {
  if (root.layout === 'files') return true;
  if (isEmbedded(path, root)) return false;
  if (role !== 'manifest') return originOfLog(path) !== null;
  return root.layout !== 'sosreport' || isNodeCopy(path);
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
