id: mcd-os-update-failed
name: A node fails to switch to its new OS image
title: '{{nodes ?? A node}} cannot switch to the new OS image'
quotesError: true
area: machine-config
severity: critical
role: cause
kind: broad
tags: [node-update-failure, join-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [image-pull-failure, os-update-failure]
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: ailed to update OS to
    pattern: '[Ff]ailed to update OS to .*'
    unless: '\(will retry\)'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: 'failed to run '
    pattern: 'failed to run (?:pivot|command nice \(\d+ tries\)).*'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - error running rpm-ostree
      - failed to update OS from local storage
      - error running pivot
    unless: '\(will retry\)'
  - in: [alert]
    literal: MCDPivotError
meaning: Fetching or staging the OS image failed, and the daemon keeps retrying.
remedies:
  - risk: read-only
    text: Look at the node's OS deployments.
    command: oc debug node/{{node}} -- chroot /host rpm-ostree status
  - risk: do-not
    text: Force the daemon. That skips validation, and does not help an update that cannot be staged.
collect:
  - text: The node's rpm-ostreed journal
    command: oc adm node-logs {{node}} -u rpm-ostreed
references:
  - title: Runbook MachineConfigDaemonPivotError
    url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
examples:
  match:
    - 'failed to update OS to registry.example.com/os@sha256:0a1b : error running rpm-ostree rebase: exit status 1'
    - 'failed to run command nice (6 tries): timed out waiting for the condition'
  noMatch:
    - 'Failed to update OS to registry.example.com/os@sha256:0a1b (will retry): exit status 1'
