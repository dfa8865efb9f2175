id: vm-device-not-permitted
name: A virtual machine asks for a host device that is not permitted
title: 'A virtual machine asks for the host device {{device}}, which is not permitted'
area: virtualization
severity: warning
role: cause
match:
  - in: [resource, event]
    literal: is not permitted in permittedHostDevices
    pattern: '(?:GPU|HostDevice) (?P<device>\S+) is not permitted'
meaning: A guest gets only the devices that the cluster lists, under exactly that resource name.
remedies:
  - risk: low
    text: >-
      Add the device to permittedHostDevices of the HyperConverged or KubeVirt object, or correct deviceName in the
      VirtualMachine.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - GPU example.com/T4 is not permitted in permittedHostDevices configuration
