id: install-no-eligible-disk
name: A host has no disk that it can be installed on
title: A host has no disk that it can be installed on
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'Sufficient disk capacity|Cluster is ready for install|Cluster installation in progress|Host is ready to be installed|Updated status of the cluster to (?:ready|preparing|installing)'
match:
  - in: [resource]
    logs: [openshift-install]
    literal:
      - No eligible disks were found
      - Disk is too small (disk only has
meaning: >-
  Its disks are too small, removable or of an unsupported kind, or the live image does not see them, as behind a RAID
  controller without a volume.
remedies:
  - risk: read-only
    text: List the disks as the host sees them.
    command: ssh core@{{node}} lsblk -o NAME,SIZE,TYPE,TRAN,WWN,SERIAL
  - risk: low
    text: Attach a disk of at least 100 GB, and name it in rootDeviceHints by its WWN, serial number or path.
examples:
  match:
    - 'Host master-0 validation: No eligible disks were found, please check specific disks to see why they are not eligible'
