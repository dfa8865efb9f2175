id: vm-start-refused
name: The hypervisor cannot start or change a virtual machine
title: The hypervisor cannot start or change a virtual machine
quotesError: true
area: virtualization
severity: warning
role: cause
yieldsTo: [any]
match:
  - in: [resource, event]
    literal: rror(Code=
    pattern: '(?:SyncVMI|SyncFailed|Synchronizing the VirtualMachineInstance).*?(?:vir|Libvirt)Error\(Code=\d+, Domain=\d+, Message=''(?P<error>[^\n]*?)(?:''\)|$)'
meaning: libvirt or QEMU refuses the guest's definition, or cannot open one of its disks or devices on this node.
remedies:
  - risk: low
    text: >-
      Correct the disk, device, CPU model or machine type in the VirtualMachine. The log of the container compute in
      its virt-launcher pod has QEMU's own words.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'server error. command SyncVMI failed: "virError(Code=67, Domain=10, Message=''unsupported configuration: the machine type is not supported'')"'
