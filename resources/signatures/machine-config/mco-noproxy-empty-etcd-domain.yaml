id: mco-noproxy-empty-etcd-domain
name: The proxy's noProxy list has etcd entries without a domain
title: The noProxy list has etcd entries without a domain, so the cluster renders another config than the installer did
area: machine-config
severity: critical
role: cause
while: [machine-config-failing]
check: no-proxy-empty-etcd-domain
match:
  - in: [paste]
    literal:
      - ',etcd-1.,etcd-2.'
      - etcd-0.,etcd-1.
    pattern: '(?P<entries>etcd-0\.,etcd-1\.(?:,etcd-2\.)?)'
meaning: >-
  The Infrastructure object has an empty etcdDiscoveryDomain, and the network operator still built {{entries}} from
  it. The installer's list has no such entries. The list is part of every rendered config, so the cluster cannot
  reproduce the one that the masters booted with. It affects installations of 4.7 pre-releases behind a proxy.
remedies:
  - risk: high
    takesDown: nothing
    text: Install again with a build that has the fix, such as a 4.7 build from 24 January 2021 or later.
    preconditions:
      - text: the installation has never completed
        fact: install-unfinished
  - risk: do-not
    text: Edit the Proxy's status. The network operator writes it back.
references:
  - title: Bug 1901034
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1901034
  - title: Bug 1906321
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1906321
examples:
  match:
    - 'noProxy: .svc,etcd-0.,etcd-1.,etcd-2.,localhost'
  noMatch:
    - 'noProxy: .svc,etcd-0.example.com,etcd-1.example.com,localhost'
