id: ceph-disks-skipped
name: Rook finds no disk that it may use on a node
title: Rook finds no disk that it may use on a node
area: storage
severity: warning
role: cause
kind: broad
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-disk-of-another-cluster]
    when: began-no-later
match:
  - in: [pod]
    literal: no devices matched the storage settings
  - in: [pod]
    literal: skipping device
    pattern: 'cephosd: skipping device .* because it'
  - in: [resource]
    logs: [ceph]
    literal: osd_pool_default_size
    pattern: OSD count 0 < osd_pool_default_size
meaning: Rook takes only empty disks that match its settings, and skips any with a file system, partitions or LVM on it.
harmless: On a node that is not meant to hold data, or whose OSDs already exist.
remedies:
  - risk: read-only
    text: Find the prepare pods, whose logs give the reason for each disk.
    command: oc -n openshift-storage get pods -l app=rook-ceph-osd-prepare -o wide
  - risk: do-not
    text: Erase a disk before its serial number shows that it is the intended one.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - skipping OSD configuration as no devices matched the storage settings for this node "worker-1"
