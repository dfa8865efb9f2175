import { KINDS } from '../manifests/refs.ts';
import type { TextRange } from '../text/range.ts';
import { compareText, unique } from '../text/words.ts';
import {
  collectedRoots,
  IMAGE_FOLDER,
  INSPECT_FOLDER,
  isEmbedded,
  isGathered,
  isHostedCluster,
  parentOf,
  rootOf,
  type Root,
} from './layout.ts';

/** Fewer may be a before and an after, saved by hand. */
const FILES_OF_A_SCRIPT = 4;

/** What is known of a file once the whole import has been read. */
export interface FileFacts {
  path: string;
  /** The kinds of its objects. */
  kinds: string[];
  hasHits: boolean;
  /** For a paste, the ranges of each cluster state in it. */
  pasteStates?: TextRange[][];
  /** For a paste, whether it fits the others: it shows one state, and none of their objects in another. */
  agrees?: boolean;
}

/** A root as one snapshot has it. Of a paste, it may have only some ranges. */
export interface Part extends Root {
  ranges?: TextRange[];
}

/**
 * Tells apart the cluster states among a store's files. Each state is a list of parts, its main one first.
 * Every file falls under some part, and two ClusterVersions never share a state unless one collection holds both.
 */
export function findStates(all: FileFacts[]): Part[][] {
  const files = all.filter((file) => !file.pasteStates);
  const states = withAuditLogsJoined(collectedStates(all), all);
  const loosePastes = all.filter((file) => file.pasteStates && !joinsCollection(file, states));
  const unclaimed = (): FileFacts[] => {
    const roots = states.flat();
    return files.filter((file) => !rootOf(file.path, roots));
  };

  const looseVersions = unique(
    unclaimed()
      .filter(holdsVersion)
      .map((file) => parentOf(file.path)),
  );
  const collectionsHaveVersion = files.filter(holdsVersion).length > unclaimed().filter(holdsVersion).length;
  if (looseVersions.length > 1 || states.length > 1 || collectionsHaveVersion) {
    for (const path of looseVersions.sort(compareText)) states.push([{ path, layout: 'files' }]);
  }

  const rest = unclaimed();
  const restRoot: Part[] =
    rest.length === 0 ? [] : [{ path: commonFolder(rest.map((file) => file.path)), layout: 'files' }];
  const restSpeaks = rest.some((file) => file.kinds.length > 0 || file.hasHits);
  // With several states there is no telling which one such files belong to.
  const restStandsAlone = restSpeaks && states.length !== 1;
  if (restStandsAlone) states.push(restRoot);
  addPastes(
    states,
    loosePastes,
    files.flatMap((file) => file.kinds),
  );
  return restStandsAlone ? states : (states.length === 0 ? [[]] : states).map((parts) => [...parts, ...restRoot]);
}

/** Audit logs take a run of must-gather of their own, which shows no state. Beside one that does, they are its evidence. */
function withAuditLogsJoined(states: Part[][], files: FileFacts[]): Part[][] {
  const roots = states.flat();
  const holding = (test: (file: FileFacts) => boolean): Part[][] => {
    const held = new Set(files.filter(test).map(({ path }) => rootOf(path, roots)));
    return states.filter((parts) => parts.some((part) => held.has(part)));
  };
  const audited = holding(({ path }) => /(?:^|\/)audit_logs\//.test(path));
  const [showing, ...others] = audited.length > 0 ? holding(({ kinds }) => kinds.length > 0) : [];
  if (!showing || others.length > 0) return states;
  const joining = audited.filter((parts) => parts !== showing);
  showing.push(...joining.flat());
  return states.filter((parts) => !joining.includes(parts));
}

/** What one run of a collector printed is one state, however many of its files show the same objects. */
function joinsCollection({ path, pasteStates = [] }: FileFacts, states: Part[][]): boolean {
  const root = rootOf(path, states.flat());
  const parts = root && states.find((parts) => parts.includes(root));
  parts?.push({ path, layout: 'paste', ranges: pasteStates.flat().sort((a, b) => a.start - b.start) });
  return parts !== undefined;
}

function holdsVersion(file: FileFacts): boolean {
  return file.kinds.includes(KINDS.clusterVersion.kind);
}

function collectedStates(files: FileFacts[]): Part[][] {
  const paths = new Set(files.map((file) => file.path));
  const roots = collectedRoots(paths);
  const withVersion = new Set(
    files.filter(holdsVersion).flatMap((file) => {
      const root = rootOf(file.path, roots);
      return root && !isEmbedded(file.path, root) ? [root] : [];
    }),
  );
  return [...Map.groupBy(roots, (root) => collectionOf(root, paths))].map(([collection, members]) => {
    const weightOf = (root: Root): number =>
      2 * Number(withVersion.has(root)) + Number(!INSPECT_FOLDER.test(root.path));
    const sorted = members.toSorted((a, b) => weightOf(b) - weightOf(a));
    if (sorted.some((root) => root.path === collection)) return sorted;
    return [...sorted, { path: collection, layout: 'inspect' as const }].map((root) => ({
      ...root,
      layout: 'must-gather',
    }));
  });
}

/**
 * One run of must-gather writes a folder for each image, and perhaps for each node, beside its own `timestamp`. If it
 * fails, it runs oc adm inspect into one more.
 */
function collectionOf({ path, layout }: Root, paths: Set<string>): string {
  if (!isGathered(layout) || path === '' || path.endsWith('!/') || isHostedCluster(path)) return path;
  if (/(?:^|\/)must-gather\.local[^/]*\/$/.test(path)) return path;
  const parent = parentOf(path);
  const isCollection = (folder: string): boolean =>
    paths.has(`${folder}timestamp`) || paths.has(`${folder}must-gather.logs`);
  if (INSPECT_FOLDER.test(path)) return isCollection(parent) && !INSPECT_FOLDER.test(parent) ? parent : path;
  const isImageFolder = IMAGE_FOLDER.exec(path)?.[0] === path;
  if (isCollection(parent)) return parent;
  if (isImageFolder && parent !== '' && isCollection(parentOf(parent))) return parentOf(parent);
  return isImageFolder ? parent : path;
}

/**
 * Pastes that each show other kinds make one state, as when nodes and operators were saved to separate files. So do
 * many that all agree, which a script has written.
 */
function addPastes(states: Part[][], files: FileFacts[], kindsElsewhere: string[]): void {
  const [only] = states.length === 1 ? states : [];
  let open = only?.[0]?.layout === 'files' ? { parts: only, kinds: new Set(kindsElsewhere) } : undefined;
  const showing = files.filter(({ kinds }) => kinds.length > 0);
  const isOneRun = showing.length >= FILES_OF_A_SCRIPT && showing.every(({ agrees }) => agrees);
  for (const { path, kinds, pasteStates = [] } of files) {
    for (const ranges of pasteStates) {
      const part: Part = { path, layout: 'paste', ranges };
      if (pasteStates.length > 1) {
        states.push([part]);
      } else if (open && (isOneRun || !kinds.some((kind) => open?.kinds.has(kind)))) {
        open.parts.push(part);
        for (const kind of kinds) open.kinds.add(kind);
      } else {
        states.push((open = { parts: [part], kinds: new Set(kinds) }).parts);
      }
    }
  }
}

function commonFolder(paths: string[]): string {
  let folder = parentOf(paths[0] ?? '');
  for (const path of paths) while (!path.startsWith(folder)) folder = parentOf(folder);
  return folder;
}
