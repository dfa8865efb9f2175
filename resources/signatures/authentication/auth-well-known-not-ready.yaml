id: auth-well-known-not-ready
name: Not every API server publishes the OAuth metadata yet
title: Not every API server publishes the OAuth metadata yet
area: authentication
severity: warning
role: symptom
grace: 30m
explainedBy:
  - causes: [control-plane-failure, node-down, network-failure]
    when: began-no-later
match:
  - in: [operator]
    literal:
      - The well-known endpoint is not yet available
      - is not yet served and authentication operator keeps waiting
meaning: The authentication operator waits for a rollout of kube-apiserver.
remedies:
  - risk: read-only
    text: Check that rollout.
    command: oc get clusteroperator kube-apiserver
examples:
  match:
    - 'WellKnownAvailable: The well-known endpoint is not yet available: need at least 3 kube-apiservers, got 2'
