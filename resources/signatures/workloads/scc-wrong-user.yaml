id: scc-wrong-user
name: A pod was given a security context that its image cannot run with
title: A pod was given a security context that its image cannot run with
area: workloads
severity: warning
role: cause
tags: [pod-cause]
match:
  - in: [pod, event, operator]
    literal: container has runAsNonRoot and image
meaning: >-
  The constraint that admitted the pod asks for more than its image can meet, such as a numeric user other than root,
  or a read-only file system. If it ran before, a custom constraint may have been chosen instead of its usual one.
remedies:
  - risk: read-only
    text: See which constraint admitted it.
    command: oc -n {{namespace}} get pod {{pod}} -o jsonpath='{.metadata.annotations.openshift\.io/scc}'
  - risk: low
    takesDown: nothing
    text: >-
      If a custom constraint admitted it, grant that one only to the service accounts that it was made for, and then
      delete the failing pods so that they are admitted again. Otherwise make the image fit, as with a numeric user.
  - risk: do-not
    text: Edit the default constraints.
examples:
  match:
    - 'Error: container has runAsNonRoot and image will run as root'
