id: network-mtu-too-small
name: The pod network's MTU does not fit the host's interface
title: The pod network's MTU does not fit the host's interface
area: network
severity: critical
role: cause
tags: [cni-fault, network-failure, pod-cause]
match:
  - in: [operator, pod]
    logs: [ovnkube-node, ovnkube-controller, sdn]
    literal:
      - is too small for specified overlay MTU
      - is too small for specified VXLAN MTU
meaning: >-
  The overlay needs 100 bytes of headroom with OVN and 50 with SDN. The host's interface offers less, so the plug-in
  refuses to start.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Raise the MTU of the hosts' network, or install again with a smaller clusterNetwork MTU. A running cluster needs
      the MTU migration, with several reboots.
    preconditions:
      - text: every switch and tunnel on the path carries the chosen size
examples:
  match:
    - interface MTU (1400) is too small for specified overlay MTU (1500)
