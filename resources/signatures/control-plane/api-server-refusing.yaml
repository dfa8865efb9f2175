id: api-server-refusing
name: An operator cannot connect to the API server
title: '{{subjects ?? A client}} cannot connect to the API server'
area: control-plane
severity: warning
role: symptom
grace: 15m
match:
  - in: [operator]
    literal: ':6443: connect: connection refused'
    pattern: 'https://api(?:-int)?\..*dial tcp \S+:6443: connect: connection refused'
meaning: Nothing listened on the API's address when the operator last tried.
harmless: While the only API server of a single-node cluster restarts, as it does early in every upgrade.
remedies:
  - risk: read-only
    text: Check the API server's rollout.
    command: oc get clusteroperator kube-apiserver
examples:
  match:
    - 'Patch "https://api-int.example.com:6443/apis/apps/v1": dial tcp 192.0.2.10:6443: connect: connection refused'
  noMatch:
    - 'Get "https://10.128.0.20:6443/healthz": dial tcp 10.128.0.20:6443: connect: connection refused'
