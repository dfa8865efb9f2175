id: machine-without-node
name: A machine never became a node
title: '{{subjects ?? A machine}} {{has/have}} not become a node'
area: machines
severity: warning
role: cause
kind: broad
tags: [machine-failure]
grace: 30m
check: machine-without-node
explainedBy:
  - causes: [cloud-failure, join-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: minimum worker replica count
  - in: [alert]
    literal:
      - MachineWithoutValidNode
      - MachineWithNoRunningPhase
meaning: >-
  The instance was not created, could not fetch its Ignition config, or waits for its CSR to be
  approved.
harmless: For a quarter of an hour, and longer on bare metal.
remedies:
  - risk: read-only
    text: Look for waiting requests.
    command: oc get csr
collect:
  - text: The instance's console output
examples:
  match:
    - 'minimum worker replica count (2) not yet met: current running replicas 0'
