id: etcd-peers-unreachable
name: etcd members cannot reach each other
title: etcd members cannot reach each other
area: etcd
severity: critical
role: cause
kind: broad
tags: [etcd-failure]
while: [line-repeats, cluster-failing]
grace: 10m
inferred: it is inferred from failed connections, which also occur while a master reboots
explainedBy:
  - causes: [node-down, etcd-data-damaged, etcd-member-removed, outside-failure]
    when: began-no-later
  - causes: [etcd-data-damaged, etcd-member-removed]
    when: names-node
match:
  - logs: [etcd, etcd-member]
    literal:
      - ':2380: connect:'
      - ':2380: i/o timeout'
      - failed to publish local member to cluster through raft
meaning: A member is down, its address has changed, or port 2380 is closed between the masters.
harmless: While one master reboots.
remedies:
  - risk: do-not
    text: Reboot another master.
examples:
  match:
    - '{"msg":"prober detected unhealthy status","error":"dial tcp 192.0.2.11:2380: connect: no route to host"}'
