import type { ObjectRef } from '../manifests/refs.ts';
import type { FieldPath } from '../text/json.ts';

/** An edge starts at the object whose field makes it, which is the one that depends on the other, or selects it. */
export type EdgeType = 'owned-by' | 'selects' | 'references' | 'runs-on' | 'manages' | 'admitted-by' | 'needs';

/** `absent` means that its kind was collected in full there, and it is not among them. */
export type Presence = 'present' | 'absent' | 'not-collected';

export const PRESENCE_LABELS = { absent: 'does not exist', 'not-collected': 'not collected' };

export interface Target {
  /** What it is to the object that names it, such as "Current config". */
  role: string;
  to: ObjectRef;
  /** Null if the edge is known, rather than stated. */
  field: FieldPath | null;
  /** Set if it may be absent without harm, or if only a field's name suggests the edge. */
  optional?: true;
  /** The keys that a Secret or ConfigMap must have. */
  keys?: string[];
  /** Set if an operator lists the whole kind, which says little about any one object. */
  wholesale?: true;
}

export interface Edge extends Target {
  type: EdgeType;
  from: ObjectRef;
}
