id: port-matches-nothing
name: Traffic is sent to a port that is not there
title: Traffic is sent to a port that is not there
area: network
severity: warning
role: cause
tags: [pod-cause]
per: [culprit]
check: walk
meaning: >-
  The pods may be healthy, but connections to this port are refused or go nowhere. A container can listen on a
  numbered port that it does not declare, so check that first.
remedies:
  - risk: read-only
    text: See the object as it is now, and which client set each field.
    command: oc -n {{culpritNamespace}} get {{culpritKind}} {{culpritName}} -o yaml --show-managed-fields
  - risk: low
    text: >-
      Make the two agree: correct whichever of them was changed last. If a GitOps tool or Helm manages the object,
      change it there, or the fix will be undone.
