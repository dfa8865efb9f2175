id: volume-multipath-missing
name: Multipathing is not set up on the node as the storage driver needs it
title: Multipathing is not set up on the node as the storage driver needs it
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal:
      - multipathd is not running
      - unsupported find_multipaths
meaning: >-
  The driver attaches iSCSI and Fibre Channel volumes only through multipathd, with find_multipaths set to no. RHCOS
  ships it switched off.
remedies:
  - risk: read-only
    text: Check the services on the node.
    command: oc debug node/{{node}} -- chroot /host systemctl is-active multipathd iscsid
  - risk: high
    takesDown: pool
    text: >-
      Enable multipathd and iscsid and write /etc/multipath.conf as the driver's documentation says, on OpenShift
      through the machine configuration. That reboots the pool.
examples:
  match:
    - 'rpc error: code = Internal desc = failed to stage volume: multipathd is not running'
