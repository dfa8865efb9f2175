id: network-attachment-missing
name: A pod asks for an additional network that does not exist
title: A pod asks for an additional network that does not exist
area: network
severity: warning
role: cause
tags: [pod-cause]
match:
  - in: [event]
    literal:
      - cannot find a network-attachment-definition
      - failed to find plugin
meaning: The NetworkAttachmentDefinition is in another namespace or misspelt, or its plug-in is not on the node.
remedies:
  - risk: read-only
    text: List the definitions.
    command: oc get network-attachment-definitions -A
examples:
  match:
    - cannot find a network-attachment-definition (storage) in namespace (shop)
