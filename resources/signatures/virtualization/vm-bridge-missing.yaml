id: vm-bridge-missing
name: No node offers the bridge of a virtual machine's network
title: 'No eligible node offers the bridge {{bridge}}, which a virtual machine needs'
area: virtualization
severity: warning
role: cause
tags: [scheduling-failure]
clearedBy: Successfully assigned
explainedBy:
  - causes: [nmstate-failure, nmstate-policy-failed]
    when: began-no-later
match:
  - in: [pod, resource, event]
    literal: Insufficient bridge.network.kubevirt.io/
    pattern: 'Insufficient bridge\.network\.kubevirt\.io/(?P<bridge>[\w.-]*\w)'
meaning: >-
  The network's definition keeps its guests on nodes that have this bridge. It has not been created there, or its name
  is misspelt.
remedies:
  - risk: read-only
    text: See whether the policy that makes the bridge has been applied.
    command: oc get nodenetworkconfigurationpolicies,nodenetworkconfigurationenactments
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - '0/3 nodes are available: 3 Insufficient bridge.network.kubevirt.io/br1.'
