id: mcd-rendered-config-not-found
name: A rendered config that nodes depend on does not exist
title: '{{config}} does not exist, but {{subjects ?? a node}} still {{refers/refer}} to it'
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
per: [config]
yieldsTo: [mcd-bootstrap-render-mismatch, mcd-bootstrap-config-differs]
check: rendered-config-missing
explainedBy:
  - causes: [mco-noproxy-empty-etcd-domain]
    because: The proxy settings are part of every rendered config, and the installer's list lacks these entries.
    ifText: 'rendered-master-'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: rendered-
    pattern: '(?:machineconfig\.machineconfiguration\.openshift\.io "|missing MachineConfig )(?P<config>rendered-[\w.-]*\w)(?:" not found|\s|$)'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - could not find rendered
      - could not get current MachineConfig
    pattern: '(?P<config>rendered-[\w.-]*\w).*not found'
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: could not get MachineConfig
    pattern: 'could not get MachineConfig "(?P<config>rendered-[\w.-]+)".*not found'
meaning: >-
  The daemon needs a node's current config to validate the disk and to work out what to change, so without it the node
  cannot update. The controller never deletes rendered configs; usually a person or a clean-up job did.
harmless: For some seconds during installation, before the first render.
remedies:
  - risk: read-only
    text: Check whether the node still has its own copy, and that the name in it is the missing one.
    command: oc debug node/{{node}} -- chroot /host jq .metadata.name /etc/machine-config-daemon/currentconfig
  - risk: high
    takesDown: pool
    text: >-
      Create the MachineConfig again from that copy or from a backup. The pool then resumes its update, which drains
      and reboots nodes.
    preconditions:
      - text: the copy has exactly the missing name
  - risk: do-not
    text: Rely on the force file, or edit the node's annotations alone. Neither supplies a missing config.
collect:
  - text: The node's record of its config, which holds the pull secret and must be sent securely
    command: oc debug node/{{node}} -- chroot /host cat /etc/machine-config-daemon/currentconfig
references:
  - title: Bug 1752508
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1752508
examples:
  match:
    - 'Marking Degraded due to: machineconfig.machineconfiguration.openshift.io "rendered-worker-0f1e2d3c4b5a69788796a5b4c3d2e1f0" not found'
    - missing MachineConfig rendered-worker-0f1e2d3c4b5a69788796a5b4c3d2e1f0
  noMatch:
    - 'Current config: rendered-worker-0f1e2d3c4b5a69788796a5b4c3d2e1f0'
