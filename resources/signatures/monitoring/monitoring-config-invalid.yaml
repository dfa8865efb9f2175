id: monitoring-config-invalid
name: The monitoring ConfigMap is invalid
title: The monitoring ConfigMap is invalid
quotesError: true
area: monitoring
severity: warning
role: cause
match:
  - in: [operator, upgrade-gate]
    logs: [cluster-monitoring-operator]
    literal:
      - ConfigMap doesn't contain a 'config.yaml' key
      - Monitoring ConfigMap could not be parsed
      - failed to parse data at key
meaning: >-
  Its config.yaml is malformed or has a field that this release does not know. Monitoring runs on with its last good
  settings.
remedies:
  - risk: low
    text: Correct config.yaml.
    command: oc -n openshift-monitoring edit configmap cluster-monitoring-config
  - risk: do-not
    text: Delete the ConfigMap. Its storage settings would go, and the metrics with them.
examples:
  match:
    - 'the Cluster Monitoring ConfigMap could not be parsed: error converting YAML to JSON'
