id: image-missing-from-mirror
name: An image that a node needs is not in the registry or its mirrors
title: '{{nodes ?? A node}} cannot pull the {{imageRole ?? image for the update}}: the registry does not have it'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure]
while: [node-update-failing]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: manifest unknown
meaning: >-
  A registry answered, but has no image with this digest. On a disconnected cluster the mirror's error is the one
  that matters; the failure to reach the source registry is expected.
remedies:
  - risk: low
    text: Mirror the whole target release. The daemon retries the pull by itself.
collect:
  - text: The mirror settings of the node
    command: oc debug node/{{node}} -- chroot /host cat /etc/containers/registries.conf
examples:
  match:
    - '(Mirrors also failed: [mirror.example.com/os@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com/os: manifest unknown])'
  noMatch:
    - 'Writing manifest to image destination'
