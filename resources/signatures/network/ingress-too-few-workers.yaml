id: ingress-too-few-workers
name: There are fewer workers than routers
title: There are fewer workers than routers
area: network
severity: warning
role: cause
tags: [ingress-failure, scheduling-failure]
grace: 15m
explainedBy:
  - causes: [csr-pending, machine-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: Make sure you have sufficient worker nodes
    pattern: "1 node\\(s\\) didn't (?:have free ports|match pod anti-affinity).*Make sure you have sufficient worker nodes"
    unless: 'unschedulable|Insufficient|not-ready|unreachable|pressure|uninitialized|node selector|node affinity'
meaning: Each router needs a worker of its own. The only one has a router already, and the other nodes are masters.
remedies:
  - risk: read-only
    text: Look for workers that wait to join.
    command: oc get csr; oc -n openshift-machine-api get machines.machine.openshift.io
  - risk: low
    takesDown: nothing
    text: Add a worker.
examples:
  match:
    - "0/4 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. Make sure you have sufficient worker nodes."
  noMatch:
    - "0/5 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 1 node(s) were unschedulable. Make sure you have sufficient worker nodes."
