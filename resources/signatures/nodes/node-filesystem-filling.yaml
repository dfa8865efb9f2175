id: node-filesystem-filling
name: A node's file system is running out of space or inodes
title: A node's file system is running out of space or inodes
area: nodes
severity: warning
role: cause
tags: [node-fault]
match:
  - in: [alert]
    literal:
      - NodeFilesystemAlmostOutOf
      - NodeFilesystemSpaceFillingUp
      - NodeFilesystemFilesFillingUp
meaning: >-
  Images, logs and the scratch space of pods share the disk. Near its end the kubelet evicts pods, and on a master
  etcd stops.
remedies:
  - risk: read-only
    text: See what is full.
    command: ssh core@{{node}} 'df -h; df -i /var'
  - risk: do-not
    text: Delete files under /var/lib/etcd or /var/lib/containers by hand.
references:
  - title: Runbook NodeFilesystemSpaceFillingUp
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemSpaceFillingUp.md
examples:
  match:
    - NodeFilesystemAlmostOutOf is firing
