id: ceph-daemon-crashed
name: A daemon of Ceph has crashed recently
title: A daemon of Ceph has crashed recently
area: storage
severity: warning
role: cause
kind: broad
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-osd-down, ceph-monitor-down, ceph-filesystem-down]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal:
      - daemons have recently crashed
      - mgr modules have recently crashed
meaning: Ceph warns for two weeks after a crash, also when the daemon runs again.
remedies:
  - risk: read-only
    text: List the crashes, and see whether they repeat.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config crash ls-new
  - risk: low
    text: Once they are saved and understood, archive them, which clears the warning.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config crash archive-all
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN 1 daemons have recently crashed
