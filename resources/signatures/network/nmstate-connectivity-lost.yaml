id: nmstate-connectivity-lost
name: A node network policy was rolled back, because the node failed a connection test
title: A node network policy was rolled back, because the node failed a connection test
area: network
severity: warning
role: cause
tags: [nmstate-failure]
clearedBy: SuccessfullyConfigured
match:
  - in: [resource]
    logs: [nmstate-handler]
    literal: failed runnig probe
  - in: [resource]
    logs: [nmstate-handler]
    literal:
      - failed checking DNS connectivity
      - error pinging default gateway
meaning: >-
  After each change the node must still reach its gateway, its resolvers and the API. The policy takes the address,
  default route or resolvers from the main interface, or the switch does not carry the new VLAN or bond.
remedies:
  - risk: read-only
    text: Compare the policy with the interfaces that the node has.
    command: oc get nodenetworkstate {{node}} -o yaml
  - risk: high
    takesDown: node
    text: >-
      Keep the address, default route and resolvers in the wanted state, and match the switch ports to it. Every node
      that it selects applies it, and a mistake on the main interface cuts that node off.
    preconditions:
      - text: it is tried first on one worker, through nodeSelector, whose console you have
  - risk: do-not
    text: Put the port of br-ex into another bridge or bond. Map a localnet network to br-ex instead.
examples:
  match:
    - "rolling back desired state configuration: failed runnig probes after network changes: failed runnig probe 'ping' with after network reconfiguration"
