id: kubelet-config-rejected
name: The kubelet refuses its configuration
title: The kubelet on {{nodes ?? a node}} refuses its configuration
quotesError: true
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
match:
  - logs: [kubelet]
    literal:
      - ailed to load kubelet config file
      - ailed to load Kubelet config file
      - ailed to validate kubelet configuration
      - failed to parse kubelet flag
      - invalid Node Allocatable configuration
      - ailed to start ContainerManager
      - failed to validate kubelet flags
  - logs: [kubelet]
    literal: failed to set feature gates
    near: '(?i)kubelet|kubens|hyperkube'
  - logs: [kubelet]
    literal: 'unknown flag:'
    pattern: '(?:kubelet|hyperkube|kubenswrapper)\S*: .*unknown flag: \S+'
meaning: >-
  The kubelet exits at start. A KubeletConfig or an override of its unit has a value that it rejects, or the node's OS
  and its config are of different releases.
remedies:
  - risk: low
    takesDown: nothing
    text: Pause the pool, so that no other node gets this config.
    command: oc patch machineconfigpool {{pool}} --type merge -p '{"spec":{"paused":true}}'
collect:
  - text: The kubelet's journal
    command: ssh core@{{node}} sudo journalctl -b -u kubelet
examples:
  match:
    - '"command failed" err="failed to validate kubelet configuration, error: invalid configuration: maxPods must not be negative"'
