id: network-attachment-missing
name: A pod asks for an additional network that does not exist
title: 'A pod asks for {{network ?? an additional network}}, which is not defined in {{networkNamespace ?? its namespace}}'
area: network
severity: warning
role: cause
tags: [pod-cause]
match:
  - in: [event]
    literal: cannot find a network-attachment-definition
    pattern: 'cannot find a network-attachment-definition(?: \((?P<network>[\w.-]+)\) in namespace \((?P<networkNamespace>[\w-]+)\))?'
    unless: 'Unauthorized|i/o timeout|connection refused'
meaning: >-
  The NetworkAttachmentDefinition is misspelt, or is in another namespace. A name without a namespace is looked for in
  the pod's own.
remedies:
  - risk: read-only
    text: List the definitions.
    command: oc get network-attachment-definitions -A
  - risk: low
    text: Create the definition in the pod's namespace, or correct the pod's k8s.v1.cni.cncf.io/networks annotation.
examples:
  match:
    - cannot find a network-attachment-definition (storage) in namespace (shop)
