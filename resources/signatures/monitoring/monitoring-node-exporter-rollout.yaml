id: monitoring-node-exporter-rollout
name: node-exporter does not run on every node
title: 'Operator monitoring is degraded, because node-exporter is missing on {{count ?? some}} of the nodes'
area: monitoring
severity: warning
role: symptom
grace: 15m
explainedBy:
  - causes: [node-down]
    when: count-of-nodes-down
match:
  - in: [operator]
    literal: waiting for DaemonSetRollout of
    pattern: 'waiting for DaemonSetRollout of(?:.*?(?:unavailable: |got |pods are unavailable \()(?P<count>\d+))?'
meaning: node-exporter runs on every node, so monitoring is often the first to turn red when a node is down.
harmless: While nodes reboot.
remedies:
  - risk: read-only
    text: Find the nodes whose node-exporter is not ready. The fault is there, not in monitoring.
    command: oc -n openshift-monitoring get pods -o wide | grep node-exporter
examples:
  match:
    - 'waiting for DaemonSetRollout of openshift-monitoring/node-exporter: got 1 unavailable nodes'
    - 'waiting for DaemonSetRollout of node-exporter: daemonset node-exporter is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)'
  noMatch:
    - 'waiting for DeploymentRollout of openshift-monitoring/thanos-querier'
