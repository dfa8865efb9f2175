id: mcd-bootstrap-render-mismatch
name: The masters booted with a config that the cluster never rendered
title: '{{nodes ?? The masters}} booted with a config that the cluster never rendered'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
requires: [install-unfinished]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [mcd-bootstrap-config-differs]
check: bootstrap-config-missing
explainedBy:
  - causes: [mco-noproxy-empty-etcd-domain]
    because: The proxy settings are part of every rendered config, and the installer's list lacks these entries.
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: rendered-master-
    pattern: '(?P<config>rendered-master-\w+)" not found'
meaning: >-
  The bootstrap host rendered {{config}} from the installer's manifests and served it to the masters. The cluster then
  rendered its own from live objects, and got a different result. One differing byte is enough. The usual reasons are
  settings changed during the installation, or different builds of the operator.
harmless: For some seconds, before the controller's first render.
remedies:
  - risk: read-only
    text: Compare the first-boot config of a master with the master pool's target, to find the input that differs.
  - risk: high
    takesDown: nothing
    text: Correct that input and install again. A repair in place means editing node state by hand on every master.
    preconditions:
      - text: the installation has never completed
        fact: install-unfinished
collect:
  - text: The config that a master was served at first boot, which holds the pull secret and must be sent securely
    command: oc debug node/{{node}} -- chroot /host cat /etc/mcs-machine-config-content.json
    unlessHeld: first-boot-config
  - text: install-config.yaml without its credentials, and any manifests that were added
references:
  - title: Bug 1906321
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1906321
examples:
  match:
    - machineconfig.machineconfiguration.openshift.io \\\"rendered-master-0f1e2d3c4b5a69788796a5b4c3d2e1f0\\\" not found
  noMatch:
    - machineconfig.machineconfiguration.openshift.io "rendered-worker-0f1e2d3c4b5a69788796a5b4c3d2e1f0" not found
