id: container-cannot-start
name: The runtime cannot start a container
title: The runtime cannot start a container of {{subjects ?? a pod}}
quotesError: true
area: workloads
severity: warning
role: cause
tags: [pod-cause]
clearedBy: 'Started container'
yieldsTo: [any]
match:
  - in: [pod, event]
    literal: not found in $PATH
    pattern: '(?P<error>(?:exec: "[^"]+": executable file|executable file \S+) not found in \$PATH)'
    near: '(?i)(?:Create|Run)ContainerError|StartError|starting container|start container|runc|crun|OCI runtime'
  - in: [pod, event]
    literal:
      - 'container create failed:'
      - runc create failed
      - OCI runtime create failed
  - in: [pod, event]
    literal: error mounting
    pattern: 'error mounting \S+ to rootfs'
meaning: The command is not in the image, or one of the container's mounts or security settings cannot be applied.
remedies:
  - risk: low
    text: >-
      Compare the container's command, arguments and mounts with what its image holds, and correct the workload or the
      image.
examples:
  match:
    - 'container create failed: exec: "start": executable file not found in $PATH'
