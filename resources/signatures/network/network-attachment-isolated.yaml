id: network-attachment-isolated
name: A pod may not use an additional network of another namespace
title: A pod may not use an additional network of another namespace
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: namespace isolation enabled, annotation violates permission
meaning: Multus lets a pod use only the definitions of its own namespace, and of a few shared ones such as default.
remedies:
  - risk: low
    text: Create the NetworkAttachmentDefinition in the pod's namespace. One in default can be used by every project.
examples:
  match:
    - 'GetNetworkDelegates: namespace isolation enabled, annotation violates permission, pod is in namespace shop but refers to target namespace nets'
