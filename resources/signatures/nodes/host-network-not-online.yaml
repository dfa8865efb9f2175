id: host-network-not-online
name: A host's network does not come up at boot
title: The network of {{nodes ?? a host}} does not come up at boot
area: nodes
severity: critical
role: cause
kind: broad
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
match:
  - logs: [NetworkManager]
    literal:
      - ip-config-unavailable
      - Failed to start Network Manager Wait Online
      - Failed to start NetworkManager-wait-online.service
      - Failed to start node-valid-hostname.service
      - 'node-valid-hostname.service: Failed'
      - 'node-valid-hostname.service: start operation timed out'
      - Failed to start Wait for a non-localhost hostname
meaning: An interface got no address, or the host no name. The kubelet's unit waits for both.
remedies:
  - risk: read-only
    text: Check the DHCP lease or static profile for the host's MAC address, and its reverse DNS record.
examples:
  match:
    - "device (ens3): state change: ip-config -> failed (reason 'ip-config-unavailable')"
    - 'systemd[1]: Failed to start NetworkManager-wait-online.service - Network Manager Wait Online.'
