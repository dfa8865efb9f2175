/** Fragments to add or replace, as files on this computer, and the names of fragments to leave out. */
export interface Proposal {
  paths: string[];
  without: string[];
}

/** Where a config is. A plain text names a MachineConfig of the snapshot at hand. */
export type ConfigAddress =
  | string
  /** `label` says which case and snapshot, for people. */
  | { in: 'snapshot'; snapshotId: string; name: string; label: string }
  | { in: 'snapshot-file'; source: string }
  | { in: 'file'; path: string }
  /** A pool's fragments merged afresh, with a proposal applied. */
  | { in: 'merge'; pool: string; proposal: Proposal };

export interface AddressPair {
  from: ConfigAddress;
  to: ConfigAddress;
}

export const NO_PROPOSAL: Proposal = { paths: [], without: [] };

export function isEmptyProposal({ paths, without }: Proposal): boolean {
  return paths.length + without.length === 0;
}

export function describeAddress(address: ConfigAddress): string {
  if (typeof address === 'string') return address;
  switch (address.in) {
    case 'snapshot':
      return `${address.label}: ${address.name}`;
    case 'snapshot-file':
      return address.source.replace(/^.*machine_config_ondisk\//, '');
    case 'file':
      return address.path.replace(/^.*[/\\]/, '');
    case 'merge':
      return `${address.pool}, ${isEmptyProposal(address.proposal) ? 'as it is' : 'as proposed'}`;
  }
}
