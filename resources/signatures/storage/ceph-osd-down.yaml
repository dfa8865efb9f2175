id: ceph-osd-down
name: An OSD of Ceph is down
title: An OSD of Ceph is down
area: storage
severity: warning
role: cause
kind: broad
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
explainedBy:
  - causes: [node-down, node-disk-failing]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal: ' osds down'
    pattern: '\b[1-9]\d* osds down'
  - in: [alert]
    literal:
      - CephOSDDiskNotResponding
      - CephOSDDiskUnavailable
      - CephOSDFlapping
      - CephOSDDown
meaning: >-
  Its node is down or drained, its pod cannot start, or its disk has failed. Data stays available while enough other
  copies are up.
harmless: While one storage node reboots.
remedies:
  - risk: read-only
    text: Find the OSD and its node.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd tree down; oc -n openshift-storage get pods -l app=rook-ceph-osd -o wide
  - risk: do-not
    text: >-
      Drain or reboot another storage node, or purge or wipe an OSD, before all placement groups are active and clean.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN 1 osds down
