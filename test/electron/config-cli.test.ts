import { expect, test } from 'vitest';
import { commandLine } from '../support/cli.ts';
import { file, renderedName, TestCluster, toYaml } from '../support/cluster.ts';
import { fragment, installMismatch, PROXY_PASSWORD } from '../support/config-fixtures.ts';
import { tempFolder, writeFile, writeFolder } from '../support/files.ts';

const { run, json } = commandLine();
const { files, names, askedFile } = installMismatch();
const [asked, rendered] = [writeFile('currentconfig', askedFile), names[2]];
run(['import', writeFolder(files), '--case', 'proxy']);
const inCase = (...args: string[]) => run([...args, '--case', 'proxy']).stdout;

test('diff prints keys, cost and lines, as text, JSON and a patch', () => {
  const text = inCase('diff', asked, rendered);
  expect(text).toMatch(/Drains and reboots[^]*\* NO_PROXY: added etcd-0\.\n[^]*\+NO_PROXY=/);
  const result = json('diff', asked, rendered, '--case', 'proxy', '--json');
  expect(result).toMatchObject({
    schema: 1,
    changes: [
      { kind: 'file', name: '/etc/mco/proxy.env', change: 'modified', source: null, terms: [{ after: 'etcd-0.' }, {}] },
    ],
    disruption: { action: 'reboot' },
  });
  const patch = inCase('diff', asked, rendered, '--patch');
  expect(patch).toMatch(/^--- a\/etc\/mco\/proxy\.env\n/);
  expect(text + JSON.stringify(result) + patch).not.toContain(PROXY_PASSWORD);
  expect(inCase('diff', asked, rendered, '--show-secrets')).toContain(PROXY_PASSWORD);
});

test('diff takes three configs, another case, and a node’s real file', () => {
  const served = 'machine_config_ondisk/master-0/mcs-machine-config-content.json';
  expect(inCase('diff', asked, served, rendered)).toContain('A A B  /etc/mco/proxy.env');
  run(['import', writeFolder(new TestCluster().asGather()), '--case', '04200001']);
  expect(inCase('diff', `${renderedName('master', 'old')}@04200001`, `${rendered}@1`)).toMatch(
    /added +\/etc\/mco\/proxy\.env/,
  );
  expect(inCase('diff', rendered, writeFile('copy', 'server own\n'), '--file', '/etc/chrony.conf')).toMatch(
    /differs from[^]*\+server own/,
  );
});

test('config shows the mismatch, the pools and a trial', () => {
  expect(inCase('config', 'mismatch')).toMatch(
    /master-2 ask for[^]*Different builds[^]*\? A B {2}\/etc\/mco\/proxy\.env[^]*oc debug node\/master-0/,
  );
  expect(inCase('config', 'pools', 'master')).toContain(`${names[0]}  missing, on 3 nodes`);
  expect(inCase('config', 'pools', 'master')).toContain(`${names[0]}, which its daemon cannot find`);
  const proposal = writeFile(
    'new.yaml',
    toYaml(fragment('99-new', 'worker', { files: [file('/etc/chrony.conf', 'server own\n')] })),
  );
  expect(inCase('config', 'try', proposal)).toMatch(/^warning 99-new[^]*master, 3 nodes: not affected[^]*\+server own/);
});

test('config browses, searches and saves', () => {
  expect(inCase('config', 'show', rendered)).toMatch(/\/etc\/chrony\.conf +from 00-master/);
  expect(inCase('config', 'show', rendered, '/etc/chrony.conf')).toBe('server ntp1.example.com\n');
  expect(inCase('config', 'search', 'PROXY.EXAMPLE')).toContain('/etc/mco/proxy.env:1:HTTP_PROXY=http://ops:<masked>@');
  expect(inCase('config', 'save', rendered, '-o', tempFolder())).toMatch(/^Saved 2 files.*masked in 1/);
});

test('diff reads yes and no as Kubernetes does, and names Butane', () => {
  const unit = (word: string) =>
    writeFile(
      'unit.yaml',
      toYaml(fragment('99-a', 'worker', { units: [{ name: 'a.service', enabled: 'WORD' }] })).replace('WORD', word),
    );
  expect(run(['diff', unit('yes'), unit('no')]).stdout).toContain('* enabled true → false');
  expect(run(['diff', unit('yes'), unit('true')]).stdout).toContain('No differences');
  const butane = writeFile('a.bu', 'variant: openshift\nversion: 4.16.0\nmetadata:\n  name: 99-a\n');
  expect(run(['diff', butane, butane])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/a\.bu: It is a Butane.* butane /),
  });
});

test('names what is wrong with its arguments', () => {
  expect(run(['diff', asked, 'absent.yaml'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent.yaml: there is no such file'),
  });
  expect(run(['diff', asked, names[0], '--case', 'proxy'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not in this snapshot'),
  });
  expect(run(['config', 'try', '--case', 'proxy']).status).toBe(2);
  expect(run(['config', 'pools']).status).toBe(2);
});
