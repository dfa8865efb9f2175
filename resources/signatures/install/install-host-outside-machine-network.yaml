id: install-host-outside-machine-network
name: A host or virtual address is outside the machine network
title: A host or virtual address is outside the machine network
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'Host belongs to (?:all|at least one) machine network|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)'
match:
  - in: [resource]
    logs: [openshift-install]
    literal:
      - Host does not belong to machine network CIDR
      - Host does not belong to any machine network CIDR
      - does not belong to machine-network-cidr
meaning: >-
  Every host, and the virtual addresses of the API and the routers, must lie in machineNetwork. If install-config.yaml
  leaves it out, it is 10.0.0.0/16.
remedies:
  - risk: low
    text: Set networking.machineNetwork to the hosts' real subnet, or correct the addresses, and make the image again.
examples:
  match:
    - 'Host master-0 validation: Host does not belong to machine network CIDRs. Verify that the host belongs to every CIDR listed under machine networks'
