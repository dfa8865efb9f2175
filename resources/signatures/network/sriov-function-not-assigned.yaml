id: sriov-function-not-assigned
name: A pod on an SR-IOV network was given no virtual function
title: A pod on an SR-IOV network was given no virtual function
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: VF pci addr is required
meaning: >-
  The pod did not request the network's resource. The injector that adds this request is off or was down, or the
  definition lacks its resourceName annotation.
remedies:
  - risk: read-only
    text: Look at the definitions of the additional networks.
    command: oc -n {{namespace}} get network-attachment-definitions -o yaml
  - risk: low
    text: >-
      Make resourceName agree with the node policy's, check that the network-resources-injector runs, and create the
      pod again.
examples:
  match:
    - 'SRIOV-CNI failed to load netconf: LoadConf(): VF pci addr is required'
