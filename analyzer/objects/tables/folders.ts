import type { FileRole } from '../../snapshot/file-role.ts';
import type { SnapshotFile } from '../../snapshot/reader.ts';

export interface FolderEntry {
  /** Relative to the listed folder. A folder's ends in a slash. */
  name: string;
  path: string;
  role: FileRole | 'folder';
  size: number;
  files: number;
}

/** A folder's folders, then its files. A folder that holds nothing but one folder is joined with it. */
export function listFolder(files: SnapshotFile[], folder: string): FolderEntry[] {
  const inside = files.filter(({ source }) => source.startsWith(folder));
  const groups = Map.groupBy(inside, ({ source }) => source.slice(0, source.indexOf('/', folder.length) + 1));
  const folders = [...groups].flatMap(([start, members]): FolderEntry[] => {
    if (start === '') return [];
    const path = sharedFolder(members.map(({ source }) => source));
    const size = members.reduce((sum, file) => sum + file.size, 0);
    return [{ name: path.slice(folder.length), path, role: 'folder', size, files: members.length }];
  });
  return [...folders, ...(groups.get('') ?? []).map((file) => entryOf(file, folder))];
}

/** The files anywhere under a folder whose paths hold every word. */
export function findFiles(files: SnapshotFile[], folder: string, text: string): FolderEntry[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  return files
    .filter(({ source }) => {
      const name = source.slice(folder.length).toLowerCase();
      return source.startsWith(folder) && words.every((word) => name.includes(word));
    })
    .map((file) => entryOf(file, folder));
}

function entryOf({ source, role, size }: SnapshotFile, folder: string): FolderEntry {
  return { name: source.slice(folder.length), path: source, role, size, files: 1 };
}

function sharedFolder(paths: string[]): string {
  const parent = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  return paths.reduce(
    (shared, path) => {
      while (!path.startsWith(shared)) shared = parent(shared.slice(0, -1));
      return shared;
    },
    parent(paths[0] ?? ''),
  );
}
