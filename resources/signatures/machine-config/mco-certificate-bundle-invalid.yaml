id: mco-certificate-bundle-invalid
name: A certificate or key cannot be used
title: A certificate or key cannot be used
quotesError: true
area: machine-config
severity: critical
role: cause
tags: [render-failure, template-failure, outside-failure]
yieldsTo: [route-tls-invalid]
match:
  - in: ['*']
    logs: [machine-config-controller]
    literal:
      - failed to parse certificate PEM
      - 'x509: malformed certificate'
      - 'x509: negative serial number'
      - data does not contain any valid RSA or ECDSA certificates
      - failed to find any PEM data
      - private key does not match public key
meaning: >-
  A certificate in a trust bundle, secret or file is cut short, wrongly indented or encoded, or does not belong to its
  key.
remedies:
  - risk: read-only
    text: Check each certificate of the bundle with openssl x509.
examples:
  match:
    - 'tls: failed to find any PEM data in certificate input'
