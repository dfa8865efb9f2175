id: mcs-ignition-fetch-failed
name: A new machine cannot reach the server of its Ignition config
title: A new machine cannot reach the server of its Ignition config
quotesError: true
area: machine-config
severity: critical
role: cause
kind: broad
tags: [join-failure]
clearedBy: 'GET result: OK'
yieldsTo: [clock-behind-certificate, mcs-certificate-untrusted, mcs-certificate-expired]
match:
  - logs: [ignition]
    literal: 'GET error:'
    pattern: 'GET error: .*'
    near: '(?i)ignition|\.ign\b|:2262[34]|/config/\w+'
meaning: >-
  The machine waits in its first boot. The name does not resolve, or the port, which for the cluster's own server is
  22623 on api-int, is closed or has no backend. Running nodes are not affected.
harmless: While the bootstrap host is still starting.
remedies:
  - risk: low
    text: Correct the DNS record, load balancer or firewall. Ignition retries by itself.
collect:
  - text: The machine's console output
examples:
  match:
    - 'GET error: Get "https://api-int.example.com:22623/config/worker": dial tcp 192.0.2.5:22623: connect: connection refused'
