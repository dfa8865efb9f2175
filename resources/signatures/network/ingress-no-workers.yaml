id: ingress-no-workers
name: There is no worker for the routers to run on
title: There is no worker for the routers to run on
area: network
severity: critical
role: cause
tags: [ingress-failure, scheduling-failure]
explainedBy:
  - causes: [csr-pending, machine-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: Got 0 worker nodes
    pattern: 'Got 0 worker nodes.*'
  - in: [operator]
    literal: Make sure you have sufficient worker nodes
    pattern: '0/(?P<total>[13]) nodes are available: [13] node\(s\) had (?:untolerated )?taint.*Make sure you have sufficient worker nodes'
meaning: Routers run on workers, and none has joined. Without them the console and logins cannot work.
remedies:
  - risk: read-only
    text: Look for workers that wait to join.
    command: oc get csr; oc -n openshift-machine-api get machines.machine.openshift.io
  - risk: low
    takesDown: nothing
    text: Add workers. For a cluster of three nodes, make the masters schedulable instead.
examples:
  match:
    - Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods).
