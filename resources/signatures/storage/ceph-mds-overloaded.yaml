id: ceph-mds-overloaded
name: The metadata server of CephFS cannot keep up
title: The metadata server of CephFS cannot keep up
area: storage
severity: warning
role: cause
clearedBy: HEALTH_OK
match:
  - in: [resource]
    logs: [ceph]
    literal:
      - MDSs report oversized cache
      - MDSs behind on trimming
      - failing to respond to cache pressure
      - failing to respond to capability release
meaning: >-
  Clients hold more files open than its cache allows, or one does not give them back. Relabelling a volume with
  millions of files at every mount does that too.
remedies:
  - risk: read-only
    text: See what Ceph names.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail
  - risk: high
    takesDown: nothing
    text: Give the metadata servers more memory in the StorageCluster. They restart, and shared volumes pause meanwhile.
    preconditions:
      - text: their nodes have that memory free
  - risk: do-not
    text: Evict a client before its pods are stopped. Its unwritten data is lost.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN 1 MDSs report oversized cache
