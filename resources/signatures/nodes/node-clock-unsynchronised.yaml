id: node-clock-unsynchronised
name: The nodes' clocks are not in step
title: The nodes' clocks are not in step
area: nodes
severity: warning
role: cause
tags: [outside-failure, etcd-failure]
while: [line-repeats]
match:
  - in: [alert]
    logs: [etcd, etcd-member]
    literal:
      - NodeClockNotSynchronising
      - NodeClockSkewDetected
      - prober found high clock drift
      - the clock difference against peer
meaning: The time sources cannot be reached, or they disagree. Certificates, tokens and etcd all depend on the time.
remedies:
  - risk: read-only
    text: Look at a node's time sources.
    command: oc debug node/{{node}} -- chroot /host chronyc sources
  - risk: low
    text: Let the nodes reach the time servers that they already name.
  - risk: high
    takesDown: masters
    text: Name reachable time servers in a MachineConfig. That reboots the pool.
examples:
  match:
    - '{"level":"warn","msg":"prober found high clock drift","clock-drift":"4.2s"}'
