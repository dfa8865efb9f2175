id: os-image-unusable
name: A config names an OS image that the node cannot use
title: A config names an OS image that the node cannot use
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - Missing ostree.commit label
      - No ostree.commit label
      - Expected commit object, not
      - No com.coreos.ostree-commit
      - Target image does not have ostree.bootable
      - Missing ostree.final-diffid
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Invalid refspec
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: >-
  The image is no bootable OS image, or is in a format that this node's rpm-ostree is too old to read. Look for an
  osImageURL override, or an old boot image.
remedies:
  - risk: read-only
    text: Find MachineConfigs that set the image.
    command: oc get machineconfigs -o custom-columns=NAME:.metadata.name,IMAGE:.spec.osImageURL
examples:
  match:
    - 'error: Invalid refspec ostree-unverified-registry:registry.example.com/os@sha256:0a1b'
