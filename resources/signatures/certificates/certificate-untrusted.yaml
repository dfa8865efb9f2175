id: certificate-untrusted
name: A server's certificate is not trusted
title: A server's certificate is not trusted
area: certificates
severity: warning
role: cause
tags: [outside-failure, node-fault, join-failure]
yieldsTo: [any]
match:
  - in: ['*']
    logs: [kubelet, bootkube]
    literal: certificate signed by unknown authority
    unless: 'TLS handshake error from'
meaning: >-
  The client lacks the signer of the certificate that it was shown. A custom certificate's CA is not in the trust
  bundle, a proxy inspects TLS, or the credentials are from another installation.
remedies:
  - risk: read-only
    text: See who issued the certificate at the address in the error.
  - risk: do-not
    text: Turn verification off.
examples:
  match:
    - 'Get "https://oauth-openshift.apps.example.com/healthz": x509: certificate signed by unknown authority'
