id: network-primary-udn-incomplete
name: A namespace's primary user-defined network is not set up
title: A namespace's primary user-defined network is not set up
area: network
severity: warning
role: cause
tags: [pod-cause]
clearedBy: Started container
match:
  - in: [event, resource]
    literal:
      - invalid primary network state for namespace
      - required namespace label
    pattern: 'invalid primary network state for namespace|required namespace label "k8s\.ovn\.org'
meaning: >-
  A primary network needs both the label k8s.ovn.org/primary-user-defined-network, which can only be set when the
  namespace is created, and a UserDefinedNetwork that is ready.
remedies:
  - risk: read-only
    text: Check both.
    command: oc get namespace {{namespace}} --show-labels; oc -n {{namespace}} get userdefinednetworks -o yaml
  - risk: low
    text: Create the missing network, or use a new namespace that has the label from the start.
examples:
  match:
    - 'invalid primary network state for namespace "shop": a valid primary user defined network or network attachment definition custom resource, and required namespace label "k8s.ovn.org/primary-user-defined-network" must both be present'
