id: node-disk-full
name: A disk is full
title: A disk is full
area: nodes
severity: critical
role: cause
tags: [node-fault, pod-cause, join-failure]
yieldsTo: [any]
match:
  - in: ['*']
    logs: [kubelet, crio, etcd, etcd-member, machine-config-daemon]
    literal: o space left on device
    unless: 'inotify'
meaning: >-
  A write failed for lack of space or inodes. The path in the error tells whether it is the node's own disk or a pod's
  volume.
remedies:
  - risk: read-only
    text: See what is full.
    command: ssh core@{{node}} 'df -h; df -i /var'
  - risk: do-not
    text: Delete files under /var/lib/etcd or /var/lib/containers by hand.
examples:
  match:
    - 'write /var/lib/containers/storage/tmp/1: no space left on device'
