id: ceph-data-inconsistent
name: Ceph has found copies that differ, or objects that are missing
title: Ceph has found copies that differ, or objects that are missing
area: storage
severity: critical
role: cause
clearedBy: HEALTH_OK
match:
  - in: [resource]
    logs: [ceph]
    literal: Possible data damage
  - in: [resource]
    logs: [ceph]
    literal:
      - ' scrub errors'
      - ' objects unfound'
    pattern: '[1-9]\d* (?:scrub errors|objects unfound)'
  - in: [alert]
    literal: CephPGRepairTakingTooLong
meaning: A disk returned bad data, or the only OSD with the newest copy is down.
remedies:
  - risk: read-only
    text: See what Ceph names.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail
  - risk: high
    takesDown: nothing
    text: Check the disks of those OSDs for read errors, then repair one inconsistent placement group at a time.
    preconditions:
      - text: list-inconsistent-obj shows which copy is bad, and a sound one remains
  - risk: do-not
    text: Mark unfound objects as lost while an OSD that may hold them can still be brought back.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'HEALTH_ERR 2 scrub errors; Possible data damage: 1 pg inconsistent'
