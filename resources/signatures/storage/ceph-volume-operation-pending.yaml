id: ceph-volume-operation-pending
name: An earlier operation on a volume has not returned
title: An earlier operation on a volume has not returned
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: 'Started container|Successfully provisioned'
explainedBy:
  - causes: [ceph-failure, network-failure]
    when: began-no-later
match:
  - in: [event]
    literal: an operation with the given Volume ID
meaning: >-
  The driver refuses a retry while its first call still hangs. Usually it cannot reach Ceph, or Ceph is not serving
  that pool.
harmless: For a few minutes, while a large volume is cloned or prepared.
remedies:
  - risk: read-only
    text: Check Ceph's health first, and then that the driver's pods reach the monitors and OSDs.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status
  - risk: do-not
    text: Delete the claim or its volume. Its data may be deleted with it.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'rpc error: code = Aborted desc = an operation with the given Volume ID pvc-0a1b already exists'
