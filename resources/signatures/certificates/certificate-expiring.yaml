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
    text: Replace a custom certificate before that time.
