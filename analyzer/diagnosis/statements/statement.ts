import type { ObjectRef } from '../../manifests/refs.ts';
import type { InventoryId } from '../../objects/inventory.ts';
import type { FieldPath } from '../../text/json.ts';
import type { Severity } from '../finding.ts';

/** Where a rule may look, and what a snapshot must hold for that. */
export const INVENTORY_OF_PLACE = {
  'node-update': 'nodes',
  node: 'nodes',
  pool: 'pools',
  'controller-config': 'controller-config',
  operator: 'operators',
  'cluster-version': 'version',
  'upgrade-gate': 'version',
  pod: 'pods',
  event: 'events',
  resource: 'pods',
  alert: 'alerts',
} as const satisfies Record<string, InventoryId>;

export type Place = keyof typeof INVENTORY_OF_PLACE;
export const PLACES = Object.keys(INVENTORY_OF_PLACE) as Place[];

/** What an unhealthy object says is wrong with it now. Healthy conditions keep old text, so they are never read. */
export interface Statement {
  place: Place;
  /** An alert is no object, and has a line instead. */
  owner: { source: string; ref: ObjectRef | null; line?: number };
  /** What it is about, if not its owner. */
  about?: ObjectRef;
  field: FieldPath;
  text: string;
  since: number | null;
  /** Names the owner for titles, and `state` is its word for the condition. */
  values: Record<string, string>;
  /** Nothing that it shows is graver than this. */
  ceiling?: Severity;
  /** For an event: what was reported of the same object afterwards. */
  sequel?: string[];
  /** Set if it is no finding by itself when no signature knows it. */
  isLeftToWalk?: true;
}

/** For titles and commands: `object` reads like "machine worker-a", and `kind` and `name` suit `oc get`. */
export function valuesOfRef({ kind, name, namespace }: ObjectRef): Record<string, string> {
  return {
    kind: kind.toLowerCase(),
    name,
    // A pasted event may come without its object.
    ...(name ? { object: `${kind} ${name}` } : {}),
    ...(namespace ? { namespace } : {}),
    ...(kind === 'Pod' ? { pod: name } : kind === 'Node' ? { node: name } : {}),
  };
}
