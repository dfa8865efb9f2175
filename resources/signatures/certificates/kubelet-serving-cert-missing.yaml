id: kubelet-serving-cert-missing
name: A kubelet has no serving certificate
title: A kubelet has no serving certificate
area: certificates
severity: warning
role: cause
tags: [pod-cause]
clearedBy: 'is issued|Certificate rotation deadline|csr-\w+ approved'
explainedBy:
  - causes: [csr-pending, csr-approver-refuses]
    because: The certificate is issued when its request is approved.
match:
  - in: [operator]
    logs: [kubelet]
    literal: no serving certificate available for the kubelet
  - in: [operator]
    logs: [kubelet]
    literal: 'remote error: tls: internal error'
    pattern: ':10250.*remote error: tls: internal error'
meaning: >-
  Logs, exec and metrics fail for this node although it is Ready. Its request for the certificate has not been
  approved.
remedies:
  - risk: read-only
    text: Look for the request.
    command: oc get csr
examples:
  match:
    - 'Get "https://192.0.2.7:10250/containerLogs/shop/db-0/db": remote error: tls: internal error'
