id: proxy-misconfigured
name: The cluster's proxy settings are invalid
title: The cluster's proxy settings are invalid
quotesError: true
area: network
severity: critical
role: cause
tags: [outside-failure]
match:
  - in: [operator]
    logs: [network-operator]
    literal:
      - The configuration is invalid for proxy
      - failed to validate configmap reference for proxy trustedCA
meaning: The proxy's URL is malformed, or its CA ConfigMap is missing or lacks the key ca-bundle.crt.
remedies:
  - risk: high
    takesDown: masters
    text: Correct the Proxy object. A change to its URLs or noProxy reboots every node.
examples:
  match:
    - The configuration is invalid for proxy 'cluster' (invalid httpProxy URI)
