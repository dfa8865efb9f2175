id: oidc-issuer-unreachable
name: The identity provider cannot be reached from the cluster
title: The identity provider cannot be reached from the cluster
quotesError: true
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
yieldsTo: [dns-record-missing, proxy-unreachable, pod-network-broken, host-resolver-broken]
match:
  - in: [operator]
    logs: [oauth-openshift, kube-apiserver]
    literal:
      - AuthenticationError
      - Error getting access token
      - failed to apply IDP
      - oidc authenticator
      - openid-configuration
    pattern: '(?:AuthenticationError|Error getting access token|failed to apply IDP|oidc authenticator|openid-configuration).*?(?P<error>(?:dial tcp|proxyconnect|context deadline exceeded|TLS handshake timeout)[^"\n]*)'
meaning: >-
  Not only the browser but also the cluster's own pods on the masters call the provider. Its name does not resolve
  there, a firewall is in the way, or the proxy is wrongly used or skipped.
remedies:
  - risk: read-only
    text: Fetch the issuer's /.well-known/openid-configuration from a master, and compare its host with noProxy.
  - risk: low
    takesDown: nothing
    text: Open the path from the masters to the provider.
examples:
  match:
    - 'AuthenticationError: Post "https://sso.example.com/token": dial tcp 192.0.2.9:443: i/o timeout'
