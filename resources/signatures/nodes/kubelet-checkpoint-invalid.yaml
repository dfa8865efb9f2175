id: kubelet-checkpoint-invalid
name: The kubelet's saved CPU or memory state contradicts its settings
title: The saved CPU or memory state of the kubelet on {{nodes ?? a node}} contradicts its settings
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
match:
  - logs: [kubelet]
    literal:
      - could not restore state from checkpoint
      - please drain node and remove policy state file
      - the expected machine state is different from the real one
meaning: >-
  The manager policy or the hardware has changed since the kubelet wrote its state file, and it will not start with
  the old one.
remedies:
  - risk: high
    takesDown: node
    text: >-
      Drain the node, delete the state file that the error names, restart the kubelet, and uncordon the node. The
      evicted pods stay Terminating until the kubelet runs again.
    preconditions:
      - text: the workloads with pinned CPUs or memory may be stopped
examples:
  match:
    - 'could not restore state from checkpoint: configured policy "static" differs from state checkpoint policy "none"'
