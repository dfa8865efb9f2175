id: network-host-interface-missing
name: The host interface of an additional network is not on the node
title: 'The host interface {{interface ?? of an additional network}} is not on the node'
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: failed to lookup master
    pattern: failed to lookup master "(?P<interface>[^"]*)"
  - in: [event]
    literal: failed to find host device
  - in: [event]
    literal: Link not found
    pattern: 'error adding container to network "[^"]+": Link not found'
meaning: >-
  The definition names an interface that this node lacks. Names differ between hardware models, a VLAN or bond has not
  been created there, or another pod has taken the device.
remedies:
  - risk: read-only
    text: List the node's interfaces.
    command: oc debug node/{{node}} -- chroot /host ip -br link
  - risk: low
    text: Correct the name in the definition, or keep the pod on nodes that have the interface.
examples:
  match:
    - 'error adding container to network "storage": failed to lookup master "ens4": Link not found'
