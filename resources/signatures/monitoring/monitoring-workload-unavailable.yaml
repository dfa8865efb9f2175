id: monitoring-workload-unavailable
name: A monitoring component is not ready
title: A monitoring component is not ready
area: monitoring
severity: warning
role: symptom
grace: 15m
explainedBy:
  - causes: [storage-failure, scheduling-failure, node-down, network-failure]
    when: began-no-later
  - causes: [pod-failure]
    when: began-no-later
match:
  - in: [operator]
    literal:
      - waiting for DeploymentRollout of
      - waiting for Prometheus
      - waiting for Alertmanager
meaning: One of its pods is pending or failing, mostly over storage or room on the nodes.
remedies:
  - risk: read-only
    text: Find the pod.
    command: oc -n openshift-monitoring get pods,pvc
examples:
  match:
    - 'waiting for DeploymentRollout of openshift-monitoring/thanos-querier: got 1 unavailable replicas'
