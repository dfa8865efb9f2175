id: ceph-filesystem-down
name: CephFS has no working metadata server
title: CephFS has no working metadata server
area: storage
severity: critical
role: cause
kind: broad
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-full, ceph-data-unavailable, ceph-osd-down, ceph-mds-overloaded, pod-out-of-memory]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal:
      - filesystem is offline
      - filesystem is degraded
      - mds daemon damaged
      - filesystem has a failed mds daemon
meaning: >-
  Shared volumes hang until a metadata server is active. It is being killed for memory, cannot be scheduled, waits for
  the OSDs, or has found its journal damaged.
remedies:
  - risk: read-only
    text: Look at the servers.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config fs status; oc -n openshift-storage get pods -l app=rook-ceph-mds -o wide
  - risk: do-not
    text: Reset the journal or the file system, or keep deleting a server that is replaying. Metadata can be lost.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_ERR 1 filesystem is offline
