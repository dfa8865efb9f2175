id: ceph-disk-of-another-cluster
name: A disk still belongs to an earlier Ceph cluster
title: A disk still belongs to an earlier Ceph cluster
area: storage
severity: warning
role: cause
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
match:
  - in: [pod]
    logs: [provision]
    literal: belonging to a different ceph cluster
    unless: wiping
meaning: >-
  Rook does not overwrite an OSD of another cluster, so it makes none on this disk. The disk was not erased after an
  earlier installation.
remedies:
  - risk: high
    takesDown: nothing
    text: Erase the disk completely, as newer Ceph keeps labels at several offsets. All that was on it is lost.
    preconditions:
      - text: its serial number is that of the intended disk, and the earlier cluster and its data are given up
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'skipping osd.0: "0a1b" belonging to a different ceph cluster "9f8e"'
