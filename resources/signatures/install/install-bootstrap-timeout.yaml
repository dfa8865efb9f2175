id: install-bootstrap-timeout
name: The installation timed out while bootstrapping
title: The installation timed out while bootstrapping
area: install
severity: warning
role: symptom
clearedBy: 'It is now safe to remove the bootstrap resources'
explainedBy:
  - causes: [join-failure, node-fault, etcd-failure, outside-failure, cni-fault]
    when: began-no-later
match:
  - logs: [openshift-install]
    literal:
      - Bootstrap failed to complete
      - Failed to wait for bootstrapping to complete
meaning: >-
  The masters did not form a control plane. With no master among the nodes, suspect Ignition, DNS or the load
  balancer; with NotReady ones, the network; with Ready ones, etcd.
collect:
  - text: The logs of the bootstrap host and the masters, which may hold secrets and must be sent securely
    command: openshift-install gather bootstrap
examples:
  match:
    - 'Bootstrap failed to complete: timed out waiting for the condition'
