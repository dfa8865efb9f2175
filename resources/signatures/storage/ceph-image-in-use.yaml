id: ceph-image-in-use
name: A block volume is still open on another node
title: 'The block volume {{rbdImage}} is still open on another client'
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: Started container
explainedBy:
  - causes: [node-down]
    when: began-no-later
match:
  - in: [event]
    literal: is still being used
    pattern: 'rbd image (?P<rbdImage>\S+) is still being used'
meaning: >-
  Ceph still sees a client on the image. The earlier pod has not stopped, or its node was lost or never unmapped it.
remedies:
  - risk: read-only
    text: See the address of the client that holds it.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- rbd -c /var/lib/rook/openshift-storage/openshift-storage.config status {{rbdImage}}
  - risk: do-not
    text: Force the volume off that node while it may still write. That can corrupt its data.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'rpc error: code = Internal desc = rbd image blockpool/csi-vol-0a1b is still being used'
