id: api-targets-down
name: Monitoring cannot reach any API server
title: Monitoring cannot reach any API server
area: control-plane
severity: warning
role: symptom
explainedBy:
  - causes: [etcd-failure, control-plane-failure, network-failure, node-down]
    when: began-no-later
match:
  - in: [alert]
    literal: KubeAPIDown
meaning: >-
  Either the API servers are down, or Prometheus cannot reach or authenticate to them. If clients still get answers,
  it is the latter.
remedies:
  - risk: read-only
    text: Ask the API whether it is ready.
    command: oc get --raw '/readyz?verbose'
references:
  - title: Runbook KubeAPIDown
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeAPIDown.md
examples:
  match:
    - KubeAPIDown is firing
