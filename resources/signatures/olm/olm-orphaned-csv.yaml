id: olm-orphaned-csv
name: An installed operator has lost its subscription
title: '{{csv}} is no longer tied to its subscription, so nothing in its namespace can be resolved'
area: olm
severity: warning
role: cause
per: [namespace]
match:
  - in: [resource, event]
    logs: [catalog-operator]
    literal: exists and is not referenced by a subscription
    pattern: '(?P<csv>\S+) exists and is not referenced by a subscription'
meaning: OLM treats the installed version as a rival of the one that the subscription wants.
remedies:
  - risk: high
    takesDown: nothing
    text: >-
      Save and delete the Subscription and this ClusterServiceVersion, then subscribe again. The operator is down
      meanwhile.
    preconditions:
      - text: the operator's maker supports reinstalling it
  - risk: do-not
    text: Delete its custom resource definitions. That deletes their data.
examples:
  match:
    - 'constraints not satisfiable: clusterserviceversion shop.v1.2.0 exists and is not referenced by a subscription'
