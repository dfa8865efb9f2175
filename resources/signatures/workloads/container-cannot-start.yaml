id: container-cannot-start
name: The runtime cannot start a container
title: The runtime cannot start a container of {{subjects ?? a pod}}
area: workloads
severity: warning
role: cause
tags: [pod-cause]
clearedBy: 'Started container'
yieldsTo: [any]
match:
  - in: [pod, event]
    literal:
      - 'container create failed:'
      - runc create failed
      - executable file not found in $PATH
      - not found in $PATH
      - error mounting
meaning: >-
  The command is not in the image, or one of the container's mounts or security settings cannot be applied. The end of
  the error says which.
remedies:
  - risk: read-only
    text: Read the pod's events.
    command: oc -n {{namespace}} describe pod {{pod}}
examples:
  match:
    - 'container create failed: exec: "start": executable file not found in $PATH'
