id: pod-network-broken
name: Pods cannot reach cluster DNS
title: 'Pods cannot reach cluster DNS at {{resolver}}: the pod network is likely broken'
area: network
severity: critical
role: cause
tags: [network-failure]
requires: [resolver-is-cluster-dns]
grace: 10m
inferred: it is inferred from timeouts; the network operator may well report no fault
explainedBy:
  - causes: [network-daemonset-stuck]
    when: began-no-later
match:
  - in: [operator]
    literal: ':53: i/o timeout'
    pattern: 'lookup \S+ on \[?(?P<resolver>[\w.:]+?)\]?:53: read udp \S+ i/o timeout'
meaning: >-
  An operator's queries to the DNS service get no answer at all. That points to the path between pods and services
  rather than to the operators that report it.
harmless: A single timeout while DNS pods restart.
remedies:
  - risk: read-only
    text: Check that the DNS pods are ready.
    command: oc -n openshift-dns get pods -o wide
  - risk: read-only
    text: See which connections between pods fail.
    command: oc get podnetworkconnectivitychecks -A -o 'custom-columns=NAME:.metadata.name,REACHABLE:.status.conditions[?(@.type=="Reachable")].status'
  - risk: read-only
    text: Check that UDP port 6081 (OVN) or 4789 (SDN) passes between all nodes.
  - risk: do-not
    text: Change authentication or console settings, or restart all network pods together.
collect:
  - text: The network plug-in's state and logs
    command: oc adm must-gather --host-network -- gather_network_logs
examples:
  match:
    - 'dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: read udp 10.128.0.20:40000->172.30.0.10:53: i/o timeout'
  noMatch:
    - 'dial tcp: lookup oauth-openshift.apps.example.com on 172.30.0.10:53: no such host'
