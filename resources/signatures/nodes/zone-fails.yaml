id: zone-fails
name: What fails is all in one zone
title: What fails is all in one zone
area: nodes
severity: warning
role: cause
tags: [node-fault]
per: [zone]
check: walk
meaning: >-
  The nodes of a zone share power, network and storage, and those in the other zones work. Look at the infrastructure
  of that zone before anything in the cluster.
remedies:
  - risk: read-only
    text: Check the provider’s status, and what changed in the subnet, routes and firewall rules of the zone.
    command: oc get nodes -L topology.kubernetes.io/zone -o wide
  - risk: do-not
    text: Delete or replace the machines of the zone while it may still come back.
