id: auth-router-certs-invalid
name: The ingress certificate is not valid for the OAuth route
title: The ingress certificate is not valid for the OAuth route
area: authentication
severity: critical
role: cause
tags: [ingress-failure]
match:
  - in: [operator]
    literal: certificate could not validate route hostname
meaning: >-
  The certificate lacks the *.apps name or part of its chain, has expired, or its CA is not in the cluster's trust
  bundle.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Supply the wildcard certificate with its full chain, and trust its CA. On older releases that reboots the nodes.
examples:
  match:
    - 'RouterCertsDegraded: certificate could not validate route hostname oauth-openshift.apps.example.com: x509: certificate signed by unknown authority'
