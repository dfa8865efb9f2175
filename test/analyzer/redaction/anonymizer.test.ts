import { expect, test } from 'vitest';
import { Anonymizer } from '#analyzer/redaction/anonymizer.ts';

function anonymize(...texts: string[]) {
  const anonymizer = new Anonymizer({
    nodes: [
      { name: 'ocp-x7k2p-master-1', role: 'master' },
      { name: 'ocp-x7k2p-master-10', role: 'master' },
      { name: 'ip-10-0-1-7.ec2.internal', role: 'worker' },
    ],
    domains: ['prod.acmebank.com'],
    clusterNames: ['ocp-x7k2p'],
    customer: 'Müller Globex Ford Corporation',
    words: ['Project (Falcon)', 'zed', 'Initech', ''],
  });
  texts.forEach((text) => anonymizer.learn(text));
  return { text: texts.map((text) => anonymizer.apply(text)).join('\n'), replacements: anonymizer.replacements };
}

test.each([
  ['ocp-x7k2p-master-10 after ocp-x7k2p-master-1', 'master-b after master-a'],
  ['pod/etcd-ip-10-0-1-7.ec2.internal on ip-10-0-1-7', 'pod/etcd-worker-a on worker-a'],
  ['machine ocp-x7k2p-worker-abcde', 'machine infra-1-worker-abcde'],
  ['https://api-int.prod.acmebank.com:6443/x', 'https://api-int.cluster-1.example:6443/x'],
  ['ocp-x7k2p-master-1.prod.acmebank.com.yaml', 'master-a.cluster-1.example.yaml'],
  ['namespace acmebank-pay', 'namespace name-1-pay'],
  ['proxy.other.co.uk, git.OTHER.co.uk.', 'proxy.domain-1.example, host-1.domain-1.example.'],
  ['*.hidden.de,.hidden.de', '*.domain-1.example,.domain-1.example'],
  ['see https://nexus.build/x; nexus.build is down', 'see https://domain-1.example/x; domain-1.example is down'],
  ['db07.hidden.org is db07', 'host-1.domain-1.example is host-1'],
  ['Mar 12 10:00:00 rack4 kubelet[1]: rack4 is up', 'Mar 12 10:00:00 host-1 kubelet[1]: host-1 is up'],
  [
    '10.1.2.3:53->10.1.2.9, 10.1.2.0/24, 10.9.9.9, 10.1.2.3.',
    '198.18.1.1:53->198.18.1.2, 198.18.1.0/24, 198.18.2.1, 198.18.1.1.',
  ],
  ['ip-10-5-5-5 has 10.5.5.5', 'ip-198-18-1-1 has 198.18.1.1'],
  ['[fd00:1::5]:6443 and FD00:1::5', '[2001:db8::1]:6443 and 2001:db8::1'],
  ['52:54:00:AB:cd:01 or 52-54-00-ab-cd-01', '02:00:00:00:00:01 or 02:00:00:00:00:01'],
  ['cluster faf5ca13-bbd4-42f4-956c-5e62afe7be1f', 'cluster 00000000-0000-4000-8000-000000000001'],
  ['ask jo.doe+x@acmebank.com', 'ask person-1@mail.example'],
  ['ssh core@ocp-x7k2p-master-1', 'ssh core@master-a'],
  ['ssh core@ip-10-0-1-7.ec2.internal', 'ssh core@worker-a'],
  ['ssh-ed25519 AAAAC3NzaC1lZDI1 jo@laptop', 'ssh-ed25519 ssh-key-1'],
  ['project (falcon) of INITECHprod by Zed, analyzed', 'name-1 of name-2prod by name-3, analyzed'],
  ['u=http%3A%2F%2Fa.hidden.org%2F%2010.1.1.1', 'u=http%3A%2F%2Fhost-1.domain-1.example%2F%20198.18.1.1'],
  ['globex-pay, myGLOBEXdb, mueller01 and fordprod', 'name-1-pay, myname-1db, name-201 and name-3prod'],
  ['ldap.hidden.co.id, nexus.hidden.rs', 'ldap.domain-1.example, host-1.domain-2.example'],
  ['sso.hidden.global and ad01.hidden.forest', 'host-1.domain-1.example and host-2.domain-2.example'],
  ['CN=svc-ocp,OU=Users,DC=hidden,DC=com has Users', 'CN=name-1,OU=name-2,DC=name-3,DC=com has Users'],
  ['subject=C = US, O = Hidden Ltd, CN = a.hidden.org', 'subject=C = US, O = name-1, CN = host-1.domain-1.example'],
  [
    'quay.io/hidden/app:1 and r.hidden.org:5000/team/app:1',
    'quay.io/name-1/app:1 and host-1.domain-1.example:5000/name-2/app:1',
  ],
  ['[opsadm7@jump01 ~]$ ls /home/opsadm7 # jump01', '[user-1@host-1 ~]$ ls /home/user-1 # host-1'],
  ['me@svc:~$ curl a.b.svc', 'user-1@host-1:~$ curl a.b.svc'],
  ['HIDDEN\\opsadm7 on nas01:/export, s3://hidden-logs', 'name-1\\user-1 on host-1:/export, s3://bucket-1'],
  ['account 123456789012, iqn.2020-01.org.hidden:a', 'account resource-1, iqn.2020-01.name-1'],
  ['failed\\nhidden.org', 'failed\\ndomain-1.example'],
  ['a\\.hidden.org 50%hidden.org', 'a\\.domain-1.example 50%domain-1.example'],
  [`data:;base64,${btoa('server ntp1.hidden.org iburst')}`, 'data:;base64,encoded-1'],
])('%s becomes %s', (text, expected) => {
  expect(anonymize(text).text).toBe(expected);
});

test.each([
  'quay.io/openshift-release-dev/ocp-release and registry.redhat.io',
  'machineconfiguration.openshift.io/state, build.openshift.io.v1, node-role.kubernetes.io/master',
  'daemon.go:1136] /etc/kubernetes/kubelet.conf crio.service getty@tty1.service setup.sh status.conditions',
  'image-registry.openshift-image-registry.svc:5000 and kubernetes.default.svc.cluster.local',
  '4.18.0-240.22.1.el8_3.x86_64, v1.20.0+7d0a2b2, 4.20.0-0.nightly-2025-08-19-180353, 4.6.0-0.ci-2020-08-26, 4.18.0-0.ci.test-2024-10-24',
  'cri-o://1.20.2-6.rhaos4.7.gitf1d5201.el8 at 10:46:38.027834 on 127.0.0.1, ::1 and 0.0.0.0',
  'we can afford a corporation',
  'O=system:nodes, CN=system:node:a, OU=openshift, CN=kube-apiserver-lb-signer, uid=0',
  'spec.template.spec.host, net.ipv4.ip_forward, items.metadata.name, network-online.target, [core@localhost ~]$',
  'input.txt:470 and node.yaml:513',
])('%s stays', (text) => {
  expect(anonymize(text)).toEqual({ text, replacements: [] });
});

test('every replacement is listed with what it stands for', () => {
  expect(anonymize('10.1.2.3 and 10.1.2.3', 'on ocp-x7k2p-master-1').replacements).toEqual([
    { kind: 'address', original: '10.1.2.3', standIn: '198.18.1.1' },
    { kind: 'host', original: 'ocp-x7k2p-master-1', standIn: 'master-a' },
  ]);
});
