const nodes = (prefix: string, status: string) =>
  [
    '$ oc get nodes',
    'NAME            STATUS     ROLES    AGE   VERSION',
    ...['master-0', 'master-1', 'master-2'].map((name) => `${prefix}-${name}  Ready      master   40d   v1.29.9`),
    `${prefix}-worker-0  ${status.padEnd(8)}   worker   40d   v1.29.9`,
  ].join('\n');

/** A broken cluster, and then a healthy one that someone compares it with. */
export const TICKET = `One of our workers has been down since Monday. We use http://ops:hunter2@proxy.example.com.

${nodes('alpha', 'NotReady')}
$ oc get co
NAME         VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
monitoring   4.16.20   True        False         True       2d      waiting for DaemonSetRollout of openshift-monitoring/node-exporter: got 1 unavailable nodes

Our other cluster is fine:

${nodes('bravo', 'Ready')}
`;
