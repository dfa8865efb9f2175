id: ceph-monitor-disk-low
name: A monitor of Ceph is short of disk space
title: A monitor of Ceph is short of disk space
area: storage
severity: warning
role: cause
clearedBy: HEALTH_OK
match:
  - in: [resource]
    logs: [ceph]
    literal: low on available space
    pattern: 'mons? \S+ (?:is|are) (?:very )?low on available space'
meaning: >-
  The file system with the monitor's data, often the node's own /var, has less than 30% free. At 5% the monitor stops.
remedies:
  - risk: read-only
    text: Find the monitor's node, and see what fills its disk.
    command: oc -n openshift-storage get pods -l app=rook-ceph-mon -o wide
  - risk: do-not
    text: Delete files in the monitor's store.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN mon a is low on available space
