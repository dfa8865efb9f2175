id: odf-too-few-nodes
name: ODF has too few storage nodes
title: 'ODF needs {{wanted}} storage nodes, and finds {{present}}'
area: storage
severity: warning
role: cause
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
match:
  - in: [resource]
    logs: [ocs-operator]
    literal: ot enough nodes found
    pattern: 'ot enough nodes found: [Ee]xpected (?P<wanted>\d+), found (?P<present>\d+)'
meaning: >-
  It counts the nodes with the label cluster.ocs.openshift.io/openshift-storage. A node that was replaced does not
  inherit it.
remedies:
  - risk: read-only
    text: See which have it.
    command: oc get nodes -l cluster.ocs.openshift.io/openshift-storage -L topology.kubernetes.io/zone
  - risk: low
    text: Label the missing storage nodes, one in each failure domain.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'not enough nodes found: expected 3, found 2'
