id: mco-daemonset-rollout-timeout
name: The machine-config operator waits for its daemons
title: 'Operator machine-config is degraded, because its daemon is missing on {{count ?? some}} of the nodes'
area: machine-config
severity: warning
role: symptom
grace: 15m
explainedBy:
  - causes: [node-down]
    when: count-of-nodes-down
match:
  - in: [operator]
    literal: waitForDaemonsetRollout
    pattern: 'waitForDaemonsetRollout(?:.*?unavailable: (?P<count>\d+))?'
meaning: A daemon or server pod is not available, most often because its node is down.
harmless: While a node reboots.
remedies:
  - risk: read-only
    text: Find the pods that are not ready, and their nodes.
    command: oc -n openshift-machine-config-operator get pods -o wide
examples:
  match:
    - 'during waitForDaemonsetRollout: Daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)'
  noMatch:
    - 'during waitForDeploymentRollout: Deployment machine-config-controller is not ready.'
