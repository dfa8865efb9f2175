import { isKind, KINDS, refTo, type Kind, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { textAt } from '../text/json.ts';
import { isEventKind, subjectOf } from './events.ts';
import { Fields } from './fields.ts';
import { qualified } from './names.ts';
import { follow, parseJsonPath } from './tables/jsonpath.ts';

type Reference = [role: string, kind: Kind, paths: string[], scope?: 'cluster'];

const core = (kind: string): Kind => ({ group: '', kind });
const CONTAINER = ".spec['initContainers','containers'][*]";
const STORAGE_CLASS: Reference = [
  'Storage class',
  { group: 'storage.k8s.io', kind: 'StorageClass' },
  ['.spec.storageClassName'],
  'cluster',
];

/** The fields in which each kind names other objects. */
const REFERENCES = new Map<string, Reference[]>(
  Object.entries({
    Pod: [
      ['Node', KINDS.node, ['.spec.nodeName'], 'cluster'],
      ['Claim', core('PersistentVolumeClaim'), ['.spec.volumes[*].persistentVolumeClaim.claimName']],
      [
        'Config map',
        core('ConfigMap'),
        ['.spec.volumes..configMap.name', `${CONTAINER}..configMapRef.name`, `${CONTAINER}..configMapKeyRef.name`],
      ],
      [
        'Secret',
        KINDS.secret,
        [
          ".spec.volumes..secret['secretName','name']",
          `${CONTAINER}..secretRef.name`,
          `${CONTAINER}..secretKeyRef.name`,
        ],
      ],
      ['Service account', core('ServiceAccount'), ['.spec.serviceAccountName']],
    ],
    Service: [['Endpoints', KINDS.endpoints, ['.metadata.name']]],
    Endpoints: [
      ['Service', core('Service'), ['.metadata.name']],
      ['Ready pod', KINDS.pod, ['.subsets[*].addresses[?(@.targetRef.kind=="Pod")].targetRef.name']],
      ['Pod not ready', KINDS.pod, ['.subsets[*].notReadyAddresses[?(@.targetRef.kind=="Pod")].targetRef.name']],
    ],
    PersistentVolumeClaim: [['Volume', core('PersistentVolume'), ['.spec.volumeName'], 'cluster'], STORAGE_CLASS],
    PersistentVolume: [STORAGE_CLASS],
    'VolumeAttachment.storage.k8s.io': [
      ['Volume', core('PersistentVolume'), ['.spec.source.persistentVolumeName'], 'cluster'],
      ['Node', KINDS.node, ['.spec.nodeName'], 'cluster'],
    ],
    'Route.route.openshift.io': [['Service', core('Service'), ['.spec.to.name', '.spec.alternateBackends[*].name']]],
    'Ingress.networking.k8s.io': [['Service', core('Service'), ['.spec..service.name']]],
    'Machine.machine.openshift.io': [['Node', KINDS.node, ['.status.nodeRef.name'], 'cluster']],
    'Subscription.operators.coreos.com': [
      ['Installed', KINDS.csv, ['.status.installedCSV']],
      ['Install plan', KINDS.installPlan, ['.status.installPlanRef.name']],
    ],
  }),
);

/** The objects that an object names in its own fields, apart from its owners. */
export function referencesOf(object: KubeObject): { role: string; ref: ObjectRef }[] {
  const { ref, body } = object;
  if (isEventKind(ref)) return [{ role: 'About', ref: subjectOf(new Fields(object, null)) }].filter(isNamed);
  const references = (REFERENCES.get(qualified(ref.kind, ref)) ?? []).flatMap(([role, kind, paths, scope]) => {
    const names = new Set(paths.flatMap((path) => follow(parseJsonPath(path), body).map((name) => textAt(name))));
    return [...names].map((name) => ({ role, ref: refTo(kind, name, scope ? '' : ref.namespace) }));
  });
  if (isKind(ref, core('PersistentVolume'))) {
    const claim = (field: string): string => textAt(body, 'spec', 'claimRef', field);
    references.unshift({ role: 'Claim', ref: refTo(core('PersistentVolumeClaim'), claim('name'), claim('namespace')) });
  }
  return references.filter(isNamed);
}

function isNamed({ ref }: { ref: ObjectRef }): boolean {
  return ref.name !== '';
}
