id: image-missing-from-mirror
name: An image is not in its registry or mirrors
title: '{{subjects ?? A host}} cannot pull the {{imageRole ?? image}}: the registry does not have it'
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [push-failure]
explainedBy:
  - causes: [mirror-archive-out-of-order, mirror-archive-incomplete, mirror-push-refused, mirror-registry-failing]
    when: began-no-later
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: manifest unknown
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: repository name not known to registry
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - name unknown
      - was deleted or has expired
    near: '(?i)image|manifest|registr|pull|docker://|auth token|quay'
meaning: >-
  A registry answered, but has no image with this tag or digest. Where mirrors are set, the mirror's error is the one
  that matters; a failure to reach the source registry is expected on a disconnected cluster.
remedies:
  - risk: low
    when: image-is-of-workload
    text: Check the name and the tag against the registry, and correct them or push the image.
  - risk: low
    when: cluster-is-openshift
    text: >-
      If the image comes from a mirror, mirror the whole release or catalog again, and use the mirror sets that this
      run writes. Rules by digest do not apply to a pull by tag.
  - risk: read-only
    unless: image-is-of-workload
    text: See which mirrors the host tries.
    command: ssh core@{{node}} cat /etc/containers/registries.conf
examples:
  match:
    - '(Mirrors also failed: [mirror.example.com/os@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com/os: manifest unknown])'
  noMatch:
    - Writing manifest to image destination
