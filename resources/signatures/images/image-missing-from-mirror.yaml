id: image-missing-from-mirror
name: An image is not in its registry or mirrors
title: '{{subjects ?? A host}} cannot pull the {{imageRole ?? image}}: the registry does not have it'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: manifest unknown
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - name unknown
      - was deleted or has expired
      - repository name not known to registry
meaning: >-
  A registry answered, but has no image with this digest. On a disconnected cluster the mirror's error is the one that
  matters; the failure to reach the source registry is expected.
remedies:
  - risk: low
    text: Mirror the whole target release. The daemon retries the pull by itself.
collect:
  - text: The mirror settings of the node
    command: ssh core@{{node}} cat /etc/containers/registries.conf
examples:
  match:
    - '(Mirrors also failed: [mirror.example.com/os@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com/os: manifest unknown])'
  noMatch:
    - Writing manifest to image destination
