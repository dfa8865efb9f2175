id: baremetal-virtual-media-failed
name: A host's management controller does not attach the boot image
title: A host's management controller does not attach the boot image
area: machines
severity: warning
role: cause
tags: [machine-failure, join-failure]
match:
  - in: [resource, event]
    logs: [openshift-install]
    literal: No suitable virtual media device found
  - in: [resource, event]
    logs: [openshift-install]
    literal: VirtualMedia.InsertMedia
    pattern: 'VirtualMedia\.InsertMedia returned code'
meaning: >-
  The controller fetches the image from the cluster on port 6180 or 6183. It cannot reach that, already has an image
  attached, or lacks the licence or firmware for virtual media.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Eject any image in the controller's console, open those ports from its network to the masters and the bootstrap
      host, and check its licence and firmware version.
examples:
  match:
    - HTTP POST https://192.0.2.20/redfish/v1/Managers/1/VirtualMedia/CD/Actions/VirtualMedia.InsertMedia returned code 500.
