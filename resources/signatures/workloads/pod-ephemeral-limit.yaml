id: pod-ephemeral-limit
name: A pod is evicted for writing more than its own limit
title: '{{subjects ?? A pod}} {{is/are}} evicted for using more local storage than its limit'
quotesError: true
area: workloads
severity: warning
role: cause
tags: [pod-cause]
per: [namespace]
match:
  - in: [pod, event]
    literal:
      - Pod ephemeral local storage usage exceeds the total limit
      - exceeded its local ephemeral storage limit
      - Usage of EmptyDir volume
meaning: >-
  The kubelet counts a pod's logs, its emptyDir volumes and what it writes outside volumes against its
  ephemeral-storage limit. It ends with exit code 137, but neither memory nor the node's disk is short.
remedies:
  - risk: low
    text: Have the program write to a persistent volume or clean up as it goes, or raise that limit.
examples:
  match:
    - Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.
    - Usage of EmptyDir volume "cache" exceeds the limit "500Mi".
