id: rpm-ostree-repository-unreachable
name: rpm-ostree cannot read a package repository
title: rpm-ostree on {{nodes ?? a node}} cannot read a package repository
area: machine-config
severity: critical
role: cause
tags: [node-update-failure, os-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'Node will reboot into config|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal: Updating rpm-md repo
    pattern: '(?:error: Updating rpm-md repo|cannot update repo|Failed to download metadata for repo) ''?[\w.-]+'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - cannot update repo
      - Failed to download metadata for repo
    pattern: '(?:error: Updating rpm-md repo|cannot update repo|Failed to download metadata for repo) ''?[\w.-]+'
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: A repository in /etc/yum.repos.d is enabled, and rpm-ostree must read it whenever it layers packages.
remedies:
  - risk: low
    takesDown: nothing
    text: Make the repository reachable from the host, or disable it if no MachineConfig manages its file.
examples:
  match:
    - "error: Updating rpm-md repo 'updates': cannot update repo 'updates': Cannot download repomd.xml"
