id: limit-range-refuses
name: A LimitRange refuses new pods
title: A LimitRange refuses new pods
area: workloads
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
meaning: >-
  A LimitRange bounds the requests and limits of each container, and fills in those that are left out. Running pods
  stay, but none can be added or replaced.
remedies:
  - risk: read-only
    text: Compare its bounds and defaults with what the pod asks for.
    command: oc -n {{namespace}} describe limitrange
  - risk: low
    text: Give the containers requests and limits within the bounds, or have the owner of the project widen them.
