id: vm-disk-too-small
name: A disk image does not fit its volume
title: A disk image does not fit its volume
area: virtualization
severity: warning
role: cause
tags: [pod-cause, storage-failure]
match:
  - in: [pod, resource, event]
    literal:
      - is larger than the reported available storage
      - DataVolume too small to contain image
      - A larger PVC is required
      - target resources requests storage size is smaller than the source
meaning: >-
  What counts is the virtual size of the image or the size of the source volume, not that of the file. On a file
  system, some of the volume is also kept back.
remedies:
  - risk: low
    text: >-
      Create the DataVolume again with a larger size. Under spec.storage, unlike spec.pvc, the overhead is added for
      you.
collect:
  - text: A must-gather with the virtualization plug-in, whose image must be named with --image where oc lacks this flag
    command: oc adm must-gather --all-images
    unlessHeld: virtualization-logs
examples:
  match:
    - 'Unable to convert source data to target format: virtual image size 32212254720 is larger than the reported available storage 10737418240. A larger PVC is required'
