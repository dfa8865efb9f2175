id: host-resolver-broken
name: A host has no working resolver
title: A host has no working resolver
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure, outside-failure, image-pull-failure]
yieldsTo: [image-pull-dns-failure]
match:
  - in: ['*']
    logs: [kubelet, crio, bootkube]
    literal:
      - on [::1]:53
      - on 127.0.0.1:53
      - on 127.0.0.53:53
    pattern: 'lookup \S+ on (?:\[::1\]|127\.0\.0\.(?:1|53)):53: .*(?:connection refused|server misbehaving)'
  - in: ['*']
    logs: [kubelet, crio, bootkube]
    literal: 'resolv.conf: no such file or directory'
meaning: >-
  A program asks the local address when /etc/resolv.conf is empty, missing or a dangling link, or when a local
  resolver is meant to run. On a node, NetworkManager or the script that prepends the local resolver writes that file.
collect:
  - text: The file, and the journal of what writes it
    command: ssh core@{{node}} 'ls -l /etc/resolv.conf; cat /etc/resolv.conf; sudo journalctl -b -u NetworkManager'
examples:
  match:
    - 'dial tcp: lookup api-int.example.com on [::1]:53: read udp [::1]:40000->[::1]:53: read: connection refused'
