id: static-pod-master-not-ready
name: Control-plane operators report a master as not ready
title: '{{nodes}} {{is/are}} reported as not ready by {{operators ?? the control plane}}'
area: control-plane
severity: warning
role: symptom
grace: 20m
explainedBy:
  - causes: [node-down]
    when: same-node
match:
  - in: [operator]
    literal: The master nodes not ready
    pattern: 'The master nodes not ready: node "(?P<node>[\w.-]+)"'
meaning: Each control-plane operator has a pod on every master, and all of them report the same node.
harmless: While that master reboots.
examples:
  match:
    - 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-01-01 10:00:00 +0000 UTC'
  noMatch:
    - 'NodeControllerDegraded: All master nodes are ready'
