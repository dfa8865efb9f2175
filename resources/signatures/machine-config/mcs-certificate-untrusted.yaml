id: mcs-certificate-untrusted
name: A new machine does not trust the server of its Ignition config
title: A new machine does not trust the server of its Ignition config
area: machine-config
severity: critical
role: cause
tags: [join-failure]
clearedBy: 'GET result: OK'
match:
  - logs: [ignition]
    literal: 'GET error:'
    pattern: 'GET error: .*(?:certificate signed by unknown authority|certificate is valid for|relies on legacy Common Name|certificate is not valid for any names).*'
meaning: >-
  The CA in the machine's user data did not sign the certificate that it was shown. The user data is from another
  installation or from before a rotation, or a load balancer ends TLS on that port.
remedies:
  - risk: low
    text: Boot the machine with this cluster's current user data, and pass port 22623 through as plain TCP.
examples:
  match:
    - 'GET error: Get "https://api-int.example.com:22623/config/worker": x509: certificate signed by unknown authority'
