id: mcd-on-disk-config-overrides
name: The daemon trusts its record on the disk over the node's annotation
title: The daemon trusts its record on the disk over the node's annotation
area: machine-config
severity: info
role: cause
while: [node-update-failing]
match:
  - logs: [machine-config-daemon]
    literal: overrides node's currentConfig annotation
meaning: This is logged once after every update's reboot. If it repeats, the error that follows it is the one to read.
examples:
  match:
    - Disk currentConfig rendered-worker-9a8b overrides node's currentConfig annotation rendered-worker-0f1e
