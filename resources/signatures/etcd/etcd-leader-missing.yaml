id: etcd-leader-missing
name: An etcd member has no leader, or too few members answer
title: An etcd member has no leader, or too few members answer
area: etcd
severity: critical
role: cause
kind: broad
tags: [etcd-failure]
explainedBy:
  - causes: [node-down, etcd-slow-disk, etcd-member-unhealthy, etcd-data-damaged]
    when: began-no-later
match:
  - in: [alert]
    literal:
      - etcdNoLeader
      - etcdInsufficientMembers
meaning: >-
  Without a majority and a leader etcd takes no writes. Masters are down or cut off from each other, or their disks
  are too slow to hold an election.
remedies:
  - risk: read-only
    text: Ask the members themselves, on a master that is up.
    command: ssh core@{{master}} 'sudo crictl exec $(sudo crictl ps -q --name etcdctl) etcdctl endpoint status -w table'
  - risk: do-not
    text: Reboot a master that still works, or restore a backup while a majority can be brought back.
references:
  - title: Runbook etcdNoLeader
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdNoLeader.md
examples:
  match:
    - etcdNoLeader is firing
