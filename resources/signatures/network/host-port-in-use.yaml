id: host-port-in-use
name: A port that a program needs is already taken
title: Port {{port}} is already taken
area: network
severity: warning
role: cause
tags: [pod-cause, cni-fault]
yieldsTo: [any]
match:
  - in: [pod, operator]
    logs: [bootkube]
    literal: address already in use
    pattern: ':(?P<port>\d+): bind: address already in use'
meaning: >-
  Another process listens there: an earlier copy of the program, another container of the same pod or, on the host's
  network, anything else on that host.
remedies:
  - risk: read-only
    text: If the program uses the host's network, find the listener there.
    command: ssh core@{{node}} sudo ss -ltnp
examples:
  match:
    - 'listen tcp 0.0.0.0:9100: bind: address already in use'
