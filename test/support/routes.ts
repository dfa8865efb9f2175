import { App } from './application.ts';
import type { TestCluster } from './cluster.ts';
import { addObject } from './workloads.ts';

export const HAPROXY = 'ingress_controllers/default/router-default-abc-0/haproxy.config';

/** A Route that works, with all that its trace looks at. */
export function servedRoute(cluster: TestCluster) {
  const routers = new App(cluster, 'openshift-ingress/router-default');
  routers.pods[0].metadata.labels['ingresscontroller.operator.openshift.io/deployment-ingresscontroller'] = 'default';
  const controller = addObject(
    cluster,
    'operator.openshift.io/v1 IngressController',
    'openshift-ingress-operator/default',
    { spec: {} },
  );
  const app = new App(cluster, 'shop/web');
  const [service, route] = [app.service(), app.route()];
  const admission = { type: 'Admitted', status: 'True' };
  route.status = { ingress: [{ routerName: 'default', conditions: [admission] }] };
  const endpoints = addObject(cluster, 'v1 Endpoints', 'shop/web');
  cluster.logs['namespaces/shop/networking.k8s.io/networkpolicies.yaml'] = 'items: []\n';

  function setReady(count: number) {
    const addresses = Array.from({ length: count }, (_, at) => ({ ip: `10.128.0.${at}` }));
    const servers = addresses.map(({ ip }) => `  server pod:web-abc:web:http:${ip}:8080 ${ip}:8080 weight 1\n`);
    endpoints.subsets = [{ addresses }];
    cluster.logs[HAPROXY] =
      `backend openshift_default\nbackend be_http:shop:web\n${servers.join('')}backend be_http:shop:web2\n  server pod:a:web:http:1:2 1:2 weight 1\n`;
  }
  setReady(2);
  return { cluster, routers, controller, app, service, route, admission, setReady };
}
