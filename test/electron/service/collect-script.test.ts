import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { isReadOnly } from '#analyzer/summary/collect/read-only.ts';
import { collectScript } from '#analyzer/summary/collect/script.ts';
import { fillCommand } from '#analyzer/text/template.ts';
import { resourcePath } from '#electron/service/resource-path.ts';
import { SignatureFiles } from '#electron/service/signature-files.ts';
import { listOf, logLine, TestCluster, toYaml } from '../../support/cluster.ts';
import { tempFolder, writeFolder } from '../../support/files.ts';
import { openLibrary } from '../../support/library.ts';
import { SAMPLE } from '../../support/sample.ts';

/** Runs a script against an oc that answers from files, and notes its calls. */
function run(script: string, { id = '', env = {} } = {}) {
  const cluster = new TestCluster({ id });
  const answers = writeFolder({
    'collect.sh': script,
    'state.yaml': toYaml(
      listOf(cluster.objects.filter(({ kind }) => /^(?:Cluster|Node|MachineConfigPool)/.test(kind))),
    ),
    'pod.log': logLine(1, 'all is well'),
    oc: `#!/bin/sh
here=$(dirname "$0"); echo "$*" >>"$here/calls"
case "$*" in
  *clusterID*) printf '${id}' ;;
  get*) cat "$here/state.yaml" ;;
  'adm inspect'*) logs=inspect.local.1/namespaces/shop/pods/db-0/db/db/logs; mkdir -p $logs; cp "$here/pod.log" $logs/current.log; date -u '+2025-03-12 14:30:00 +0000 UTC' >inspect.local.1/timestamp ;;
  *) exit 3 ;;
esac
`,
    calls: '',
  });
  chmodSync(join(answers, 'oc'), 0o755);
  const cwd = tempFolder();
  const { status, stderr } = spawnSync('bash', [join(answers, 'collect.sh')], {
    cwd,
    env: { ...process.env, ...env, PATH: answers + delimiter + process.env.PATH },
    encoding: 'utf8',
  });
  const archive = readdirSync(cwd).find((name) => name.endsWith('.tar.gz'));
  return {
    status,
    stderr,
    archive: archive && join(cwd, archive),
    calls: readFileSync(join(answers, 'calls'), 'utf8'),
  };
}

test.skipIf(process.platform === 'win32')(
  'its archive is imported as one snapshot, and it refuses another cluster',
  async () => {
    const { api, importOne } = openLibrary();
    const { id, cluster } = await importOne(SAMPLE);
    const script = await api.collectScript(id);
    const { status, archive } = run(script, { id: cluster.version.clusterId });
    expect(status).toBe(0);
    const later = await importOne(archive);
    expect([later.cluster.nodes.length, later.problems, later.held]).toEqual([
      6,
      [],
      expect.arrayContaining(['operators', 'pod-logs']),
    ]);
    expect(run(script, { id: 'another' })).toMatchObject({
      status: 1,
      archive: undefined,
      stderr: expect.stringContaining('Nothing was collected'),
    });
  },
);

test.skipIf(process.platform === 'win32')(
  'it runs only what reads, goes on after a failure, and takes a blank from a variable',
  () => {
    const requests = [
      { text: 'A log\noc delete ns shop', command: 'oc adm node-logs <node> -u crio' },
      { text: 'Trouble', command: 'oc get pods\noc delete pod db-0' },
      { text: 'A photo of the console', command: null },
      { text: 'Pods', command: 'oc get pods' },
    ];
    const script = collectScript({ requests, caseNumber: '1\noc delete node a', clusterId: '' });
    expect(script).toMatch(/# - Trouble\n# +oc get pods\n# +oc delete pod db-0\n# - A photo/);
    const { calls, status, stderr } = run(script, { env: { COLLECT_NODE: 'worker-1' } });
    expect([status, calls.trim().split('\n').slice(1)]).toEqual([0, ['adm node-logs worker-1 -u crio', 'get pods']]);
    expect(stderr).toContain('Step 02 is incomplete');
    expect(run(script, { env: { COLLECT_NODE: 'a; oc delete node a' } }).calls).not.toMatch(/node-logs|delete/);
  },
);

test('all that the built-in signatures ask for is known to be read-only, but for what needs a person', async () => {
  const signatures = await new SignatureFiles(resourcePath('signatures')).load();
  const commands = signatures.flatMap(({ collect }) => collect.flatMap(({ command }) => command ?? []));
  const refused = commands.filter((command) => !isReadOnly(fillCommand(command, {}).replace(/<\w+>/g, 'name')));
  expect([...new Set(refused)].sort()).toEqual(['oc debug node/{{node}}', 'openshift-install gather bootstrap']);
});

test.each([
  'oc delete pod a',
  'oc get pods; rm -rf x',
  'oc get pods > /etc/passwd',
  'oc get "$(reboot)"',
  'oc get pods `reboot`',
  'oc get pods & reboot',
  'oc logs -f a',
  'oc adm drain a',
  'oc adm must-gather --image=example.com/other',
  'oc adm must-gather -- rm -rf /',
  'oc debug node/a -- chroot /host systemctl restart crio',
  'oc -n a exec b -- etcdctl member remove 1',
  "ssh core@a 'cat x; sudo reboot'",
  'ssh -oProxyCommand=x a ls',
  'ssh core@a sudo journalctl --vacuum-time=1s',
  'ssh core@a',
  'ip route del default',
  'sed -i s/a/b/ x',
])('"%s" is not', (command) => {
  expect(isReadOnly(command)).toBe(false);
});
