id: pinned-images-no-space
name: A node has no room for its pinned images
title: '{{nodes ?? A node}} {{has/have}} no room for the pinned images'
area: machine-config
severity: warning
role: cause
match:
  - in: [pool, operator, resource]
    logs: [machine-config-daemon]
    literal: storage available is less than minimum required
meaning: The daemon checks the free space of the container storage before it fetches the images of a PinnedImageSet.
remedies:
  - risk: read-only
    text: See how much is free.
    command: ssh core@{{node}} df -h /var/lib/containers
  - risk: low
    text: Pin fewer images, or free space on the node.
examples:
  match:
    - 'storage available is less than minimum required capacity: 9, required: 16'
