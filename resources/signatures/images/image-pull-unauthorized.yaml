id: image-pull-unauthorized
name: A registry refuses the credentials
title: '{{subjects ?? A host}} cannot pull the {{imageRole ?? image}}: the registry refuses access'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [push-failure]
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: 'unauthorized: '
    pattern: 'unauthorized: (?:authentication required|access to the requested resource is not authorized|unauthorized to access repository|Please login)'
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: invalid username/password
    near: '(?i)image|manifest|registr|pull|docker://|auth token|quay'
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - requested access to the resource is denied
      - unable to retrieve auth token
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - authentication required
      - 401 Unauthorized
      - 403 (Forbidden)
      - 401 (Unauthorized)
    pattern: '(?:reading manifest|pull(?:ing)? image|bearer token|initializing source).*(?:authentication required|401 \(?Unauthorized|403 \(Forbidden)'
meaning: >-
  No valid credentials for this registry were sent. Some registries give the same answer for a repository that does
  not exist.
remedies:
  - risk: read-only
    text: List the registries that the pull secret covers, without showing the credentials.
    command: oc -n openshift-config extract secret/pull-secret --to=- | jq '.auths | keys'
  - risk: low
    when: image-is-of-workload
    text: >-
      For an application's image, check its name, then give the pod or its service account a pull secret for that
      registry, in the pod's own namespace.
  - risk: low
    unless: cluster-exists
    text: >-
      Put valid credentials for every registry in use, the mirror with its port too, into the pull secret or auth file
      that the tool is given.
  - risk: high
    takesDown: nothing
    unless: every-change-reboots
    text: >-
      From 4.7, add a valid entry to openshift-config/pull-secret and keep the existing ones. A mistake stops pulls on
      every node.
  - risk: high
    takesDown: masters
    when: every-change-reboots
    text: >-
      Through 4.6, add a valid entry to openshift-config/pull-secret and keep the existing ones. This reboots every
      node.
examples:
  match:
    - 'reading manifest sha256:0a1b in registry.example.com/os: unauthorized: authentication required'
    - 'unable to retrieve auth token: invalid username/password'
  noMatch:
    - 'Failed to list nodes: Unauthorized'
