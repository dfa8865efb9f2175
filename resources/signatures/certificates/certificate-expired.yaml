id: certificate-expired
name: A certificate has expired
title: 'The certificate {{holder ?? that was presented}} {{lapse ?? has expired}}'
area: certificates
severity: critical
role: cause
tags: [outside-failure, node-fault, join-failure]
per: [holder]
yieldsTo: [any]
check: certificate-expired
match:
  - in: ['*']
    logs: [kubelet, bootkube, etcd, etcd-member]
    literal: certificate has expired or is not yet valid
    pattern: 'certificate has expired or is not yet valid: current time \S+ is after'
  - in: ['*']
    logs: [kubelet, bootkube, etcd, etcd-member]
    literal: certificate has expired or is not yet valid
    unless: 'current time \S+ is (?:after|before)'
    values:
      lapse: has expired or is not yet valid
  - in: ['*']
    logs: [kubelet, bootkube, etcd, etcd-member]
    literal: 'tls: expired certificate'
meaning: >-
  It was not renewed in time, or a clock is wrong. Custom and outside certificates must be renewed by hand; the
  cluster renews its own unless it is off when they fall due.
harmless: When only one old client outside the cluster presents it.
remedies:
  - risk: read-only
    text: Check the clocks first, and then read the dates and the issuer of the certificate.
  - risk: read-only
    text: If it is one of the cluster's own, look for waiting requests.
    command: oc get csr
  - risk: do-not
    text: Set the clocks back, or delete signers.
examples:
  match:
    - 'x509: certificate has expired or is not yet valid: current time 2025-03-12T14:00:00Z is after 2025-03-01T09:00:00Z'
