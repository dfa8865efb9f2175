id: ceph-data-unavailable
name: Some data in Ceph cannot be read or written
title: Some data in Ceph cannot be read or written
area: storage
severity: critical
role: cause
kind: broad
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-osd-down, ceph-too-few-osds, ceph-full, ceph-disks-skipped, ceph-disk-of-another-cluster, node-down]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal: Reduced data availability
meaning: >-
  Placement groups are inactive, because too few of their OSDs are up or can reach each other. Volumes that touch them
  hang. In a new cluster there are no OSDs yet, or too few failure domains.
remedies:
  - risk: read-only
    text: See what Ceph names.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail
  - risk: read-only
    text: See which OSDs are up.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd tree
  - risk: do-not
    text: Lower min_size, mark an OSD lost, or create placement groups anew. Each can lose data for good.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'HEALTH_WARN Reduced data availability: 32 pgs inactive'
