id: vm-import-conversion-failed
name: The guest of an imported virtual machine cannot be converted
title: The guest of an imported virtual machine cannot be converted
quotesError: true
area: virtualization
severity: warning
role: cause
match:
  - in: [pod, resource, event]
    literal: 'virt-v2v: error: '
    pattern: 'virt-v2v: error: (?P<error>[^\n]*)'
  - in: [resource, event]
    literal: Guest conversion failed
meaning: >-
  virt-v2v must open the guest's disks and install drivers in them. It cannot if they are encrypted, if Windows was
  hibernated or used fast startup, if the OS is not supported, or if the source cannot be read.
remedies:
  - risk: low
    text: >-
      Put that right in the source guest, close it in an orderly way, and run the plan again. The log of the
      conversion pod has the details.
  - risk: do-not
    text: Delete the source guest before the imported one has been tested.
collect:
  - text: The log of the conversion pod
examples:
  match:
    - 'virt-v2v: error: inspection could not detect the source guest'
