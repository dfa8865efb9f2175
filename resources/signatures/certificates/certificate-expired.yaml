id: certificate-expired
name: A certificate has expired
title: The certificate {{holder ?? that the error names}} has expired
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
  - in: ['*']
    logs: [kubelet, bootkube, etcd, etcd-member]
    literal: 'tls: expired certificate'
meaning: >-
  The cluster was off when it should have renewed this certificate, a custom one has lapsed, or a clock is wrong.
harmless: When only one old client outside the cluster presents it.
remedies:
  - risk: read-only
    text: Check the clocks first, and then look for waiting requests.
    command: oc get csr
  - risk: do-not
    text: Set the clocks back, or delete signers.
examples:
  match:
    - 'x509: certificate has expired or is not yet valid: current time 2025-03-12T14:00:00Z is after 2025-03-01T09:00:00Z'
