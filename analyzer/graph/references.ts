import { isKind, KINDS, MCO, refTo, type Kind, type KubeObject } from '../manifests/refs.ts';
import { isEventKind, readEvent } from '../objects/events.ts';
import { KNOWN_KINDS, qualified } from '../objects/names.ts';
import { templateField } from '../objects/workload.ts';
import { fieldsAt, flagAt, isObject, listAt, textAt, valueAt, type FieldPath } from '../text/json.ts';
import type { Target } from './edge.ts';
import { ObjectIndex } from './object-index.ts';

/** `path` leads to a name, with `*` for each item of a list. A `namespace` beside the name counts. */
type Reference = [role: string, kind: Kind, path: string, namespace?: string];

const CLUSTER = '';
const SETTINGS = 'openshift-config';
const configMap = (path: string, namespace?: string): Reference => ['ConfigMap', KINDS.configMap, path, namespace];
const secret = (path: string, namespace?: string): Reference => ['Secret', KINDS.secret, path, namespace];
const storageClass = (path: string): Reference => ['Storage class', KINDS.storageClass, path, CLUSTER];
const webhookService: Reference[] = [['Service', KINDS.service, 'webhooks.*.clientConfig.service.name']];

const OF_POD_SPEC: Reference[] = [
  ['Claim', KINDS.claim, 'volumes.*.persistentVolumeClaim.claimName'],
  configMap('volumes.*.configMap.name'),
  configMap('volumes.*.projected.sources.*.configMap.name'),
  secret('volumes.*.secret.secretName'),
  secret('volumes.*.projected.sources.*.secret.name'),
  ...['initContainers', 'containers'].flatMap((list) => [
    configMap(`${list}.*.envFrom.*.configMapRef.name`),
    configMap(`${list}.*.env.*.valueFrom.configMapKeyRef.name`),
    secret(`${list}.*.envFrom.*.secretRef.name`),
    secret(`${list}.*.env.*.valueFrom.secretKeyRef.name`),
  ]),
  ['Pull secret', KINDS.secret, 'imagePullSecrets.*.name'],
  ['Service account', KINDS.serviceAccount, 'serviceAccountName'],
  ['Priority class', KINDS.priorityClass, 'priorityClassName', CLUSTER],
  ['Runtime class', KINDS.runtimeClass, 'runtimeClassName', CLUSTER],
];

/** The fields in which each kind names other objects. */
const REFERENCES = new Map<string, Reference[]>(
  Object.entries({
    Service: [['Endpoints', KINDS.endpoints, 'metadata.name']],
    Endpoints: [
      ['Service', KINDS.service, 'metadata.name'],
      ['Ready pod', KINDS.pod, 'subsets.*.addresses.*.targetRef.name'],
      ['Pod not ready', KINDS.pod, 'subsets.*.notReadyAddresses.*.targetRef.name'],
    ],
    PersistentVolumeClaim: [
      ['Volume', KINDS.volume, 'spec.volumeName', CLUSTER],
      storageClass('spec.storageClassName'),
    ],
    PersistentVolume: [['Claim', KINDS.claim, 'spec.claimRef.name'], storageClass('spec.storageClassName')],
    'VolumeAttachment.storage.k8s.io': [['Volume', KINDS.volume, 'spec.source.persistentVolumeName', CLUSTER]],
    'StatefulSet.apps': [storageClass('spec.volumeClaimTemplates.*.spec.storageClassName')],
    'Route.route.openshift.io': [
      ['Service', KINDS.service, 'spec.to.name'],
      ['Service', KINDS.service, 'spec.alternateBackends.*.name'],
      secret('spec.tls.externalCertificate.name'),
    ],
    'Ingress.networking.k8s.io': [
      ['Service', KINDS.service, 'spec.defaultBackend.service.name'],
      ['Service', KINDS.service, 'spec.rules.*.http.paths.*.backend.service.name'],
      secret('spec.tls.*.secretName'),
    ],
    'ValidatingWebhookConfiguration.admissionregistration.k8s.io': webhookService,
    'MutatingWebhookConfiguration.admissionregistration.k8s.io': webhookService,
    'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io': [
      ['Policy', KINDS.admissionPolicy, 'spec.policyName', CLUSTER],
    ],
    'APIService.apiregistration.k8s.io': [['Service', KINDS.service, 'spec.service.name']],
    'CustomResourceDefinition.apiextensions.k8s.io': [
      ['Service', KINDS.service, 'spec.conversion.webhook.clientConfig.service.name'],
    ],
    'ConsolePlugin.console.openshift.io': [['Service', KINDS.service, 'spec.backend.service.name']],
    'Subscription.operators.coreos.com': [
      ['Installed', KINDS.csv, 'status.installedCSV'],
      ['Install plan', KINDS.installPlan, 'status.installPlanRef.name'],
    ],
    'MachineConfigPool.machineconfiguration.openshift.io': [
      ['Current config', KINDS.config, 'status.configuration.name', CLUSTER],
      ['Target config', KINDS.config, 'spec.configuration.name', CLUSTER],
    ],
    'Machine.machine.openshift.io': [
      secret('spec.providerSpec.value.credentialsSecret.name'),
      secret('spec.providerSpec.value.userDataSecret.name'),
    ],
    'IngressController.operator.openshift.io': [
      secret('spec.defaultCertificate.name', 'openshift-ingress'),
      configMap('spec.clientTLS.clientCA.name', SETTINGS),
      configMap('spec.httpErrorCodePages.name', SETTINGS),
    ],
    'Config.imageregistry.operator.openshift.io': [
      ['Claim', KINDS.claim, 'spec.storage.pvc.claim', 'openshift-image-registry'],
      secret('spec.routes.*.secretName', 'openshift-image-registry'),
    ],
    'Console.operator.openshift.io': [
      configMap('spec.customization.customLogoFile.name', SETTINGS),
      secret('spec.route.secret.name', SETTINGS),
    ],
    'DNS.operator.openshift.io': [
      configMap('spec.upstreamResolvers.transportConfig.tls.caBundle.name', SETTINGS),
      configMap('spec.servers.*.forwardPlugin.transportConfig.tls.caBundle.name', SETTINGS),
    ],
    'OAuth.config.openshift.io': [
      ...['fileData', 'bindPassword', 'clientSecret', 'tlsClientCert', 'tlsClientKey'].map((key) =>
        secret(`spec.identityProviders.*.*.${key}.name`, SETTINGS),
      ),
      configMap('spec.identityProviders.*.*.ca.name', SETTINGS),
      secret('spec.templates.*.name', SETTINGS),
    ],
    'APIServer.config.openshift.io': [
      secret('spec.servingCerts.namedCertificates.*.servingCertificate.name', SETTINGS),
      configMap('spec.clientCA.name', SETTINGS),
    ],
    'Ingress.config.openshift.io': [secret('spec.componentRoutes.*.servingCertKeyPairSecret.name', SETTINGS)],
    'Proxy.config.openshift.io': [configMap('spec.trustedCA.name', SETTINGS)],
    'Image.config.openshift.io': [configMap('spec.additionalTrustedCA.name', SETTINGS)],
    'Infrastructure.config.openshift.io': [configMap('spec.cloudConfig.name', SETTINGS)],
  }),
);

/** How custom kinds usually call a field that names an object. */
const BY_CONVENTION: [key: RegExp, role: string, kind: Kind, namespace?: string][] = [
  [/secret(?:Name|(?:Key)?Ref)?$/i, 'Secret', KINDS.secret],
  [/configMap(?:Name|(?:Key)?Ref)?$/i, 'ConfigMap', KINDS.configMap],
  [/claimName$/i, 'Claim', KINDS.claim],
  [/storageClass(?:Name)?$/i, 'Storage class', KINDS.storageClass, CLUSTER],
];
const OBJECT_NAME = /^[a-z0-9][a-z0-9.-]{0,252}$/;
const DEEPEST = 8;

/** The objects that an object names in its own fields, apart from its owners and its node. */
export function referencesOf(object: KubeObject, index: ObjectIndex): Target[] {
  const { ref, body } = object;
  if (isEventKind(ref))
    return [{ role: 'About', to: readEvent(object).about, field: null }].filter(({ to }) => to.name);
  const template = templateField(ref);
  const listed = REFERENCES.get(qualified(ref.kind, ref));
  const stated = [
    ...(template ? OF_POD_SPEC.flatMap((reference) => follow(object, reference, [...template, 'spec'])) : []),
    ...(listed ?? []).flatMap((reference) => follow(object, reference, [])),
  ];
  if (isKind(ref, KINDS.node)) return configsOfNode(object);
  if (template) return [...stated, ...networksOf(object, template)];
  if (isKind(ref, KINDS.subscription)) {
    const catalog = refTo(KINDS.catalogSource, textAt(body, 'spec', 'source'), textAt(body, 'spec', 'sourceNamespace'));
    return [...stated, ...(catalog.name ? [{ role: 'Catalog', to: catalog, field: ['spec', 'source'] }] : [])];
  }
  return listed || isKind(ref, KINDS.csv) ? stated : byConvention(body.spec, ['spec'], ref.namespace, index);
}

function follow({ ref, body }: KubeObject, [role, kind, path, namespace]: Reference, start: FieldPath): Target[] {
  return fieldsAt(body, start, path).flatMap((field): Target[] => {
    const [name, holder] = [textAt(body, ...field), valueAt(body, ...field.slice(0, -1))];
    if (!name) return [];
    const keys = [textAt(holder, 'key'), ...listAt(holder, 'items').map((item) => textAt(item, 'key'))].filter(Boolean);
    return [
      {
        role,
        to: refTo(kind, name, namespace ?? (textAt(holder, 'namespace') || ref.namespace)),
        field,
        ...(flagAt(holder, 'optional') || role === 'Pull secret' ? { optional: true } : {}),
        ...(keys.length > 0 ? { keys } : {}),
      },
    ];
  });
}

function configsOfNode({ body }: KubeObject): Target[] {
  return (['Current', 'Desired'] as const).flatMap((which) => {
    const field = ['metadata', 'annotations', `${MCO}/${which.toLowerCase()}Config`];
    const name = textAt(body, ...field);
    return name ? [{ role: `${which} config`, to: refTo(KINDS.config, name), field }] : [];
  });
}

/** Multus takes `name`, `namespace/name@interface`, or a list in JSON. */
function networksOf({ ref, body }: KubeObject, template: FieldPath): Target[] {
  const field = [...template, 'metadata', 'annotations', 'k8s.v1.cni.cncf.io/networks'];
  const text = textAt(body, ...field);
  const networks = text.includes('{')
    ? (text.match(/\{[^{}]*\}/g) ?? []).map((item) =>
        ['name', 'namespace'].map((key) => new RegExp(`"${key}": *"([^"]*)"`).exec(item)?.[1]),
      )
    : text.split(',').map((item) => item.trim().replace(/@.*/, '').split('/').reverse());
  return networks.flatMap(([name, namespace]) =>
    name ? [{ role: 'Network', to: refTo(KINDS.networkAttachment, name, namespace || ref.namespace), field }] : [],
  );
}

function byConvention(value: unknown, path: FieldPath, namespace: string, index: ObjectIndex): Target[] {
  if (typeof value !== 'object' || value === null || path.length > DEEPEST) return [];
  return Object.entries(value).flatMap(([key, child]: [string, unknown]): Target[] => {
    const here = [...path, Array.isArray(value) ? Number(key) : key];
    const [name, field] = isObject(child) ? [textAt(child, 'name'), [...here, 'name']] : [textAt(child), here];
    const [stated, itsNamespace] = [textAt(child, 'kind'), textAt(child, 'namespace') || namespace];
    const held = stated ? [...index.kinds(), ...KNOWN_KINDS].find(({ kind }) => kind === stated) : undefined;
    const [, role, kind, scope] = BY_CONVENTION.find(([pattern]) => pattern.test(key)) ?? [];
    if (typeof child === 'boolean' || !OBJECT_NAME.test(name)) return byConvention(child, here, namespace, index);
    if (role && kind) return [{ role, to: refTo(kind, name, scope ?? itsNamespace), field, optional: true }];
    if (!held) return byConvention(child, here, namespace, index);
    const isClusterWide = 'namespaced' in held && !held.namespaced;
    return [{ role: stated, to: refTo(held, name, isClusterWide ? '' : itsNamespace), field, optional: true }];
  });
}
