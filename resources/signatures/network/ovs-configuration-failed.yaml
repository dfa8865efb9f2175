id: ovs-configuration-failed
name: A host cannot build its br-ex bridge
title: '{{nodes ?? A host}} cannot build the br-ex bridge'
area: network
severity: critical
role: cause
tags: [node-fault, join-failure, cni-fault]
while: [node-not-ready]
clearedBy: 'Brought up connection br-ex successfully|Finished Configures OVS'
match:
  - in: [pod]
    logs: [ovs-configuration, ovnkube-node, ovnkube-controller]
    literal:
      - configure-ovs exited with error
      - Unable to find default gateway interface
      - Cannot bring up connection
      - 'ovs-configuration.service: Failed'
      - Failed to start Configures OVS with proper host networking
      - Failed to start ovs-configuration.service
    unless: '\+ echo'
  - in: [pod]
    logs: [ovs-configuration, ovnkube-node, ovnkube-controller]
    literal:
      - error looking up gw interface
      - failed to get default gateway interface
meaning: >-
  At each boot the host moves its main interface into this bridge. It found no default route, or the bridge got no
  address, as happens with some bond, VLAN and DHCP setups.
remedies:
  - risk: high
    takesDown: node
    text: Correct the host's network profiles. A mistake cuts the host off.
    preconditions:
      - text: you have its console
collect:
  - text: The journals
    command: ssh core@{{node}} sudo journalctl -b -u ovs-configuration -u NetworkManager
examples:
  match:
    - 'configure-ovs.sh[1800]: ERROR: Cannot bring up connection ovs-if-br-ex after 10 attempts'
    - 'systemd[1]: Failed to start ovs-configuration.service - Configures OVS with proper host networking configuration.'
  noMatch:
    - "configure-ovs.sh[1800]: + echo 'ERROR: Cannot bring up connection'"
