id: oidc-issuer-mismatch
name: The issuer that is configured is not the one that the provider names
title: The issuer that is configured is not the one that the provider names
quotesError: true
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
match:
  - in: [operator]
    logs: [oauth-openshift, kube-apiserver]
    literal:
      - 'oidc: issuer did not match the issuer returned by provider'
      - 'oidc: id token issued by a different provider'
    pattern: '(?:returned by provider|different provider)(?:, (?P<error>expected "[^"]+" got "[^"]+"))?'
meaning: >-
  The two are compared letter by letter. A trailing slash, a port, http behind a proxy, or the version in the path is
  enough.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Use the issuer exactly as the provider's discovery document gives it, or correct the provider's public address.
      If that is in the cluster's Authentication object, the API servers restart in turn.
    preconditions:
      - text: an administrator's kubeconfig with a client certificate is at hand
examples:
  match:
    - 'oidc: issuer did not match the issuer returned by provider, expected "https://sso.example.com/" got "https://sso.example.com"'
