id: install-host-booted-image-again
name: A host booted the installation image instead of its disk
title: A host booted the installation image instead of its disk
area: install
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'reached installation stage (?:Configuring|Joined|Done)|[Bb]ootstrap is complete'
match:
  - in: [resource]
    logs: [openshift-install]
    literal:
      - Expected the host to boot from disk, but it booted the installation image
      - Cluster has hosts with wrong boot order
      - Host failed to boot from the installation disk
meaning: >-
  The system has been written to the disk, but the firmware does not start from it. The installation waits, and goes
  on once it does.
remedies:
  - risk: low
    text: >-
      Eject the image or put the installation disk first in the boot order, and let the machine start from that disk.
  - risk: do-not
    text: Begin the installation anew. The other hosts need not be touched.
examples:
  match:
    - Expected the host to boot from disk, but it booted the installation image - please reboot and fix boot order to boot from disk
