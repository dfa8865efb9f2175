id: ceph-slow-operations
name: Operations in Ceph are slow or blocked
title: Operations in Ceph are slow or blocked
area: storage
severity: warning
role: cause
kind: broad
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-data-unavailable, ceph-full, ceph-osd-down, node-disk-failing, node-down]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal:
      - slow ops, oldest one blocked for
      - Slow OSD heartbeats on
      - experiencing slow operations in BlueStore
      - report slow metadata IOs
  - in: [alert]
    literal: CephOSDSlowOps
meaning: >-
  If it is always the same OSD, suspect its disk or its CPU limit. If it is many, suspect the network between the
  nodes, its MTU, or the storage beneath virtual disks.
remedies:
  - risk: read-only
    text: See what Ceph names.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail
  - risk: read-only
    text: Compare the latencies of the OSDs.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd perf
  - risk: do-not
    text: Restart several OSDs together.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN 14 slow ops, oldest one blocked for 63 sec, osd.2 has slow ops
