id: ceph-redundancy-degraded
name: Some data in Ceph has fewer copies than it should
title: Some data in Ceph has fewer copies than it should
area: storage
severity: warning
role: symptom
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-osd-down, node-down, ceph-full, ceph-disks-skipped]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal: Degraded data redundancy
  - in: [alert]
    literal: CephDataRecoveryTakingTooLong
meaning: The data is available, and Ceph restores the copies once it has an OSD for them in each failure domain.
harmless: While the count falls after a node or disk has come back.
remedies:
  - risk: read-only
    text: See whether recovery goes on.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status
  - risk: do-not
    text: Drain or reboot another storage node until it has finished.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'Degraded data redundancy: 120/360 objects degraded (33.333%), 40 pgs degraded'
