id: dns-upstream-failing
name: Cluster DNS gets no answer from the outside resolvers
title: Cluster DNS gets no answer from the outside resolvers
area: network
severity: warning
role: cause
tags: [outside-failure]
while: [line-repeats, cluster-failing]
match:
  - logs: [dns, coredns]
    literal: 'plugin/errors:'
    pattern: 'plugin/errors: .*(?:i/o timeout|connection refused|no route to host|no healthy)'
    # CoreDNS asks this once at its start, to see whether it forwards to itself.
    unless: ' HINFO: '
  - logs: [dns, coredns]
    literal: 'plugin/loop: Loop'
  - in: [alert]
    literal: CoreDNSErrorsHigh
meaning: CoreDNS forwards outside names to the resolvers of its node, which time out or refuse.
remedies:
  - risk: read-only
    text: Read a node's resolvers.
    command: ssh core@{{node}} cat /etc/resolv.conf
references:
  - title: Runbook CoreDNSErrorsHigh
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-dns-operator/CoreDNSErrorsHigh.md
examples:
  match:
    - '[ERROR] plugin/errors: 2 example.com. A: read udp 10.128.0.5:40000->192.0.2.53:53: i/o timeout'
  noMatch:
    - '[ERROR] plugin/errors: 2 55770067.86746652. HINFO: read udp 10.128.0.5:40000->192.0.2.53:53: i/o timeout'
