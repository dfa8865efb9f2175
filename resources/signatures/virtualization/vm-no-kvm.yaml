id: vm-no-kvm
name: Too few nodes offer hardware virtualization
title: Too few nodes offer hardware virtualization
area: virtualization
severity: warning
role: cause
tags: [scheduling-failure]
clearedBy: Successfully assigned
match:
  - in: [pod, resource, event]
    literal: Insufficient devices.kubevirt.io/kvm
  - in: [alert]
    literal:
      - KubeVirtNoAvailableNodesToRunVMs
      - LowKVMNodesCount
meaning: >-
  A node offers the kvm device only if virt-handler runs there and finds /dev/kvm. VT-x or AMD-V is off in the
  firmware, or the node is itself a virtual machine without nested virtualization.
remedies:
  - risk: read-only
    text: See which nodes offer it.
    command: oc get nodes -o 'custom-columns=NAME:.metadata.name,KVM:.status.allocatable.devices\.kubevirt\.io/kvm'
  - risk: high
    takesDown: node
    text: Switch virtualization on in the firmware or the hypervisor. The node must be shut down for that.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm.'
