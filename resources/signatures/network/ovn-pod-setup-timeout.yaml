id: ovn-pod-setup-timeout
name: OVN does not connect new pods
title: OVN does not connect {{subjects ?? new pods}}
area: network
severity: warning
role: cause
tags: [pod-cause, network-failure]
clearedBy: 'Add eth0|Started container'
explainedBy:
  - causes: [cni-fault]
    when: same-node
match:
  - in: [event, operator]
    literal:
      - timed out waiting for OVS port binding
      - failed to get pod annotation
      - timed out waiting for OVS flows
      - timed out waiting for pod flows
meaning: On one node this points to its ovn-controller; on all of them, to OVN's control plane.
remedies:
  - risk: read-only
    text: Look at the OVN pods.
    command: oc -n openshift-ovn-kubernetes get pods -o wide
  - risk: do-not
    text: Rebuild the OVN databases before their logs are saved. That interrupts traffic.
examples:
  match:
    - 'failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:00:05'
