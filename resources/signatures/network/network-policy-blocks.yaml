id: network-policy-blocks
name: A network policy blocks traffic that is needed
title: A network policy blocks traffic that is needed
area: network
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
meaning: >-
  Once any policy selects a pod, only what some policy allows gets through in that direction. None of those that
  select these pods allows this traffic.
remedies:
  - risk: read-only
    text: List the policies of the namespace.
    command: oc -n {{culpritNamespace}} describe {{culpritKind}}
  - risk: low
    text: >-
      Add a policy that allows just this traffic. The routers are the namespaces labelled
      policy-group.network.openshift.io/ingress, and cluster DNS is port 5353, over UDP and TCP, in openshift-dns.
  - risk: do-not
    text: Delete the policy without asking its owner. That opens the pods to all traffic.
