import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { auditEvent, auditLog } from './audit.ts';
import { CHECKOUT } from './cli.ts';
import { tarOf, under, writeFolder, type Files } from './files.ts';
import { xz } from './packers.ts';
import { SAMPLE } from './sample.ts';
import { sosreport } from './sosreport.ts';
import { TICKET } from './ticket.ts';

export const PAGES = ['README.md', ...globSync('docs/**/*.md', { cwd: CHECKOUT })];

export const readPage = (page: string) => readFileSync(join(CHECKOUT, page), 'utf8');

/** The contents of a page's fenced blocks in that language. */
export const blocksOf = (page: string, language: string) =>
  [...readPage(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, block]) => block);

const PROPOSAL = `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: { name: 99-worker-motd, labels: { machineconfiguration.openshift.io/role: worker } }
spec:
  config:
    ignition: { version: 3.4.0 }
    storage: { files: [{ path: /etc/motd, mode: 420, contents: { source: 'data:,Welcome' } }] }
`;

/** The files that the manual's commands name. */
export function exampleFiles(): Files {
  const gather = tarOf(SAMPLE, '-z');
  return {
    'must-gather.tar.gz': gather,
    'next-gather.tar.gz': gather,
    'kubelet.log': 'I0312 14:20:00.000000    2211 kubelet.go:2461] "SyncLoop UPDATE" source="api"\n',
    'ticket.txt': TICKET,
    'sosreport-worker-1.tar.xz': xz(tarOf(writeFolder(sosreport('worker-1'), 'sosreport-worker-1'))),
    'audit.log': auditLog([
      auditEvent(20, 'deployer', 'delete configmaps shop/settings'),
      auditEvent(10, 'poller', 'list pods', { code: 429 }),
    ]),
    '99-worker-motd.yaml': PROPOSAL,
    'check-nodes.sh': '#!/bin/sh\ngrep server: "$KUBECONFIG"\n',
    'graph-data/blocked-edges/4.17.12-SlowBoot.yaml':
      'to: 4.17.12\nfrom: .*\nname: SlowBoot\nmessage: Nodes boot slowly.\n',
    ...under('team-signatures', { 'file-mode.yaml': blocksOf('docs/signatures.md', 'yaml')[0] }),
  };
}
