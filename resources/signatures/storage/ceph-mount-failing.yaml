id: ceph-mount-failing
name: A node cannot map or mount a Ceph volume
title: A node cannot map or mount a Ceph volume
quotesError: true
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: Started container
explainedBy:
  - causes: [ceph-failure, network-failure]
    when: began-no-later
match:
  - in: [event]
    literal:
      - 'rbd: map failed'
      - no mds server is up or the cluster is laggy
      - no mds (Metadata Server) is up
meaning: >-
  The node's kernel connects to the monitors, OSDs and metadata servers itself, on ports 3300, 6789 and 6800 to 7300.
  It cannot reach them, is refused or blocklisted, or they are down.
remedies:
  - risk: read-only
    text: Read the kernel's reason.
    command: oc debug node/{{node}} -- chroot /host dmesg -T | grep -iE 'ceph|rbd'
  - risk: read-only
    text: Check Ceph's health.
    command: oc -n openshift-storage exec deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - 'rbd: map failed with error exit status 110, rbd error output: rbd: sysfs write failed'
