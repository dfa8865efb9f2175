id: rpm-ostree-refs-equal
name: A node is told to switch to the OS image that it already has
title: '{{nodes ?? A node}} {{is/are}} told to switch to the OS image that is already deployed'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
explainedBy:
  - causes: [os-update-failure]
    when: same-node
    because: A failed attempt leaves the image deployed, and every retry then stops here.
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Old and new refs are equal
meaning: >-
  An interrupted or manual update has left a deployment of the wanted image, and rpm-ostree refuses to make it again.
remedies:
  - risk: read-only
    text: Compare the booted and the staged deployments.
    command: oc debug node/{{node}} -- chroot /host rpm-ostree status
examples:
  match:
    - 'error: Old and new refs are equal: ostree-unverified-registry:registry.example.com/os@sha256:0a1b'
