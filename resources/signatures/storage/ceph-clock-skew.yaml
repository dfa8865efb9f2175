id: ceph-clock-skew
name: The clocks of Ceph's monitors differ
title: 'Ceph finds a clock out of step on {{monitors}}'
area: storage
severity: warning
role: cause
clearedBy: HEALTH_OK
explainedBy:
  - causes: [node-clock-unsynchronised]
    when: began-no-later
match:
  - in: [resource]
    logs: [ceph]
    literal: clock skew detected on
    pattern: 'clock skew detected on (?P<monitors>mon\.\w+(?:, mon\.\w+)*)'
meaning: >-
  Monitors allow 50 ms between their nodes' clocks, and with much more they lose their quorum. A node reaches no time
  server, or its hypervisor sets the clock too.
harmless: For some minutes after a node boots.
remedies:
  - risk: read-only
    text: Find the monitors' nodes.
    command: oc -n openshift-storage get pods -l app=rook-ceph-mon -o wide
  - risk: read-only
    text: Check the time sources of each.
    command: oc debug node/{{node}} -- chroot /host chronyc sources
  - risk: low
    text: >-
      Let the nodes reach their time servers on UDP port 123. The warning clears some minutes after the clocks agree.
  - risk: high
    takesDown: pool
    text: If they name no reachable server, set one in a MachineConfig. That reboots the pool.
  - risk: do-not
    text: Raise mon_clock_drift_allowed to hide it.
collect:
  - text: A must-gather with ODF's plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: ceph-logs
examples:
  match:
    - HEALTH_WARN clock skew detected on mon.b
