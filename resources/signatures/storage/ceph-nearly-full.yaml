id: ceph-nearly-full
name: Ceph is nearly full
title: Ceph is nearly full
area: storage
severity: warning
role: cause
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-full]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal:
      - nearfull osd(s)
      - backfillfull osd(s)
      - Low space hindering backfill
  - in: [alert]
    literal:
      - CephClusterNearFull
      - CephClusterCriticallyFull
      - CephOSDNearFull
      - CephOSDCriticallyFull
meaning: >-
  Writes stop when the fullest OSD reaches the full ratio, which in ODF is 85%. Before that, Ceph stops moving data to
  it, so it cannot heal after a failure.
remedies:
  - risk: read-only
    text: See how full each OSD and pool is.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd df tree; oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config df
  - risk: low
    text: >-
      Add capacity now, or delete what is not needed. Block volumes give space back only when it is reclaimed or
      trimmed.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN 2 nearfull osd(s)
    - CephOSDCriticallyFull is firing
