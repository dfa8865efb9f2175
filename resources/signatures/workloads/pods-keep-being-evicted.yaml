id: pods-keep-being-evicted
name: A workload's pods are evicted again and again
title: A workload's pods are evicted again and again
area: workloads
severity: warning
role: cause
tags: [pod-cause]
per: [subject]
check: walk
meaning: >-
  Each new pod starts, and is evicted or preempted some minutes later for the same reason. The workload looks healthy in
  between, and loses its work each time.
remedies:
  - risk: low
    text: >-
      If the pods exceed a storage limit, raise it or move that data to a claim. If they are preempted, add room or review
      the priorities.
