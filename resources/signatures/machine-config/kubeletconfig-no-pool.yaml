id: kubeletconfig-no-pool
name: A KubeletConfig or ContainerRuntimeConfig selects no pool
title: A {{setting}} selects no pool, so it is never applied
area: machine-config
severity: warning
role: cause
match:
  - in: [resource]
    logs: [machine-config-controller]
    literal: could not find any MachineConfigPool set for
    pattern: 'could not find any MachineConfigPool set for (?P<setting>KubeletConfig|ContainerRuntimeConfig)'
meaning: >-
  Its machineConfigPoolSelector is missing, misspelt or matches no label. The labels are those of the pool itself, not
  of its nodes.
remedies:
  - risk: read-only
    text: Show the pools' labels.
    command: oc get machineconfigpools --show-labels
  - risk: high
    takesDown: pool
    text: Correct the selector, or label the pool. The setting then rolls out with reboots.
examples:
  match:
    - 'Error: could not find any MachineConfigPool set for KubeletConfig'
