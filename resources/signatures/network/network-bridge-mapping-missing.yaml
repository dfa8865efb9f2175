id: network-bridge-mapping-missing
name: A localnet network has no bridge mapping on the node
title: 'The localnet network {{network}} has no bridge mapping on the node'
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: failed to find OVN bridge-mapping for network
    pattern: 'bridge-mapping for network: "(?P<network>[^"]+)"'
meaning: >-
  OVN joins a localnet network to a bridge of the host through a mapping, whose name must be the network's
  physicalNetworkName, or else the name in its JSON.
remedies:
  - risk: read-only
    text: See which mappings the nodes have.
    command: oc get nodenetworkstates -o 'custom-columns=NODE:.metadata.name,MAPPINGS:.status.currentState.ovn.bridge-mappings'
  - risk: high
    takesDown: node
    text: >-
      Add the mapping under ovn.bridge-mappings of a node network policy. Every node that it selects applies it, and a
      mistake on the main interface cuts that node off.
    preconditions:
      - text: it is tried first on one worker, through nodeSelector, whose console you have
examples:
  match:
    - 'failed bridge mapping validation: failed to find OVN bridge-mapping for network: "vlan20"'
