id: vm-crashed
name: A virtual machine has crashed
title: A virtual machine has crashed
area: virtualization
severity: warning
role: cause
kind: broad
explainedBy:
  - causes: [vm-start-refused, pod-out-of-memory, node-down, storage-failure]
    when: began-no-later
match:
  - in: [resource, event]
    literal: The VirtualMachineInstance crashed
meaning: >-
  Its QEMU process or its pod ended without an orderly shutdown: it was killed for memory, lost its node or storage,
  or failed at its start.
remedies:
  - risk: read-only
    text: See how its virt-launcher pod ended.
    command: oc -n {{namespace}} describe pods -l kubevirt.io=virt-launcher
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - Warning Stopped The VirtualMachineInstance crashed.
