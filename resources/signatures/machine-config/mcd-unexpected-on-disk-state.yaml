id: mcd-unexpected-on-disk-state
name: A node's disk differs from its config
title: '{{nodes ?? A node}} {{fails/fail}} to validate {{its/their}} disk against the rendered config'
area: machine-config
severity: critical
role: cause
kind: broad
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'Validated on-disk state|In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
yieldsTo: [config-drift]
explainedBy:
  - causes: [mcd-rendered-config-not-found]
    when: same-pool
  - causes: [config-drift]
    when: same-node
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: unexpected on-disk state validating against
    pattern: 'unexpected on-disk state validating against (?P<config>rendered-[\w.-]*\w)'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: Unexpected on-disk state
meaning: >-
  A file, a unit or the booted OS image is not what {{config ?? its config}} says. Through 4.5 the daemon names the
  difference only in its log, just above "Marking Degraded". "During bootstrap" means at the daemon's start, not
  during installation. Rebooting does not clear it.
remedies:
  - risk: do-not
    text: >-
      Force the daemon before you know what differs. Forcing discards local changes, and cannot supply a missing
      config.
collect:
  - text: The daemon's log on the affected nodes
    command: oc adm inspect ns/openshift-machine-config-operator
    unlessHeld: daemon-logs
  - text: The node's OS deployments
    command: oc debug node/{{node}} -- chroot /host rpm-ostree status
references:
  - title: Bug 1752508
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1752508
examples:
  match:
    - 'during bootstrap: unexpected on-disk state validating against rendered-worker-0f1e2d3c4b5a69788796a5b4c3d2e1f0'
  noMatch:
    - Validated on-disk state
