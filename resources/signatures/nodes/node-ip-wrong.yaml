id: node-ip-wrong
name: A node cannot settle on its own address
title: '{{nodes ?? A node}} cannot settle on {{its/their}} own address'
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
yieldsTo: [host-no-default-route]
match:
  - logs: [kubelet, nodeip-configuration]
    literal:
      - not found in the host's network interfaces
      - failed to validate nodeIP
      - can't get ip address of node
      - Failed to find a suitable node IP
      - 'nodeip-configuration.service: Failed'
meaning: >-
  The address that the kubelet was given is not on the host, or no interface routes to the API. The host's address
  changed, or it has several networks.
collect:
  - text: The host's addresses and routes
    command: ssh core@{{node}} 'ip -br addr; ip route'
examples:
  match:
    - 'failed to validate nodeIP: node IP: "192.0.2.7" not found in the host''s network interfaces'
