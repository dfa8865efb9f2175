id: cvo-operator-blocking
name: The cluster version waits for failing operators
title: The cluster version is failing because of {{blockers ?? its operators}}
area: upgrade
severity: warning
role: symptom
grace: 10m
explainedBy:
  - causes: [any]
    when: names-operator
  - causes: [any]
    when: same-operator
match:
  - in: [cluster-version]
    literal: luster operator
    pattern: '[Cc]luster operators? (?P<blockers>[\w-]+(?:, [\w-]+)*) (?:is|are|has) '
  - in: [cluster-version]
    literal: Some cluster operators are still updating
    pattern: 'Some cluster operators are still updating: (?P<blockers>[\w-]+(?:, [\w-]+)*)'
  - in: [cluster-version]
    literal: Unable to apply
    pattern: 'Unable to apply \S+ .*(?:waiting on|for these operators:) (?P<blockers>[\w-]+(?:, [\w-]+)*)'
  - in: [cluster-version]
    literal:
      - 'an unknown error has occurred: MultipleErrors'
      - some cluster operators
meaning: The cluster-version operator only sums up the others. The one that it names may itself be a victim.
remedies:
  - risk: do-not
    text: Force the upgrade. That skips the checks of the release, not the operator.
collect:
  - text: The operators
    command: oc get clusteroperators -o yaml
    unlessHeld: operators
examples:
  match:
    - Cluster operator machine-config is degraded
    - Cluster operators etcd, kube-apiserver are degraded
  noMatch:
    - Cluster version is 4.14.1
