id: ceph-full
name: Ceph is full and refuses writes
title: Ceph is full and refuses writes
area: storage
severity: critical
role: cause
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
match:
  - in: [resource]
    logs: [ceph]
    literal:
      - ' full osd(s)'
      - ' pool(s) full'
    pattern: '\d+ (?:full osd\(s\)|pool\(s\) full)'
  - in: [alert]
    literal:
      - CephClusterReadOnly
      - CephPoolFull
meaning: >-
  Once one OSD reaches the full ratio, or a pool its quota, writes to its pools stop, and so do most deletions.
  Volumes hang instead of failing.
remedies:
  - risk: read-only
    text: See how full each OSD and pool is.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd df tree; oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config df
  - risk: low
    text: Add capacity, with disks of the same size in every failure domain.
  - risk: high
    takesDown: nothing
    text: >-
      To delete data first, raise the full ratio by a point or two, delete volumes and saved copies of volumes that
      are not needed, and set it back.
    preconditions:
      - text: the storage vendor's support agrees, and the applications that write most are stopped
  - risk: do-not
    text: Remove an OSD, or delete files on its disk. The others would have to take its data.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_ERR 1 full osd(s); 12 pool(s) full
  noMatch:
    - 1 nearfull osd(s)
