id: monitoring-user-workload-config-invalid
name: The ConfigMap of user workload monitoring is invalid
title: The ConfigMap of user workload monitoring is invalid
quotesError: true
area: monitoring
severity: warning
role: cause
match:
  - in: [operator, upgrade-gate]
    logs: [cluster-monitoring-operator]
    literal:
      - the User Workload Configuration from
      - the user workload monitoring configuration in
    pattern: '(?i)the user workload (?:monitoring )?configuration .* could not be parsed'
meaning: >-
  Its config.yaml is malformed or has a field that this release does not know. The operator applies no change, to the
  platform's monitoring either, until it is corrected.
remedies:
  - risk: low
    text: Correct config.yaml.
    command: oc -n openshift-user-workload-monitoring edit configmap user-workload-monitoring-config
  - risk: do-not
    text: Delete the ConfigMap. Its storage settings would go, and the metrics with them.
examples:
  match:
    - 'the User Workload Configuration from "config.yaml" key in the "openshift-user-workload-monitoring/user-workload-monitoring-config" ConfigMap could not be parsed: unknown field "retension"'
    - 'invalid UWM configuration: the user workload monitoring configuration in "config.yaml" could not be parsed: unknown field "retension"'
  noMatch:
    - 'the Cluster Monitoring ConfigMap could not be parsed: error converting YAML to JSON'
