id: olm-csv-not-installed
name: An OLM operator does not finish installing
title: An OLM operator in {{namespace ?? its namespace}} does not finish installing
area: olm
severity: warning
role: cause
kind: broad
grace: 15m
per: [namespace]
yieldsTo: [any]
explainedBy:
  - causes: [olm-requirement-unmet, pod-failure, pod-cause, any]
    when: same-namespace
match:
  - in: [resource]
    literal:
      - RequirementsNotMet
      - one or more requirements couldn't be found
      - InstallCheckFailed
      - InstallComponentFailed
      - ComponentUnhealthy
meaning: A definition or permission that it needs is absent, or its own deployment does not become ready.
remedies:
  - risk: read-only
    text: Read what it lacks.
    command: oc -n {{namespace}} describe clusterserviceversions,installplans
examples:
  match:
    - "Pending: RequirementsNotMet: one or more requirements couldn't be found"
