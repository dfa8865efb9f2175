import { compareText, unique } from '../text/words.ts';

/** How the files under a root are arranged. `files` is anything that follows no known layout. */
export type Layout = 'must-gather' | 'inspect' | 'insights' | 'files';

export interface Root {
  /** Empty, or ends in a slash. */
  path: string;
  layout: Layout;
}

/** What is known of a file once the whole import has been read. */
export interface FileFacts {
  path: string;
  hasObjects: boolean;
  hasClusterVersion: boolean;
  hasHits: boolean;
}

export const LAYOUT_NAMES: Record<Layout, string> = {
  'must-gather': 'Must-gather',
  inspect: 'Output of oc adm inspect',
  insights: 'Insights archive',
  files: 'Loose files',
};

const INSIGHTS_MARK = /^(|.*?\/)(?:config\/id|insights-operator\/gathers\.json)$/;
const INSPECT_MARK = /^(|.*?\/)(?:cluster-scoped-resources|namespaces)\/[^/]+\/./;

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);
}

export function rootOf(path: string, roots: Root[]): Root | undefined {
  return roots.reduce<Root | undefined>(
    (best, root) => (path.startsWith(root.path) && root.path.length >= (best?.path.length ?? 0) ? root : best),
    undefined,
  );
}

/** An archive that the collector packed into its output shows another time or place, and is kept only as files. */
export function isEmbedded(path: string, root: Root): boolean {
  return root.layout !== 'files' && /!\/|^insights-data\//.test(path.slice(root.path.length));
}

/**
 * Tells apart the cluster states among a store's files. Each state is a list of roots, its main one first.
 * Every file falls under some root, and two ClusterVersions never share a state unless one collection holds both.
 */
export function findStates(files: FileFacts[]): Root[][] {
  const paths = new Set(files.map((file) => file.path));
  const collected = collectedRoots([...paths]);
  const holdsVersion = new Set(
    files
      .filter((file) => file.hasClusterVersion)
      .flatMap((file) => {
        const root = rootOf(file.path, collected);
        return root && !isEmbedded(file.path, root) ? [root] : [];
      }),
  );

  const states = [...Map.groupBy(collected, (root) => collectionOf(root, paths))].map(([collection, roots]): Root[] => {
    const sorted = roots.toSorted((a, b) => Number(holdsVersion.has(b)) - Number(holdsVersion.has(a)));
    return roots.some((root) => root.path === collection)
      ? sorted
      : [...sorted, { path: collection, layout: 'must-gather' }];
  });

  const others = (): FileFacts[] => {
    const roots = states.flat();
    return files.filter((file) => !rootOf(file.path, roots));
  };
  const looseVersions = unique(
    others()
      .filter((file) => file.hasClusterVersion)
      .map((file) => parentOf(file.path)),
  );
  const onlyStateHasVersion = states.length === 1 && holdsVersion.size > 0;
  if (looseVersions.length > 1 || states.length > 1 || onlyStateHasVersion) {
    for (const path of looseVersions.sort(compareText)) states.push([{ path, layout: 'files' }]);
  }

  const rest = others();
  if (rest.length === 0) return states;
  const restRoot: Root = { path: commonFolder(rest.map((file) => file.path)), layout: 'files' };
  const saysSomething = rest.some((file) => file.hasObjects || file.hasHits);
  // With several states there is no telling which one such files belong to.
  if (states.length === 0 || (states.length > 1 && saysSomething)) return [...states, [restRoot]];
  return states.map((roots) => [...roots, restRoot]);
}

function collectedRoots(paths: string[]): Root[] {
  const marked = (mark: RegExp): string[] => unique(paths.flatMap((path) => mark.exec(path)?.[1] ?? []));
  const insights = marked(INSIGHTS_MARK);
  const hasCollectorFiles = new Set(
    paths.flatMap(
      (path) => /^(|.*?\/)(?:version$|host_service_logs\/|etcd_info\/|gather\.logs$)/.exec(path)?.[1] ?? [],
    ),
  );
  const roots: Root[] = [];
  for (const path of unique([...insights, ...marked(INSPECT_MARK)]).sort(compareText)) {
    if (
      roots.some(
        (outer) =>
          path.startsWith(outer.path) &&
          (outer.layout === 'insights' || !isOwnCollection(path.slice(outer.path.length))),
      )
    )
      continue;
    roots.push({
      path,
      layout: insights.includes(path) ? 'insights' : hasCollectorFiles.has(path) ? 'must-gather' : 'inspect',
    });
  }
  return roots;
}

/** A gather inside another's folder is a plug-in's subfolder or an embedded archive, unless it is named as a gather. */
function isOwnCollection(relativePath: string): boolean {
  return !relativePath.startsWith('insights-data/') && /(?:^|\/)must-gather[^/]*\//.test(relativePath);
}

/** One run of must-gather writes a folder for each image, and perhaps for each node, beside its own `timestamp`. */
function collectionOf(root: Root, paths: Set<string>): string {
  if (root.layout === 'insights' || root.path === '' || root.path.endsWith('!/')) return root.path;
  const parent = parentOf(root.path);
  const isCollection = (folder: string): boolean =>
    paths.has(`${folder}timestamp`) || paths.has(`${folder}must-gather.logs`);
  const isImageFolder = /sha256-[0-9a-f]+\/$/.test(root.path);
  if (isCollection(parent)) return parent;
  if (isImageFolder && parent !== '' && isCollection(parentOf(parent))) return parentOf(parent);
  return isImageFolder ? parent : root.path;
}

function commonFolder(paths: string[]): string {
  let folder = parentOf(paths[0] ?? '');
  for (const path of paths) while (!path.startsWith(folder)) folder = parentOf(folder);
  return folder;
}
