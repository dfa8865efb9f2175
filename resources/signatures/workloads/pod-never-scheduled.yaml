id: pod-never-scheduled
name: No scheduler takes up a pod
title: No scheduler takes up a pod
area: workloads
severity: warning
role: cause
tags: [scheduling-failure]
per: [culprit]
check: walk
meaning: >-
  The default scheduler passes over a pod that names another scheduler or has a scheduling gate, so it stays Pending
  without any event.
remedies:
  - risk: low
    takesDown: nothing
    text: >-
      Start the scheduler or the controller that is meant to handle the pod, or take that field out of the template.
      If a GitOps tool or Helm manages the object, change it there, or the fix will be undone.
