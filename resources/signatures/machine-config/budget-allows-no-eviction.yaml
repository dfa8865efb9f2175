id: budget-allows-no-eviction
name: A PDB can never allow an eviction
title: PDB {{name}} in {{namespace ?? its namespace}} allows no eviction, even with all its pods healthy
area: machine-config
severity: warning
role: cause
kind: advisory
per: [namespace, name]
check: budget-allows-no-eviction
explainedBy:
  - causes: [drain-blocked-by-pdb]
    when: same-namespace
meaning: >-
  The PDB demands as many pods as exist. Every drain of a node that runs one of them waits for ever, and so does an
  upgrade.
remedies:
  - risk: low
    text: Have the workload's owner add a replica.
  - risk: high
    takesDown: nothing
    text: Let the PDB allow one pod to be unavailable. The workload may then be down during a drain.
    preconditions:
      - text: the PDB does not guard a quorum of the platform or its storage
        fact: namespace-is-not-platform
      - text: the workload's owner accepts the downtime
