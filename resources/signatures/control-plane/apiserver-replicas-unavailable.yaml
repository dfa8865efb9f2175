id: apiserver-replicas-unavailable
name: An API server or OAuth replica is missing
title: '{{subjects ?? An API server}} {{lacks/lack}} {{count}} of {{replicas}} replicas'
area: control-plane
severity: warning
role: symptom
grace: 20m
explainedBy:
  - causes: [node-down, node-update-failure, unrecognised]
    when: count-of-masters-out
  - causes: [network-failure]
    when: began-no-later
match:
  - in: [operator]
    literal: requested instances are unavailable for
    pattern: '(?P<count>\d+) of (?P<replicas>\d+) requested instances are unavailable for \S+'
meaning: One replica runs on each master, so one is missing for every master that is down or cordoned.
harmless: One of three, while the masters update.
remedies:
  - risk: read-only
    text: Find the replica that is not running.
    command: oc get pods -A -o wide | grep -E 'openshift-(oauth-)?apiserver |openshift-authentication '
examples:
  match:
    - 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()'
  noMatch:
    - 'APIServerDeploymentProgressing: deployment/apiserver.openshift-apiserver: 1/3 pods have been updated'
