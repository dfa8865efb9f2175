id: install-virtual-address-in-use
name: A virtual address of the new cluster is already in use
title: 'The virtual address {{address}} of the new cluster is already in use'
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'belongs to the Machine CIDR and is not in use|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)'
match:
  - in: [resource]
    logs: [openshift-install]
    literal: is already in use in cidr
    pattern: '<(?P<address>[\w.:]+)> is already in use in cidr'
meaning: >-
  Something on the network answers at the address that is meant for the API or the routers, often a host of an earlier
  attempt.
remedies:
  - risk: low
    text: Choose a free address outside the DHCP range and update DNS, or find what holds this one by its MAC address.
  - risk: do-not
    text: Take the address from its holder before you know that it is no running cluster.
examples:
  match:
    - api vips <192.0.2.5> is already in use in cidr 192.0.2.0/24
