id: certificate-wrong-name
name: A server's certificate is for another name
title: A server's certificate is for another name
quotesError: true
area: certificates
severity: warning
role: cause
tags: [outside-failure, node-fault, join-failure]
yieldsTo: [any]
match:
  - in: ['*']
    logs: [kubelet, bootkube, etcd, etcd-member]
    literal:
      - relies on legacy Common Name field
      - doesn't contain any IP SANs
      - is not valid for any names
  - in: ['*']
    logs: [kubelet, bootkube, etcd, etcd-member]
    literal: 'x509: certificate is valid for'
    pattern: 'x509: (?P<error>certificate is valid for .*?, not [\w.:*-]*\w)'
meaning: >-
  The name or address is not among the certificate's alternative names. The certificate was made without it, the
  host's address changed, or DNS leads to the wrong server.
remedies:
  - risk: read-only
    text: Compare the names in the error with where DNS and the load balancer lead.
examples:
  match:
    - 'x509: certificate is valid for *.apps.example.com, not api.example.com'
