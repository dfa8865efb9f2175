id: mco-pull-secret-invalid
name: A pull secret is missing or malformed
title: A pull secret is missing or malformed
area: machine-config
severity: critical
role: cause
tags: [render-failure, template-failure, image-pull-failure, join-failure]
yieldsTo: [pod-missing-config]
match:
  - in: ['*']
    logs: [machine-config-controller]
    literal:
      - couldn't compact pullsecret
      - expected secret type kubernetes.io/dockerconfigjson
      - failed to merge pull secrets
      - invalid pull secret
  - in: ['*']
    logs: [machine-config-controller]
    literal: pull-secret
    pattern: secrets? "pull-secret" not found
    near: 'openshift-config|(?i:machine.?config)'
  - in: ['*']
    logs: [machine-config-controller]
    literal: pullSecret
    pattern: 'pullSecret: (?:Invalid value|Required value)'
meaning: >-
  A pull secret must be valid JSON of the type dockerconfigjson. The cluster's own, openshift-config/pull-secret, is
  part of every node's config.
remedies:
  - risk: read-only
    text: Check that the cluster's own parses, without showing it.
    command: oc -n openshift-config extract secret/pull-secret --to=- | jq '.auths | keys'
  - risk: low
    unless: cluster-exists
    text: Copy the pull secret again, as one line of JSON between single quotes in install-config.yaml.
examples:
  match:
    - "couldn't compact pullsecret: invalid character 'x' looking for beginning of value"
