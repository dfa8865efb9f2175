id: network-attachment-dhcp-failing
name: A pod gets no address by DHCP on an additional network
title: A pod gets no address by DHCP on an additional network
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: error dialing DHCP daemon
  - in: [event]
    literal: no more tries
    pattern: 'DHCP.Allocate: no more tries'
meaning: >-
  The dhcp plug-in needs a daemon on each node, which the network operator starts only if one of its own
  additionalNetworks uses DHCP. If the daemon runs, no server has answered on that network.
remedies:
  - risk: read-only
    text: See whether the daemon runs.
    command: oc -n openshift-multus get daemonsets
  - risk: low
    text: Add the documented DHCP shim network to the network operator, or check the VLAN and the DHCP server.
examples:
  match:
    - 'error dialing DHCP daemon: dial unix /run/cni/dhcp.sock: connect: no such file or directory'
