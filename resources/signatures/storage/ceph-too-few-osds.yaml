id: ceph-too-few-osds
name: Ceph has fewer OSDs than copies to keep
title: 'Ceph has {{osds}} of the {{copies}} OSDs that its pools need'
area: storage
severity: critical
role: cause
tags: [storage-failure, ceph-failure]
clearedBy: HEALTH_OK
explainedBy:
  - causes: [ceph-disks-skipped, ceph-disk-of-another-cluster, odf-too-few-nodes]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal: < osd_pool_default_size
    pattern: 'OSD count (?P<osds>\d+) < osd_pool_default_size (?P<copies>\d+)'
meaning: Each copy needs an OSD of its own. With too few, the pools serve nothing and no claim binds.
remedies:
  - risk: read-only
    text: See why the other OSDs were not made.
    command: oc -n openshift-storage get pods,pvc -o wide | grep -E 'osd|deviceset'
  - risk: do-not
    text: Lower the number of copies on a cluster whose data matters.
examples:
  match:
    - OSD count 2 < osd_pool_default_size 3
