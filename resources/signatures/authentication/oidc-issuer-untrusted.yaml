id: oidc-issuer-untrusted
name: The identity provider's certificate is not trusted
title: The identity provider's certificate is not trusted
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
match:
  - in: [operator]
    logs: [oauth-openshift, kube-apiserver]
    literal: certificate signed by unknown authority
    pattern: '(?:AuthenticationError|Error getting access token|failed to apply IDP|oidc authenticator|openid-configuration).*certificate signed by unknown authority'
meaning: >-
  The cluster calls the provider itself, and lacks the CA that signed its certificate or that of a proxy between them.
  A provider behind the cluster's own routers has the ingress CA.
remedies:
  - risk: high
    takesDown: masters
    text: >-
      Put the whole chain into a ConfigMap in openshift-config and name it in the provider's entry: under the key
      ca.crt for an OAuth provider, or ca-bundle.crt for direct OIDC. The OAuth servers restart, or with direct OIDC
      the API servers.
    preconditions:
      - text: an administrator's kubeconfig is at hand
examples:
  match:
    - 'AuthenticationError: Post "https://sso.example.com/token": tls: failed to verify certificate: x509: certificate signed by unknown authority'
