id: mcd-osimageurl-mismatch
name: A node booted another OS image than its config names
title: '{{nodes ?? A node}} booted another OS image than {{its/their}} config names'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, config-drift]
while: [node-update-failing]
clearedBy: 'Validated on-disk state|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
explainedBy:
  - causes: [ostree-finalize-failed, boot-partition-full]
    when: same-node
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: expected target osImageURL
    pattern: 'expected target osImageURL "?[^\s",]*'
meaning: >-
  The new OS was not committed at shutdown, or someone rolled back or rebased the node. The daemon refuses to go on
  until the two agree.
remedies:
  - risk: read-only
    text: Compare the booted deployment with the expected image.
    command: oc debug node/{{node}} -- chroot /host rpm-ostree status
  - risk: high
    takesDown: node
    unless: forcing-updates-os
    text: >-
      Drain the node, rebase it by hand to its config's osImageURL, and reboot it, one node at a time. Use rpm-ostree
      rebase from 4.12, and machine-config-daemon pivot before. This is for releases through 4.13, where forcing the
      daemon does not put the OS back.
    preconditions:
      - text: the node's update is still failing
        fact: node-update-failing
      - text: whatever kept the OS from being staged, such as a full /boot, is fixed
  - risk: high
    takesDown: node
    text: >-
      Make the daemon apply the config again without validating. This drains and reboots the node; do one node at a
      time.
    command: oc debug node/{{node}} -- chroot /host touch /run/machine-config-daemon-force
    preconditions:
      - text: the node's update is still failing
        fact: node-update-failing
      - text: its current and desired configs exist
        fact: node-configs-exist
      - text: the release is 4.14 or later, or those two configs name different OS images
        fact: forcing-updates-os
      - text: whatever kept the OS from being staged, such as a full /boot, is fixed
collect:
  - text: The journal of the last OS update
    command: oc adm node-logs {{node}} -u ostree-finalize-staged -u rpm-ostreed
references:
  - title: Bug 1752508
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1752508
examples:
  match:
    - expected target osImageURL registry.example.com/os@sha256:0a1b
    - expected target osImageURL "registry.example.com/os@sha256:0a1b", have "registry.example.com/os@sha256:2c3d"
  noMatch:
    - 'Booted osImageURL: registry.example.com/os@sha256:0a1b'
