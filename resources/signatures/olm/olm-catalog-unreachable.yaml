id: olm-catalog-unreachable
name: An operator catalog does not answer
title: An operator catalog does not answer
area: olm
severity: warning
role: cause
kind: broad
clearedBy: 'state\.State=READY'
grace: 10m
explainedBy:
  - causes: [image-pull-failure, network-failure, pod-failure]
    when: began-no-later
match:
  - in: [resource]
    literal:
      - failed to populate resolver cache from source
      - error using catalogsource
    unless: '(?i)subconn|balancer|channel'
  - in: [resource]
    literal: TRANSIENT_FAILURE
    unless: '(?i)subconn|balancer|channel'
    near: '(?i)catalog|marketplace|lastObservedState|Last Observed State'
meaning: >-
  The catalog's pod is not running or cannot be reached. On a disconnected cluster the default catalogs must be
  switched off.
remedies:
  - risk: read-only
    text: Look at the catalog pods.
    command: oc -n openshift-marketplace get pods
examples:
  match:
    - 'failed to populate resolver cache from source shop/openshift-marketplace: failed to list bundles'
