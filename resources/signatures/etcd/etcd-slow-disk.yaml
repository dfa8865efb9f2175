id: etcd-slow-disk
name: etcd is slow, most likely because of its disk
title: etcd on {{nodes ?? a member}} is slow, most likely because of its disk
area: etcd
severity: critical
role: cause
tags: [etcd-failure]
while: [line-repeats]
check: etcd-slow
match:
  - logs: [etcd, etcd-member]
    literal:
      - slow fdatasync
      - 'wal: sync duration of'
  - logs: [etcd, etcd-member]
    literal:
      - leader is overloaded likely from slow disk
      - server is likely overloaded
      - failed to send out heartbeat on time
    unless: 'exceeded(?:-duration":"| the \w+ timeout for )[\d.]+(?:ms|µs)'
  - logs: [etcd, etcd-member]
    literal: apply request took too long
    pattern: '"took":"[\d.m]*\ds"'
  - logs: [etcd, etcd-member]
    literal: took too long (
    pattern: 'took too long \([\d.m]*\ds\)'
    near: 'etcd|range request|to execute'
  - in: [alert]
    literal:
      - etcdHighFsyncDurations
      - etcdHighCommitDurations
meaning: >-
  etcd waits for the disk at every write, which should take under 10 ms. Delays of seconds cause elections, API
  timeouts and restarts of the controllers. A starved CPU looks the same.
harmless: Scattered delays of a few hundred milliseconds.
remedies:
  - risk: low
    takesDown: nothing
    text: Take other load off the masters' storage.
  - risk: high
    takesDown: masters
    text: Move the masters to faster disks, one at a time.
    preconditions:
      - text: there is a fresh etcd backup
  - risk: do-not
    text: Benchmark the disks or defragment all members at once while etcd struggles.
references:
  - title: Runbook etcdHighFsyncDurations
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdHighFsyncDurations.md
examples:
  match:
    - '{"msg":"apply request took too long","took":"3.9s"}'
    - 'etcdserver: read-only range request took too long (1.2s) to execute'
    - '{"level":"warn","msg":"slow fdatasync","took":"2.5s","expected-duration":"1s"}'
  noMatch:
    - '{"level":"warn","msg":"apply request took too long","took":"212.5ms","expected-duration":"100ms"}'
