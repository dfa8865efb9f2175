id: csi-driver-missing
name: A storage driver does not run on the pod's node
title: Storage driver {{driver}} does not run on the pod's node
area: storage
severity: warning
role: cause
tags: [storage-failure, pod-cause]
clearedBy: 'Started container'
match:
  - in: [event]
    literal: not found in the list of registered CSI drivers
    pattern: 'driver name (?P<driver>\S+) not found in the list of registered CSI drivers'
meaning: The driver's node pod is failing there, or does not tolerate the node's taints.
remedies:
  - risk: read-only
    text: See which nodes have the driver.
    command: oc get csinodes -o 'custom-columns=NODE:.metadata.name,DRIVERS:.spec.drivers[*].name'
examples:
  match:
    - driver name csi.example.com not found in the list of registered CSI drivers
