id: rpm-ostree-package-conflict
name: Extensions or layered packages do not fit the new OS
title: Extensions or layered packages do not fit the new OS of {{nodes ?? a node}}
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
      - Could not depsolve transaction
      - 'Packages not found:'
      - extension packages are missing from
      - extension package verification failed
      - is already provided by
      - Base packages would be replaced
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - '- nothing provides'
      - cannot install both
      - No enabled repositories
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - is already requested
      - not currently requested
    pattern: '(?:Package/capability|[Oo]verride|Package) \S+ (?:is )?(?:already|not currently) requested'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - Hardlinking
      - 'error: Checkout '
    pattern: '(?:Hardlinking|Checkout) \S+.*File exists'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon, rpm-ostreed, machine-config-daemon-firstboot]
    literal:
      - is already in the base
      - Some base packages would be replaced
      - Non-local replacement overrides
      - Pending base replacement
      - o replacement overrides for
meaning: >-
  rpm-ostree cannot put these packages on top of the new image. They were layered or overridden by hand, the image
  already holds them, or the extensions belong to another release.
remedies:
  - risk: read-only
    text: List the layered packages and overrides.
    command: oc debug node/{{node}} -- chroot /host rpm-ostree status -v
  - risk: read-only
    text: See which extensions the configs ask for.
    command: oc get machineconfigs -o 'custom-columns=NAME:.metadata.name,EXTENSIONS:.spec.extensions'
  - risk: high
    takesDown: node
    text: If packages were added by hand, remove them. The node reboots, and drivers and agents that need them stop.
    preconditions:
      - text: the node can do without them
  - risk: high
    takesDown: pool
    text: If a MachineConfig of your own names the extension, take it out. The pool then reboots.
    preconditions:
      - text: the nodes can do without it
examples:
  match:
    - 'error: Could not depsolve transaction; 1 problem detected:'
