id: layering-containerfile-invalid
name: The Containerfile of a pool's custom OS image is invalid
title: The Containerfile of a pool's custom OS image is invalid
quotesError: true
area: machine-config
severity: warning
role: cause
tags: [pool-failure, layered-build-failure]
match:
  - in: [pool, operator, resource]
    logs: [machine-os-builder]
    literal:
      - failed to parse Containerfile
      - Containerfile must contain at least one FROM
meaning: It is checked before any build starts, so the nodes keep the image that they run.
remedies:
  - risk: high
    takesDown: pool
    text: >-
      Correct containerFile in the MachineOSConfig. Its last stage must begin with FROM configs AS final. A successful
      build is rolled out, and reboots the pool.
examples:
  match:
    - 'failed to parse Containerfile: unknown instruction: RUNN'
