id: oidc-audience-mismatch
name: A token was issued for another audience
title: A token was issued for another audience
quotesError: true
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
match:
  - in: [operator]
    logs: [kube-apiserver]
    literal: 'oidc: expected audience'
    pattern: 'oidc: (?P<error>expected audience .*? got \[[^\]]*\])'
meaning: >-
  The token's aud claim must hold one of the audiences that are configured. The console and the command line are
  clients of their own, and an access token often has another audience than an ID token.
remedies:
  - risk: low
    text: Have the provider add the expected audience to the tokens of this client.
  - risk: high
    takesDown: masters
    text: >-
      Or add the client's ID to the audiences. If that is in the cluster's Authentication object, the API servers
      restart in turn.
    preconditions:
      - text: an administrator's kubeconfig with a client certificate is at hand
examples:
  match:
    - 'oidc: verify token: oidc: expected audience "console" got ["cli"]'
