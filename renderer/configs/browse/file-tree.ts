import type { EntryLabel } from '#analyzer/machine-config/entry.ts';
import { titleOfEntry } from '#analyzer/machine-config/wording.ts';
import { compareText } from '#analyzer/text/words.ts';

export interface Folder {
  name: string;
  folders: Folder[];
  leaves: { name: string; key: string }[];
}

interface Placed {
  steps: string[];
  key: string;
}

/** No real path is this deep, and the tree is drawn by recursion. */
const DEEPEST = 30;

/** Files by their paths, then units, then everything else. */
export function treeOf(entries: EntryLabel[]): Folder {
  const placed = entries.map((entry): Placed => {
    const { kind, name, key } = entry;
    if (kind === 'unit') return { key, steps: ['systemd units', name] };
    if (kind !== 'file' && kind !== 'link' && kind !== 'directory')
      return { key, steps: ['OS and users', titleOfEntry(entry)] };
    const steps = (kind === 'file' ? name : `${name} (${kind})`).split(/(?!^)\//);
    return { key, steps: steps.length > DEEPEST ? [name] : steps };
  });
  return folderOf('', placed);
}

function folderOf(name: string, placed: Placed[]): Folder {
  const deeper = Map.groupBy(
    placed.filter(({ steps }) => steps.length > 1),
    ({ steps }) => steps[0] ?? '',
  );
  const folders = [...deeper]
    .sort(([a], [b]) => compareText(a, b))
    .map(([step, own]) =>
      folderOf(
        step,
        own.map(({ key, steps }) => ({ key, steps: steps.slice(1) })),
      ),
    );
  const leaves = placed
    .filter(({ steps }) => steps.length === 1)
    .map(({ key, steps }) => ({ key, name: steps[0] ?? '' }));
  const [only] = folders;
  // A folder that holds nothing but another one shares its row.
  return name && only && folders.length === 1 && leaves.length === 0
    ? { ...only, name: `${name}/${only.name}` }
    : { name, folders, leaves };
}
