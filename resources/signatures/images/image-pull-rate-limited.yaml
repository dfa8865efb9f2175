id: image-pull-rate-limited
name: A registry limits the rate of pulls
title: "{{subjects ?? A host}} cannot pull the {{imageRole ?? image}}: the registry's rate limit is reached"
area: images
severity: warning
role: cause
tags: [node-update-failure, image-pull-failure, join-failure]
clearedBy: 'Successfully pulled image|Pulled image|Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: ['*']
    logs: [machine-config-daemon, release-image, node-image-pull]
    literal:
      - toomanyrequests
      - reached your pull rate limit
meaning: Anonymous pulls from one address share a small allowance.
remedies:
  - risk: low
    text: Pull with an account, or name a mirror in the pod's image.
  - risk: high
    takesDown: masters
    text: Add a mirror rule for the whole cluster. Nodes may drain as it rolls out, and through 4.6 they reboot.
examples:
  match:
    - 'reading manifest latest in docker.io/library/app: toomanyrequests: You have reached your pull rate limit.'
