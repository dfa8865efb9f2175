id: olm-resolution-failed
name: A subscription cannot be resolved
title: A subscription cannot be resolved
quotesError: true
area: olm
severity: warning
role: cause
per: [namespace]
yieldsTo: [olm-orphaned-csv]
explainedBy:
  - causes: [olm-catalog-unreachable]
    when: began-no-later
match:
  - in: [resource, event]
    literal:
      - constraints not satisfiable
      - no operators found
meaning: >-
  The package or channel is not in the catalog, or its dependencies conflict. One such subscription blocks all in its
  namespace.
remedies:
  - risk: read-only
    text: List the packages and their catalogs.
    command: oc -n openshift-marketplace get packagemanifests
examples:
  match:
    - 'constraints not satisfiable: no operators found in channel stable of package shop'
