id: network-attachment-addresses-exhausted
name: An additional network has run out of addresses
title: An additional network has run out of addresses
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event]
    literal: Could not allocate IP in range
meaning: >-
  Whereabouts has given out its whole range. Either the range is too small, or it still holds addresses of pods that
  were lost with their nodes.
remedies:
  - risk: read-only
    text: Compare the allocations with the pods that exist.
    command: oc get ippools.whereabouts.cni.cncf.io -A -o yaml
  - risk: low
    text: Widen the range, or run the Whereabouts reconciler, which frees the addresses of pods that are gone.
  - risk: do-not
    text: Delete the pool of addresses. Those of running pods would be given out twice.
examples:
  match:
    - 'error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14 / range: 192.0.2.0/28'
