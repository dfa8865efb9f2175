import { textAt } from '../../text/json.ts';
import type { Fields } from '../fields.ts';
import { AGE, column, wide, type PrinterColumn, type Printers } from './printer.ts';

const ACCESS_MODES = { ReadWriteOnce: 'RWO', ReadOnlyMany: 'ROX', ReadWriteMany: 'RWX', ReadWriteOncePod: 'RWOP' };

const PHASE = column('STATUS', (fields) =>
  fields.has('metadata.deletionTimestamp') ? 'Terminating' : fields.text('status.phase'),
);
const STORAGE_CLASS = column(
  'STORAGECLASS',
  (fields) => annotation(fields, 'volume.beta.kubernetes.io/storage-class') || fields.text('spec.storageClassName'),
);
const ATTRIBUTES_CLASS = column('VOLUMEATTRIBUTESCLASS', 'spec.volumeAttributesClassName', '<unset>');
const VOLUME_MODE = wide(column('VOLUMEMODE', 'spec.volumeMode', '<unset>'));

function annotation({ body }: Fields, key: string): string {
  return textAt(body, 'metadata', 'annotations', key);
}

function accessModes(path: string): PrinterColumn {
  return column('ACCESS MODES', (fields) =>
    Object.entries(ACCESS_MODES)
      .flatMap(([mode, short]) => (fields.each(path).includes(mode) ? [short] : []))
      .join(','),
  );
}

export const STORAGE_PRINTERS: Printers = {
  PersistentVolumeClaim: {
    columns: [
      PHASE,
      column('VOLUME', 'spec.volumeName'),
      column('CAPACITY', 'status.capacity.storage'),
      accessModes('status.accessModes'),
      STORAGE_CLASS,
      ATTRIBUTES_CLASS,
      AGE,
      ...VOLUME_MODE,
    ],
  },
  PersistentVolume: {
    columns: [
      column('CAPACITY', 'spec.capacity.storage'),
      accessModes('spec.accessModes'),
      column('RECLAIM POLICY', 'spec.persistentVolumeReclaimPolicy'),
      PHASE,
      column('CLAIM', (volume) =>
        [volume.text('spec.claimRef.namespace'), volume.text('spec.claimRef.name')].filter(Boolean).join('/'),
      ),
      STORAGE_CLASS,
      ATTRIBUTES_CLASS,
      column('REASON', 'status.reason'),
      AGE,
      ...VOLUME_MODE,
    ],
  },
  'StorageClass.storage.k8s.io': {
    columns: [
      column('NAME', (fields) => {
        const isDefault = annotation(fields, 'storageclass.kubernetes.io/is-default-class') === 'true';
        return fields.object.ref.name + (isDefault ? ' (default)' : '');
      }),
      column('PROVISIONER', 'provisioner'),
      column('RECLAIMPOLICY', 'reclaimPolicy', 'Delete'),
      column('VOLUMEBINDINGMODE', 'volumeBindingMode', 'Immediate'),
      column('ALLOWVOLUMEEXPANSION', 'allowVolumeExpansion', 'false'),
      AGE,
    ],
  },
  'VolumeAttachment.storage.k8s.io': {
    columns: [
      column('ATTACHER', 'spec.attacher'),
      column('PV', 'spec.source.persistentVolumeName'),
      column('NODE', 'spec.nodeName'),
      column('ATTACHED', 'status.attached', 'false'),
      AGE,
    ],
  },
  'CSINode.storage.k8s.io': { columns: [column('DRIVERS', (fields) => fields.size('spec.drivers')), AGE] },
  'CSIDriver.storage.k8s.io': {
    columns: [
      column('ATTACHREQUIRED', 'spec.attachRequired', 'true'),
      column('PODINFOONMOUNT', 'spec.podInfoOnMount', 'false'),
      column('STORAGECAPACITY', 'spec.storageCapacity', 'false'),
      column('TOKENREQUESTS', (fields) =>
        fields.or(fields.each('spec.tokenRequests', 'audience').join(','), '<unset>'),
      ),
      column('REQUIRESREPUBLISH', 'spec.requiresRepublish', 'false'),
      column('MODES', (fields) => fields.or(fields.each('spec.volumeLifecycleModes').join(','))),
      AGE,
    ],
  },
};
