id: certificate-expiring
name: A certificate is about to expire
title: The certificate {{holder}} expires on {{end}}
area: certificates
severity: warning
role: cause
kind: advisory
per: [holder]
check: certificate-expiring
meaning: >-
  Less than a tenth of its life is left. An operator would have renewed it by now, so it is a custom one, or its
  operator is stuck.
remedies:
  - risk: low
    text: Before that time, renew a route's or an application's own certificate from the same CA.
  - risk: high
    takesDown: masters
    text: >-
      Replace the API's or the routers' certificate, or one from a new CA, in a maintenance window. The API servers or
      routers restart in turn, and on older releases a new trusted CA reboots every node.
    preconditions:
      - text: its clients trust the new chain
