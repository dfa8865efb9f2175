import { KINDS, OPERATOR_KINDS } from '../../manifests/refs.ts';
import { flagAt, listAt, textAt } from '../../text/json.ts';
import type { Context } from '../context.ts';
import { fieldEvidence, type Sign } from '../sign.ts';
import { valuesOfRef } from '../statements/statement.ts';

export function overridesSet({ reader }: Context): Sign[] {
  return reader.objects(KINDS.clusterVersion).flatMap((version) =>
    listAt(version.body, 'spec', 'overrides').flatMap((override, index) => {
      if (flagAt(override, 'unmanaged') !== true) return [];
      const component = `${textAt(override, 'kind')} ${textAt(override, 'name')}`;
      const evidence = [fieldEvidence(version, ['spec', 'overrides', index], `${component} is unmanaged`)];
      return [{ values: { component }, evidence, since: null }];
    }),
  );
}

export function operatorUnmanaged({ reader }: Context): Sign[] {
  return OPERATOR_KINDS.flatMap((kind) => reader.siftedObjects(kind, (text) => text.includes('Unmanaged')))
    .filter(({ body }) => textAt(body, 'spec', 'managementState') === 'Unmanaged')
    .map((config) => ({
      values: valuesOfRef(config.ref),
      evidence: [fieldEvidence(config, ['spec', 'managementState'], 'managementState: Unmanaged')],
      since: null,
    }));
}
