id: crio-config-invalid
name: CRI-O refuses its configuration
title: CRI-O on {{nodes ?? a node}} refuses its configuration
quotesError: true
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
match:
  - in: [node, pod, event]
    logs: [crio]
    literal:
      - alidating runtime config
      - alidating root config
  - in: [node, pod, event]
    logs: [crio]
    literal:
      - unable to decode configuration
      - 'invalid registries:'
      - loading registries configuration
      - loading drop-in registries configuration
      - invalid policy in
      - mixing sysregistry v1/v2
    near: '(?i)cri-?o|kubelet|ImageInspect|sandbox'
  - logs: [crio]
    literal: executable file not found in $PATH
    pattern: '"(?:runc|crun|conmon|pinns)".*executable file not found'
  - logs: [crio]
    literal:
      - invalid runtime_path
      - invalid conmon path
      - is not a valid runtime handler
meaning: >-
  A file under /etc/crio or /etc/containers is malformed or names something that is not installed. It usually came
  from a MachineConfig, which would break the next node too.
remedies:
  - risk: low
    takesDown: nothing
    text: Pause the pool, so that no other node gets this config.
    command: oc patch machineconfigpool {{pool}} --type merge -p '{"spec":{"paused":true}}'
collect:
  - text: The runtime's journal
    command: ssh core@{{node}} sudo journalctl -b -u crio
examples:
  match:
    - 'level=fatal msg="validating runtime config: runtime validation: invalid runtime_path"'
