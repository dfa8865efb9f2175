import { matches, type HostFiles, type Stated } from './host-files.ts';

export type FileSystem = Stated<{
  device: string;
  mount: string;
  sizeBytes: number;
  availableBytes: number;
  usedPercent: number;
  inodesUsedPercent: number | null;
}>;

/** The kubelet begins to evict pods when less than 15% of the images' file system is free. */
export const NEARLY_FULL = 85;
export const FULL = 95;

/** Images are always full, and an overlay repeats the figures of the disk below it. */
const NOT_A_DISK = /^(?:overlay|composefs|\/dev\/(?:sr|loop)\d+|efivarfs|devtmpfs|none)$/;
const IN_MEMORY = /^(?:tmpfs|shm)$/;
const ROW = /^(\S+) +(?:[a-z]\S* +)?(\d+) +\d+ +(\d+) +(\d+)% +(\/.*)/;

/** Each device once, the fullest first. Those in memory are listed only if they are nearly full. */
export function readFileSystems(files: HostFiles): FileSystem[] | null {
  const tables = files.named(/^(?:sos_commands\/filesys\/df_[^/]*|df)$/);
  const blocks = files.lines(tables, /^Filesystem .*1K-blocks/);
  if (!blocks) return null;
  const inodes = new Map(
    matches(files.lines(tables, /^Filesystem .*Inodes/) ?? [], ROW).map((row) => [row.groups[4], row]),
  );
  const rows = matches(blocks, ROW).map(({ groups: [device = '', size, available, used, mount = ''], ...place }) => {
    const ofInodes = inodes.get(mount);
    const inodesUsedPercent = ofInodes ? Number(ofInodes.groups[3]) : null;
    const { source, line } = ofInodes && (inodesUsedPercent ?? 0) > Number(used) ? ofInodes : place;
    return {
      device,
      // sos runs in a container, which has the host's tree under this folder.
      mount: mount.replace(/^\/host(?:\/|$)/, '/'),
      sizeBytes: Number(size) * 1024,
      availableBytes: Number(available) * 1024,
      usedPercent: Number(used),
      inodesUsedPercent,
      source,
      line,
    };
  });
  const real = rows
    .filter((row) => !NOT_A_DISK.test(row.device) && (!IN_MEMORY.test(row.device) || fullnessOf(row) >= NEARLY_FULL))
    .sort((a, b) => Number(b.mount === '/var') - Number(a.mount === '/var') || a.mount.length - b.mount.length);
  const byDevice = Map.groupBy(real, ({ device, mount }) => (IN_MEMORY.test(device) ? mount : device));
  return [...byDevice.values()].flatMap((mounts) => mounts.slice(0, 1)).sort((a, b) => fullnessOf(b) - fullnessOf(a));
}

export function fullnessOf({ usedPercent, inodesUsedPercent }: FileSystem): number {
  return Math.max(usedPercent, inodesUsedPercent ?? 0);
}

/** Whether the kubelet, CRI-O or etcd keep their data on it. */
export function holdsNodeData({ mount }: FileSystem): boolean {
  return /^\/(?:sysroot|var(?:\/lib(?:\/(?:containers|kubelet|etcd))?|\/log)?)?$/.test(mount);
}

/** "is 98% full" */
export function describeFullness({ usedPercent, inodesUsedPercent }: FileSystem): string {
  return (inodesUsedPercent ?? 0) > usedPercent
    ? `has used ${inodesUsedPercent}% of its inodes`
    : `is ${usedPercent}% full`;
}
