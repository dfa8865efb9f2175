import { OPERATOR_KINDS, type KubeObject } from '../manifests/refs.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { flagAt, listAt, textAt, type FieldPath } from '../text/json.ts';

export const MANAGEMENT_STATE = ['spec', 'managementState'];

export function isUnmanaged({ body }: KubeObject): boolean {
  return textAt(body, ...MANAGEMENT_STATE) === 'Unmanaged';
}

/** The configs of the operators that were told to leave their operands alone. */
export function unmanagedOperators(reader: SnapshotReader): KubeObject[] {
  return OPERATOR_KINDS.flatMap((kind) => reader.filteredObjects(kind, (text) => text.includes('Unmanaged'))).filter(
    isUnmanaged,
  );
}

/** What a ClusterVersion's overrides take out of its operator's hands. */
export function overriddenBy({ body }: KubeObject): { component: string; field: FieldPath }[] {
  return listAt(body, 'spec', 'overrides').flatMap((override, position) =>
    flagAt(override, 'unmanaged') === true
      ? { component: `${textAt(override, 'kind')} ${textAt(override, 'name')}`, field: ['spec', 'overrides', position] }
      : [],
  );
}
