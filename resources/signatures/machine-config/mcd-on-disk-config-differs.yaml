id: mcd-on-disk-config-differs
name: A node's own record of its config contradicts its annotation
title: The config recorded on {{nodes ?? a node}} contradicts {{its/their}} annotation
area: machine-config
severity: critical
role: cause
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
match:
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal:
      - on disk does not match current config on annotation
      - could not get current config from disk
      - cannot find any existing configuration on disk
  - in: [node-update, pool, operator]
    logs: [machine-config-daemon]
    literal: pending config
    pattern: 'pending config \S+ bootID \S+ matches current'
meaning: >-
  The daemon's record on the disk is missing, damaged or names another config. That follows edited annotations, or an
  update that was cut short.
remedies:
  - risk: read-only
    text: Read the name in the node's record.
    command: oc debug node/{{node}} -- chroot /host jq .metadata.name /etc/machine-config-daemon/currentconfig
  - risk: do-not
    text: Change the record or the annotations before you know which config the disk really has.
examples:
  match:
    - 'error current config rendered-worker-0f1e on disk does not match current config on annotation: rendered-worker-9a8b'
