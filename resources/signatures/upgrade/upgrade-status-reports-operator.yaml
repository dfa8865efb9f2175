id: upgrade-status-reports-operator
name: The status of an upgrade reports a failing operator
title: 'Operator {{operator}} is {{state}} during the upgrade: {{reason}}'
area: upgrade
severity: warning
role: cause
kind: broad
per: [operator]
explainedBy:
  - causes: [any]
    when: same-operator
match:
  - in: [paste]
    literal: 'Cluster Operator '
    pattern: '\bError .*Cluster Operator (?P<operator>[\w-]+) is (?P<state>degraded|unavailable) \((?P<reason>[\w:]+)\)'
meaning: The upgrade waits for that operator. The status gives only the reason of its condition, and not the message.
remedies:
  - risk: read-only
    text: Read the operator's whole message.
    command: oc describe clusteroperator {{operator}}
examples:
  match:
    - '2h   Error   API Availability   Cluster Operator console is degraded (RouteHealth_FailedGet)'
  noMatch:
    - '4m   Warning   API Availability   Cluster Operator console is degraded (RouteHealth_FailedGet)'
