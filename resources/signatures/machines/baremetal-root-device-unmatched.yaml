id: baremetal-root-device-unmatched
name: No disk matches a host's root device hints
title: No disk matches a host's root device hints
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal: No suitable device was found for
meaning: All hints must fit one disk. Names such as /dev/sda can change between boots, and NVMe disks never have them.
remedies:
  - risk: read-only
    text: List the disks that inspection found.
    command: oc get baremetalhosts -A -o 'custom-columns=NAME:.metadata.name,DISKS:.status.hardware.storage[*].name,SERIALS:.status.hardware.storage[*].serialNumber'
  - risk: high
    takesDown: nothing
    text: Name the disk in rootDeviceHints by its WWN, serial number or path. It is overwritten.
    preconditions:
      - text: that disk holds nothing that is needed
examples:
  match:
    - "Image provisioning failed: No suitable device was found for deployment using these hints {'name': '== /dev/sda'}"
