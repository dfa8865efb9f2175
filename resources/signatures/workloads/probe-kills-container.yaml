id: probe-kills-container
name: A probe fails a container that shows no fault of its own
title: A probe fails a container that shows no fault of its own
area: workloads
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
meaning: >-
  The kubelet restarts a container whose liveness or startup probe fails, and sends no traffic to one whose readiness
  probe does. Nothing in this one’s log says that it is broken, so the probe asks in the wrong place, or too soon, or
  the container is too slow to answer.
remedies:
  - risk: low
    text: >-
      Correct the path or port of the probe, or give the container more time with a startup probe or a longer timeout.
      If it is starved of CPU, raise its limit. If a GitOps tool or Helm manages the object, change it there, or the
      fix will be undone.
