id: node-disk-full
name: A disk is full
title: 'There is no space left for {{path ?? a write}}'
area: nodes
severity: critical
role: cause
tags: [node-fault, pod-cause, join-failure]
yieldsTo: [any]
match:
  - in: ['*']
    logs: [kubelet, crio, etcd, etcd-member, machine-config-daemon]
    literal: o space left on device
    pattern: '(?:(?P<path>/[^\s:"]+)"?: )?[Nn]o space left on device'
    unless: inotify
meaning: A write failed for lack of space or inodes, on the host's own disk or on a volume that is mounted there.
remedies:
  - risk: read-only
    text: See what is full. If it is a volume of a pod, expand its claim.
    command: ssh core@{{node}} 'df -h; df -i /var'
  - risk: do-not
    text: Delete files under /var/lib/etcd or /var/lib/containers by hand.
examples:
  match:
    - 'write /var/lib/containers/storage/tmp/1: no space left on device'
