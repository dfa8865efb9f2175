id: network-host-interface-busy
name: The host interface of an additional network is used in another way
title: The host interface of an additional network is used in another way
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal:
      - failed to create macvlan
      - failed to create ipvlan
    pattern: 'failed to create (?:mac|ip)vlan: device or resource busy'
meaning: An interface can carry macvlan or ipvlan but not both, and neither while it is a port of a bridge or bond.
remedies:
  - risk: low
    takesDown: nothing
    text: Name the bridge, bond or VLAN above it as the master of the definition, or another interface.
examples:
  match:
    - 'failed to create macvlan: device or resource busy'
