id: image-rejected-by-policy
name: The host's image policy refuses an image
title: "{{subjects ?? A host}} cannot pull the {{imageRole ?? image}}: the host's policy refuses it"
area: images
severity: critical
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - A signature was required, but no signature exists
      - Source image rejected
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: rejected by policy
    near: '(?i)image|manifest|registr|pull|docker://|auth token|quay'
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal: is blocked in
    pattern: 'registry \S+ is blocked in'
meaning: >-
  A list of allowed or blocked registries, or a signature rule, excludes it. An allow list must also name the
  release's registries, the mirrors and the internal registry.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Correct the Image object's registrySources, or mirror the signatures. Nodes may drain as the change rolls out.
examples:
  match:
    - 'Source image rejected: Running image docker://registry.example.com/app:1 is rejected by policy.'
