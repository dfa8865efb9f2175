id: mcs-certificate-expired
name: A new machine finds the certificate of its config server out of date
title: A new machine finds the certificate of its config server out of date
area: machine-config
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'GET result: OK'
yieldsTo: [clock-behind-certificate]
match:
  - logs: [ignition]
    literal: 'GET error:'
    pattern: 'GET error: .*certificate has expired or is not yet valid.*'
meaning: Either the machine's hardware clock is wrong, or the certificate really has expired.
remedies:
  - risk: read-only
    text: Compare the time in the error with the real time in UTC.
examples:
  match:
    - 'GET error: Get "https://api-int.example.com:22623/config/worker": x509: certificate has expired or is not yet valid'
