id: mco-controller-rollout-timeout
name: The machine-config-controller does not become ready
title: The machine-config-controller does not become ready
area: machine-config
severity: warning
role: symptom
grace: 15m
explainedBy:
  - causes: [node-down, network-failure, image-pull-failure, scheduling-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: waitForDeploymentRollout
meaning: The operator waits for the controller's pod. Without it no config is rendered and no node is drained.
remedies:
  - risk: read-only
    text: Read the pod's events.
    command: oc -n openshift-machine-config-operator describe pods -l k8s-app=machine-config-controller
examples:
  match:
    - 'error during waitForDeploymentRollout: deployment machine-config-controller is not ready'
