id: node-hostname-localhost
name: A host is called localhost
title: '{{hosts ?? A host}} {{is/are}} called localhost'
area: nodes
severity: critical
role: cause
tags: [node-fault, join-failure]
requires: [host-is-not-bootstrap]
check: node-named-localhost
match:
  - in: [paste]
    literal: system:node:localhost
  - in: [paste]
    literal: localhost.localdomain
    pattern: '(?i)nodes?[ =/]"?localhost\.localdomain|^localhost\.localdomain +(?:Not)?Ready'
    unless: 'Recording event|Setting node annotation'
meaning: >-
  The host booted without its name from DHCP or reverse DNS, and its kubelet acts as a node called localhost. Its
  real node stays NotReady or never appears, and hosts that share the name take each other's place.
remedies:
  - risk: low
    text: Restore the host's name in DHCP or reverse DNS.
  - risk: do-not
    text: Approve CSRs for localhost. Several hosts would share one identity.
references:
  - title: Bug 1834925
    url: https://bugzilla.redhat.com/show_bug.cgi?id=1834925
examples:
  match:
    - Attempting to register node localhost.localdomain
  noMatch:
    - 127.0.0.1 localhost localhost.localdomain
