id: ceph-monitor-down
name: A monitor of Ceph is out of the quorum
title: A monitor of Ceph is out of the quorum
area: storage
severity: warning
role: cause
kind: broad
clearedBy: HEALTH_OK
explainedBy:
  - causes: [node-down, ceph-clock-skew, ceph-monitor-disk-low]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal: mons down, quorum
  - in: [alert]
    literal: CephMonQuorumAtRisk
meaning: >-
  Its node is down or drained, or its pod cannot start. Of three monitors, the loss of a second stops all storage.
harmless: While one storage node reboots.
remedies:
  - risk: read-only
    text: Find the monitor and its node.
    command: oc -n openshift-storage get pods -l app=rook-ceph-mon -o wide
  - risk: do-not
    text: Drain another monitor's node, or delete a monitor's data or claim.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN 1/3 mons down, quorum a,b
