import type { InventoryId } from '../../objects/inventory.ts';
import { BOOTSTRAP, INSTALLER } from '../../snapshot/log-origin.ts';
import type { Request } from '../finding.ts';
import type { Situation } from './situation.ts';

/** Commands that collect all there is. Which of them works depends on the situation, not on the failure. */
export const GENERAL_GATHER =
  /^(?:oc adm (?:must-gather$|inspect clusteroperators,)|openshift-install gather bootstrap)/;

const SECURELY = 'which may hold secrets and must be sent securely';

/** The template of what to ask for when nothing more particular is wanted. Empty if the snapshot is just that. */
export function generalRequests({ api, tool, isPlainKubernetes, logs }: Situation, held: InventoryId[]): Request[] {
  if (tool === 'mirror')
    return [
      { text: 'The whole output of the mirroring, its command line and its image set configuration', command: null },
    ];
  if (tool === 'assets')
    return logs.some(({ program }) => program === INSTALLER)
      ? []
      : [
          {
            text: `The file .openshift_install.log of the asset directory, ${SECURELY}, and install-config.yaml without its pull secret and passwords`,
            command: null,
          },
        ];
  if (tool === 'agent')
    return logs.some(({ source }) => source.includes('journal.export'))
      ? []
      : [
          {
            text: `The logs of the rendezvous host and of any host that fails, ${SECURELY}`,
            command: 'ssh core@{{node}} agent-gather -O > agent-gather.tar.xz',
          },
        ];
  if (tool === 'installer')
    return logs.some(({ node }) => node === BOOTSTRAP)
      ? []
      : [
          {
            text: `The logs of the bootstrap host and the masters, ${SECURELY}`,
            command: 'openshift-install gather bootstrap',
          },
        ];
  if (held.includes('pod-logs')) return [];
  if (api === 'down')
    return [
      {
        text: 'From each master, since the API does not answer: its containers and its journal',
        command: `ssh core@{{master}} 'sudo crictl ps -a; sudo journalctl -b -u kubelet -u crio --no-pager | tail -n 2000'`,
      },
    ];
  if (isPlainKubernetes)
    return [
      {
        text: 'The objects and logs of the cluster',
        command: 'kubectl cluster-info dump --all-namespaces --output-directory=dump',
      },
    ];
  return [
    { text: 'A must-gather', command: 'oc adm must-gather' },
    {
      text: 'If must-gather cannot start its pod, the same without one',
      command: 'oc adm inspect clusteroperators,clusterversion,nodes,machineconfigpools,csr',
    },
  ];
}
