id: ceph-monitors-unreachable
name: Ceph's monitors do not answer
title: Ceph's monitors do not answer
area: storage
severity: critical
role: cause
kind: broad
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
explainedBy:
  - causes: [node-down, network-failure, ceph-clock-skew, ceph-monitor-disk-low]
    when: began-no-later
match:
  - in: [resource, pod, event]
    logs: [ceph]
    literal:
      - authenticate timed out after
      - RADOS timed out (error connecting to the cluster)
      - exceeded max retry count waiting for monitors to reach quorum
  - in: [alert]
    literal: CephMonQuorumLost
meaning: >-
  Either they have no quorum, or this client cannot reach them on ports 3300 and 6789. A wrong MTU looks the same.
remedies:
  - risk: read-only
    text: See whether a majority of them runs.
    command: oc -n openshift-storage get pods -l app=rook-ceph-mon -o wide
  - risk: do-not
    text: >-
      Delete the monitors' data, or the rook-ceph-mon Secret and ConfigMap. They are the only map of the stored data.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'monclient(hunting): authenticate timed out after 300'
