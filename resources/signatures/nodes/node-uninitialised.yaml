id: node-uninitialised
name: Nodes wait for the cloud controller
title: Nodes wait for the cloud controller
area: nodes
severity: critical
role: cause
tags: [node-fault, scheduling-failure, join-failure]
explainedBy:
  - causes: [cloud-failure]
    when: began-no-later
match:
  - in: ['*']
    literal: node.cloudprovider.kubernetes.io/uninitialized
    pattern: 'taint.*node\.cloudprovider\.kubernetes\.io/uninitialized|uninitialized=true:NoSchedule'
    unless: 'Tolerations:|op=Exists'
meaning: >-
  A new node keeps this taint until the cloud controller has found its instance. Wrong credentials, or on vSphere a
  machine without disk.EnableUUID, prevent that.
remedies:
  - risk: read-only
    text: Read the cloud controller's log.
    command: oc adm inspect ns/openshift-cloud-controller-manager
  - risk: do-not
    text: Remove the taint by hand. The node would lack its provider ID and addresses.
examples:
  match:
    - '0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
