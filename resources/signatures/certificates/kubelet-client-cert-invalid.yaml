id: kubelet-client-cert-invalid
name: A kubelet has no valid client certificate
title: The kubelet on {{nodes ?? a node}} has no valid client certificate
area: certificates
severity: critical
role: cause
tags: [node-fault, join-failure]
while: [node-not-ready]
clearedBy: 'NodeReady|just became ready|Successfully registered node'
explainedBy:
  - causes: [csr-pending]
    because: The kubelet has asked for a new one.
match:
  - logs: [kubelet]
    literal:
      - bootstrap client certificate is expired
      - bootstrap client certificate in
      - Current certificate is expired
      - No valid client certificate is found
  - logs: [kubelet]
    literal: system:anonymous
    pattern: '(?:nodes|leases|csinodes)\S* (?:"\S+" )?is forbidden: User "system:anonymous"'
  - logs: [kubelet]
    literal: Unable to register node
    pattern: 'Unable to register node.*Unauthorized'
meaning: >-
  The certificate expired while the node was off, or was never issued. The kubelet asks for another and waits for
  approval.
remedies:
  - risk: read-only
    text: Look for its request.
    command: oc get csr
examples:
  match:
    - 'nodes "worker-1" is forbidden: User "system:anonymous" cannot get resource "nodes"'
