id: mcd-cannot-reach-api
name: The daemon cannot write to the API
title: The daemon on {{nodes ?? a node}} cannot record its state in the API
area: machine-config
severity: warning
role: cause
kind: broad
tags: [node-update-failure]
while: [node-update-failing]
clearedBy: 'In desired config|In desired state|[Cc]ompleted update for config|Update completed for config'
grace: 10m
yieldsTo: [any]
explainedBy:
  - causes: [network-failure, etcd-failure, outside-failure]
    when: began-no-later
match:
  - in: [node-update, pool, operator]
    literal:
      - error setting node's state to
      - could not set drain annotation
      - failed to set Done annotation
  - in: [node-update, pool, operator]
    literal: failed to set annotations on node
    near: '(?i)machine.?config|rendered-|ostree|\bmc[dcpo]\b|(?:daemon|update|writer|on_disk_validation|file_writers)\.go|Degraded|on-disk|ignition'
meaning: The API was out of reach or refused the write. The daemon tries again by itself.
examples:
  match:
    - "error setting node's state to Working: unable to update node: connection refused"
