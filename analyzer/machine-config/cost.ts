import type { DecodedConfig, Entry } from './entry.ts';

/** From the mildest to the gravest. An unknown cost could be anything short of one that is known to be the worst. */
const ACTIONS = ['none', 'reload', 'restart', 'drain', 'unknown', 'reboot', 'unreconcilable'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Cost {
  action: Action;
  /** A sentence. It quotes no contents, so it needs no masking. */
  reason: string;
}

export interface DisruptionContext {
  /** The release whose daemon applies the change; see `minorOf`. */
  minor: number | null;
  /** `status.nodeDisruptionPolicyStatus.clusterPolicies` of the MachineConfiguration, if the snapshot has it. */
  policies: unknown;
  /** A cluster of one node has nowhere to drain to. */
  singleNode: boolean;
  /** Set if the cluster builds the OS image of a pool that takes the change. */
  layering?: { pool: string; changesImage: boolean };
  /** Set if the snapshot shows no node that takes the change, by which layering could be told. */
  hidesLayering?: boolean;
  /** Whether the ConfigMap image-registry-override-drain exists. */
  overridesRegistryDrain?: boolean;
  /** The sections of Ignition whose changes the MachineConfiguration lets pass, such as `storage.disks`. */
  toleratedSections?: string[];
}

/** An entry that differs, and the config that the node moves to. */
export interface Step {
  entry: Entry;
  before?: Entry;
  after?: Entry;
  to: DecodedConfig;
}

export const VERSION_UNKNOWN: Cost = {
  action: 'unknown',
  reason: 'It depends on the OpenShift version, which is not known.',
};

export function gravest(actions: Action[]): Action {
  return ACTIONS.findLast((action) => actions.includes(action)) ?? 'none';
}
