id: host-no-default-route
name: A host has no default route
title: '{{hosts ?? A host}} {{has/have}} no default route'
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready'
check: host-without-default-route
match:
  - logs: [kubelet]
    literal: no default routes found in
meaning: >-
  The kubelet and the cluster's network choose a node's address and interface by its default route, even where all hosts
  share one subnet. DHCP gave no gateway, or the static configuration names none.
remedies:
  - risk: read-only
    text: Look at the routes, and at the gateway that each connection was given.
    command: ssh core@{{node}} 'ip route; ip -6 route; nmcli -f IP4.GATEWAY,IP6.GATEWAY device show'
  - risk: low
    text: Add the gateway to DHCP's options or to the hosts' static configuration. It applies when a lease is renewed or a host next starts.
    takesDown: nothing
examples:
  match:
    - 'can''t get ip address of node m0. error: no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"'
