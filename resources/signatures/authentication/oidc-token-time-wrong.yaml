id: oidc-token-time-wrong
name: A token is refused as expired or not yet valid
title: A token is refused as expired or not yet valid
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats, cluster-failing]
match:
  - in: [operator]
    logs: [kube-apiserver]
    literal:
      - 'oidc: token is expired'
      - before the nbf (not before) time
meaning: The client holds on to an old token, or the clocks of the provider and of the server that checks it differ.
harmless: From a few clients that have been left running.
remedies:
  - risk: read-only
    text: Log in again. If a fresh token is refused too, compare the clocks of the masters and the provider.
examples:
  match:
    - 'oidc: verify token: oidc: token is expired (Token Expiry: 2025-03-12 14:00:00 +0000 UTC)'
