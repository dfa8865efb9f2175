id: image-pull-unauthorized
name: A registry refuses a node's credentials
title: '{{nodes ?? A node}} cannot pull the {{imageRole ?? image for the update}}: the registry refuses the pull secret'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure]
while: [node-update-failing]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: 'unauthorized: '
    pattern: 'unauthorized: (?:authentication required|access to the requested resource is not authorized|Please login)'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: invalid username/password
meaning: >-
  The pull secret has no valid entry for this registry. Some registries give the same answer for a repository that
  does not exist.
remedies:
  - risk: read-only
    text: List the registries that the pull secret covers, without showing the credentials.
    command: oc -n openshift-config extract secret/pull-secret --to=- | jq '.auths | keys'
  - risk: high
    text: Add a valid entry to openshift-config/pull-secret and keep the existing ones. Through 4.6 this reboots every node.
examples:
  match:
    - 'reading manifest sha256:0a1b in registry.example.com/os: unauthorized: authentication required'
    - 'unable to retrieve auth token: invalid username/password'
  noMatch:
    - 'Failed to list nodes: Unauthorized'
