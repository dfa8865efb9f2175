id: route-tls-invalid
name: A router rejects the certificate or key of a Route
title: A router rejects the certificate or key of a Route
quotesError: true
area: network
severity: warning
role: cause
match:
  - in: [resource]
    literal: spec.tls.
    pattern: 'spec\.tls\.(?:key|certificate|caCertificate|destinationCACertificate): Invalid value: \\?"redacted [^"]*": (?P<error>[^\n'']*)'
meaning: The router leaves such a Route out, so its host answers 503 although its pods are ready.
remedies:
  - risk: read-only
    text: Check with openssl that the key belongs to the first certificate, and that the chain is whole and in order.
  - risk: low
    text: Give the Route the corrected certificate and key. The router takes it up by itself.
examples:
  match:
    - 'spec.tls.key: Invalid value: "redacted key data": tls: private key does not match public key'
