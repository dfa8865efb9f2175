id: noobaa-store-rejected
name: A store of the object gateway is unusable
title: 'A store of the object gateway is in the mode {{mode}}'
area: storage
severity: warning
role: cause
tags: [storage-failure]
clearedBy: 'store mode: OPTIMAL'
explainedBy:
  - causes: [ceph-failure]
    when: began-no-later
match:
  - in: [resource, event]
    literal:
      - 'Backing store mode: '
      - 'Namespace store mode: '
    pattern: 'store mode: (?P<mode>ALL_NODES_OFFLINE|AUTH_FAILED|IO_ERRORS|NO_CAPACITY|STORAGE_NOT_EXIST)'
meaning: >-
  NooBaa cannot use the bucket or volumes behind this store, so the buckets on it fail. Its credentials were changed,
  its target is gone, full or cannot be reached, or its pods are down.
remedies:
  - risk: read-only
    text: See the stores and their targets.
    command: oc -n openshift-storage get backingstores,namespacestores -o wide
  - risk: do-not
    text: Delete the store or the claim of NooBaa's database. The objects cannot be read without them.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'Backing store mode: AUTH_FAILED'
