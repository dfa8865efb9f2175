id: volume-provisioning-failed
name: A volume cannot be provisioned
title: A volume cannot be provisioned
quotesError: true
area: storage
severity: warning
role: cause
tags: [storage-failure]
clearedBy: 'Successfully provisioned'
yieldsTo: [any]
explainedBy:
  - causes: [scc-rejects-pod, csi-driver-missing]
    ifText: 'no available topology found|no topology key found'
    when: began-no-later
  - causes: [ceph-failure]
    ifText: 'csi\.ceph\.com|ceph-?(?:rbd|fs)'
    when: began-no-later
match:
  - in: [event, operator]
    literal:
      - ailed to provision volume with StorageClass
      - no persistent volumes available for this claim and no storage class is set
  - in: [event, operator]
    literal: storageclass.storage.k8s.io
    pattern: 'storageclass\.storage\.k8s\.io "[^"]+" not found'
meaning: The claim names no class or one that does not exist, or the provisioner of its class refuses.
remedies:
  - risk: read-only
    text: List the classes, and see whether one is the default.
    command: oc get storageclasses
examples:
  match:
    - 'failed to provision volume with StorageClass "fast": rpc error: code = ResourceExhausted'
