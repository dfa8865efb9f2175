id: mcp-node-degraded
name: A pool has degraded nodes
title: Pool {{pool}} is degraded{{progress ??}}
area: machine-config
severity: warning
role: symptom
tags: [pool-failure]
per: [pool]
check: pool-node-degraded
explainedBy:
  - causes: [node-update-failure, drain-blocker, os-update-failure, unrecognised]
    when: same-pool
meaning: The pool repeats what its nodes report. It recovers when they do.
collect:
  - text: The nodes, whose annotations hold the errors
    command: oc get nodes -o yaml
    unlessHeld: nodes
