id: install-operators-timeout
name: The installation timed out waiting for operators
title: The installation timed out waiting for operators
area: install
severity: warning
role: symptom
explainedBy:
  - causes: [any]
    when: same-operator
  - causes: [ingress-failure, network-failure, join-failure, node-update-failure]
    when: began-no-later
match:
  - logs: [openshift-install]
    literal: failed to initialize the cluster
meaning: The control plane is up, but some operators are not. The cluster may still finish once their cause is mended.
examples:
  match:
    - 'failed to initialize the cluster: Cluster operators authentication, console are not available'
