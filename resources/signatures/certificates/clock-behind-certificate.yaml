id: clock-behind-certificate
name: A host's clock is behind
title: A clock reads {{now}}, which is before the certificate's start at {{start}}
area: certificates
severity: critical
role: cause
tags: [outside-failure, node-fault, join-failure]
clearedBy: 'GET result: OK'
match:
  - in: ['*']
    logs: [kubelet, bootkube, ignition, etcd, etcd-member]
    literal: or is not yet valid
    pattern: 'current time (?P<now>\S+) is before (?P<start>[\dTZ:+-]+)'
meaning: >-
  The certificate is not valid yet by this host's time. Either its clock is behind, as when the hardware clock keeps
  local time, or the clock of the host that made the certificate was ahead.
remedies:
  - risk: low
    text: Set the hardware clocks of the new machines and of the installer's host to UTC.
examples:
  match:
    - 'x509: certificate has expired or is not yet valid: current time 2025-03-12T09:00:00Z is before 2025-03-12T14:00:00Z'
