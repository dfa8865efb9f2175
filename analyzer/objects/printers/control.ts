import { textAt } from '../../text/json.ts';
import { SECOND } from '../../text/time.ts';
import { NONE, type Fields } from '../fields.ts';
import { formatAge } from '../tables/age.ts';
import { AGE, column, CREATED_AT, wide, type Printer, type PrinterColumn, type Printers } from './printer.ts';

/** Settings, access rules and the API's own machinery. */

function subjects(title: string, kind: string): PrinterColumn {
  return column(title, (binding) =>
    binding
      .list('subjects')
      .filter((subject) => textAt(subject, 'kind') === kind)
      .map((subject) =>
        kind === 'ServiceAccount'
          ? `${textAt(subject, 'namespace')}/${textAt(subject, 'name')}`
          : textAt(subject, 'name'),
      )
      .join(', '),
  );
}

const BINDING: Printer = {
  columns: [
    column('ROLE', (binding) => `${binding.text('roleRef.kind')}/${binding.text('roleRef.name')}`),
    AGE,
    ...wide(subjects('USERS', 'User'), subjects('GROUPS', 'Group'), subjects('SERVICEACCOUNTS', 'ServiceAccount')),
  ],
};
const WEBHOOKS: Printer = { columns: [column('WEBHOOKS', (fields) => fields.size('webhooks')), AGE] };

function signingState(request: Fields): string {
  const types = request.each('status.conditions', 'type');
  const decision = ['Denied', 'Approved'].find((type) => types.includes(type)) ?? 'Pending';
  const sequel = [types.includes('Failed') && 'Failed', request.has('status.certificate') && 'Issued'];
  return [decision, ...sequel].filter(Boolean).join(',');
}

function quotaUse(title: string, ofLimits: boolean): PrinterColumn {
  return column(title, (quota) =>
    Object.entries(quota.map('status.hard'))
      .filter(([resource]) => resource.startsWith('limits.') === ofLimits)
      .map(([resource, hard]) => `${resource}: ${textAt(quota.map('status.used'), resource) || 0}/${textAt(hard)}`)
      .join(', '),
  );
}

function apiAvailability(service: Fields): string {
  const read = (field: string): string => textAt(service.condition('Available'), field);
  return read('status') === 'False' && read('reason') ? `False (${read('reason')})` : read('status') || 'Unknown';
}

export const CONTROL_PRINTERS: Printers = {
  Namespace: { columns: [column('STATUS', 'status.phase'), AGE] },
  'Project.project.openshift.io': {
    columns: [
      column('DISPLAY NAME', ({ body }) => textAt(body, 'metadata', 'annotations', 'openshift.io/display-name')),
      column('STATUS', 'status.phase'),
    ],
  },
  'RuntimeClass.node.k8s.io': { columns: [column('HANDLER', 'handler'), AGE] },
  ConfigMap: { columns: [column('DATA', (fields) => fields.size('data', 'binaryData')), AGE] },
  Secret: { columns: [column('TYPE', 'type', 'Opaque'), column('DATA', (fields) => fields.size('data')), AGE] },
  ServiceAccount: { columns: [column('SECRETS', (fields) => fields.size('secrets')), AGE] },
  ResourceQuota: { columns: [AGE, quotaUse('REQUEST', false), quotaUse('LIMIT', true)] },
  LimitRange: { columns: [CREATED_AT] },
  'Role.rbac.authorization.k8s.io': { columns: [CREATED_AT] },
  'ClusterRole.rbac.authorization.k8s.io': { columns: [CREATED_AT] },
  'RoleBinding.rbac.authorization.k8s.io': BINDING,
  'ClusterRoleBinding.rbac.authorization.k8s.io': BINDING,
  'CustomResourceDefinition.apiextensions.k8s.io': { columns: [CREATED_AT] },
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'Lease.coordination.k8s.io': { columns: [column('HOLDER', 'spec.holderIdentity'), AGE] },
  'PriorityClass.scheduling.k8s.io': {
    columns: [column('VALUE', 'value', '0'), column('GLOBAL-DEFAULT', 'globalDefault', 'false'), AGE],
  },
  'APIService.apiregistration.k8s.io': {
    columns: [
      column('SERVICE', (fields) =>
        fields.has('spec.service')
          ? `${fields.text('spec.service.namespace')}/${fields.text('spec.service.name')}`
          : fields.or('', 'Local'),
      ),
      column('AVAILABLE', apiAvailability),
      AGE,
    ],
  },
  'CertificateSigningRequest.certificates.k8s.io': {
    columns: [
      AGE,
      column('SIGNERNAME', 'spec.signerName', NONE),
      column('REQUESTOR', 'spec.username'),
      column('REQUESTEDDURATION', (request) => {
        const seconds = Number(request.text('spec.expirationSeconds'));
        return request.or(seconds > 0 ? formatAge(seconds * SECOND) : '');
      }),
      column('CONDITION', signingState),
    ],
  },
  'FlowSchema.flowcontrol.apiserver.k8s.io': {
    columns: [
      column('PRIORITYLEVEL', 'spec.priorityLevelConfiguration.name'),
      column('MATCHINGPRECEDENCE', 'spec.matchingPrecedence'),
      column('DISTINGUISHERMETHOD', 'spec.distinguisherMethod.type', NONE),
      AGE,
      column('MISSINGPL', (schema) => textAt(schema.condition('Dangling'), 'status') || '?'),
    ],
  },
  'ImageStream.image.openshift.io': {
    columns: [
      column(
        'IMAGE REPOSITORY',
        (stream) => stream.text('status.publicDockerImageRepository') || stream.text('status.dockerImageRepository'),
      ),
      column('TAGS', (stream) => stream.each('status.tags', 'tag').join(',')),
      column('UPDATED', (stream) => stream.time('status.tags.0.items.0.created', '')),
    ],
  },
};
