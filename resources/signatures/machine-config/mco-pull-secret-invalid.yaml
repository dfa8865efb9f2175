id: mco-pull-secret-invalid
name: The cluster's pull secret is missing or malformed
title: The cluster's pull secret is missing or malformed
area: machine-config
severity: critical
role: cause
tags: [render-failure, template-failure, image-pull-failure, join-failure]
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
    pattern: 'secrets? "pull-secret" not found'
  - in: ['*']
    logs: [machine-config-controller]
    literal: pullSecret
    pattern: 'pullSecret: (?:Invalid value|Required value)'
meaning: >-
  openshift-config/pull-secret must be valid JSON of the type dockerconfigjson. It is part of every node's config.
remedies:
  - risk: read-only
    text: Check that it parses, without showing it.
    command: oc -n openshift-config extract secret/pull-secret --to=- | jq '.auths | keys'
examples:
  match:
    - "couldn't compact pullsecret: invalid character 'x' looking for beginning of value"
