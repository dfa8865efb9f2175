id: install-media-disconnected
name: A host has lost its installation image
title: A host has lost its installation image
area: install
severity: critical
role: cause
tags: [join-failure]
match:
  - in: [resource]
    logs: [openshift-install]
    literal: Unable to read from the discovery media
meaning: The live system reads from the image as it runs. The virtual media session ended, or is too slow.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Serve the image from a web server close to the management controller, or use the minimal image, and boot the
      host from it again. Keep it attached until the disk is written.
examples:
  match:
    - Unable to read from the discovery media. It was either disconnected or poor network conditions prevented it from being read.
