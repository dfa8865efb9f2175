id: install-hosts-cannot-connect
name: The hosts that are to be installed cannot reach each other
title: The hosts that are to be installed cannot reach each other
area: install
severity: critical
role: cause
kind: broad
tags: [join-failure]
clearedBy: "Host has connectivity to the majority|'belongs-to-majority-group' is now fixed|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)"
explainedBy:
  - causes: [install-host-outside-machine-network]
    when: began-no-later
match:
  - in: [resource]
    logs: [openshift-install]
    literal: No connectivity to the majority of hosts
meaning: >-
  Each host must reach the others on the machine network. Wrong VLANs, bonds, addresses or a firewall prevent that,
  and so does a host that has not booted yet.
harmless: For the first minutes, until all hosts have reported.
remedies:
  - risk: read-only
    text: Compare a host's addresses and routes with machineNetwork, and ping the other hosts from it.
    command: ssh core@{{node}} 'ip -br addr; ip route'
examples:
  match:
    - 'Host master-1 validation: No connectivity to the majority of hosts in the cluster'
