id: mco-layered-build-failed
name: A pool's custom OS image does not build
title: A pool's custom OS image does not build
area: machine-config
severity: critical
role: cause
kind: broad
tags: [pool-failure]
explainedBy:
  - causes: [layered-build-failure]
    when: began-no-later
match:
  - in: [pool, operator, resource]
    literal:
      - Failed to build OS image
      - due to OS image build failure
  - in: [pool, operator, resource]
    literal: image build for MachineConfigPool
    pattern: 'image build for MachineConfigPool \S+ failed'
  - in: [alert]
    literal:
      - OCLBuildFailed
      - OCLBuildDegraded
meaning: >-
  The pool waits for an image that failed to build or to be pushed, and its nodes keep the one that they run. The
  build pod's log says why.
remedies:
  - risk: read-only
    text: Find the failed build and its pod.
    command: oc get machineosbuilds; oc -n openshift-machine-config-operator get jobs,pods | grep build
  - risk: high
    takesDown: pool
    text: Correct the Containerfile or the push secret and build again. A successful build reboots the pool.
collect:
  - text: The build's log
    command: oc adm inspect ns/openshift-machine-config-operator
    unlessHeld: pod-logs
examples:
  match:
    - 'Failed to build OS image for pool worker (MachineOSBuild: worker-0f1e): Build Failed'
    - OCLBuildFailed is firing
