import { listAt, textAt, textsAt } from '../../text/json.ts';
import { unique } from '../../text/words.ts';
import { NONE, type Fields } from '../fields.ts';
import { AGE, column, firstThree, labelsColumn, selectorColumn, wide, type Printers } from './printer.ts';

function balancerAddresses(fields: Fields): string[] {
  const entries = fields.list('status.loadBalancer.ingress');
  return unique(entries.map((entry) => textAt(entry, 'ip') || textAt(entry, 'hostname'))).sort();
}

function externalAddress(service: Fields): string {
  const type = service.text('spec.type');
  if (type === 'ExternalName') return service.text('spec.externalName');
  const addresses = [...balancerAddresses(service), ...service.each('spec.externalIPs')];
  return service.or(addresses.join(','), type === 'LoadBalancer' ? '<pending>' : NONE);
}

function servicePorts(service: Fields): string {
  const ports = service.list('spec.ports').map((port) => {
    const numbers = [textAt(port, 'port'), textAt(port, 'nodePort')].filter(Boolean);
    return `${numbers.join(':')}/${textAt(port, 'protocol') || 'TCP'}`;
  });
  return service.or(ports.join(','));
}

function readyEndpoints(endpoints: Fields): string[] {
  return endpoints.list('subsets').flatMap((subset) => {
    const hosts = listAt(subset, 'addresses').map((address) => textAt(address, 'ip'));
    const ports = listAt(subset, 'ports').map((port) => textAt(port, 'port'));
    if (ports.length === 0) return hosts;
    return ports.flatMap((port) => hosts.map((host) => `${host.includes(':') ? `[${host}]` : host}:${port}`));
  });
}

/** The host, or why no router serves it. */
function routeHost(route: Fields): string {
  const verdicts = admissions(route);
  const isRefused = verdicts.length > 0 && verdicts.every((verdict) => textAt(verdict, 'status') === 'False');
  return (isRefused && textAt(verdicts[0], 'reason')) || route.text('spec.host');
}

function admissions(route: Fields): unknown[] {
  return route
    .list('status.ingress')
    .flatMap((ingress) => listAt(ingress, 'conditions'))
    .filter((condition) => textAt(condition, 'type') === 'Admitted');
}

function routeServices(route: Fields): string {
  const backends = [route.map('spec.to'), ...route.list('spec.alternateBackends')];
  const weightOf = (backend: unknown): number => Number(textAt(backend, 'weight') || 100);
  const total = backends.reduce<number>((sum, backend) => sum + weightOf(backend), 0) || 1;
  const share = (backend: unknown): string =>
    backends.length > 1 ? `(${Math.floor((weightOf(backend) * 100) / total)}%)` : '';
  return backends.map((backend) => textAt(backend, 'name') + share(backend)).join(',');
}

export const NETWORK_PRINTERS: Printers = {
  Service: {
    columns: [
      column('TYPE', 'spec.type', 'ClusterIP'),
      column('CLUSTER-IP', 'spec.clusterIP', NONE),
      column('EXTERNAL-IP', externalAddress),
      column('PORT(S)', servicePorts),
      AGE,
      ...wide(labelsColumn('SELECTOR', 'spec.selector')),
    ],
  },
  Endpoints: {
    columns: [
      column('ENDPOINTS', (fields) => (fields.has('subsets') ? firstThree(readyEndpoints(fields)) : fields.or(''))),
      AGE,
    ],
  },
  'EndpointSlice.discovery.k8s.io': {
    columns: [
      column('ADDRESSTYPE', 'addressType'),
      column('PORTS', (slice) => slice.or(firstThree(slice.each('ports', 'port')), '<unset>')),
      column('ENDPOINTS', (slice) =>
        slice.or(firstThree(slice.list('endpoints').flatMap((endpoint) => textsAt(endpoint, 'addresses'))), '<unset>'),
      ),
      AGE,
    ],
  },
  'IngressClass.networking.k8s.io': {
    columns: [
      column('CONTROLLER', 'spec.controller'),
      column('PARAMETERS', (fields) => {
        const [kind, group, name] = ['kind', 'apiGroup', 'name'].map((key) => fields.text(`spec.parameters.${key}`));
        return fields.or(kind ? `${kind}${group && `.${group}`}/${name}` : '');
      }),
      AGE,
    ],
  },
  'Ingress.networking.k8s.io': {
    columns: [
      column('CLASS', 'spec.ingressClassName', NONE),
      column('HOSTS', (ingress) => ingress.or(firstThree(ingress.each('spec.rules', 'host').filter(Boolean)), '*')),
      column('ADDRESS', (ingress) => balancerAddresses(ingress).join(',')),
      column('PORTS', (ingress) => ingress.or(ingress.list('spec.tls').length > 0 ? '80, 443' : '', '80')),
      AGE,
    ],
  },
  'NetworkPolicy.networking.k8s.io': { columns: [selectorColumn('POD-SELECTOR', 'spec.podSelector'), AGE] },
  'Route.route.openshift.io': {
    columns: [
      column('HOST/PORT', routeHost),
      column('PATH', 'spec.path'),
      column('SERVICES', routeServices),
      column('PORT', 'spec.port.targetPort', '<all>'),
      column('TERMINATION', (route) =>
        [route.text('spec.tls.termination'), route.text('spec.tls.insecureEdgeTerminationPolicy')]
          .filter(Boolean)
          .join('/'),
      ),
      column('WILDCARD', 'spec.wildcardPolicy'),
    ],
  },
};
