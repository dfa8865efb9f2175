id: oidc-client-refused
name: The identity provider refuses the client's ID or secret
title: The identity provider refuses the client's ID or secret
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
match:
  - in: [operator]
    logs: [oauth-openshift]
    literal:
      - invalid_client
      - unauthorized_client
      - Invalid client or Invalid client credentials
    unless: '(?i)osin: |azure-sdk|ClientSecretCredential|adal:|management\.azure'
    near: '(?i)oauth|oidc|openid|AuthenticationError|access token|keycloak|identity ?provider|\blog ?in|\bsso\b'
  - in: [operator]
    logs: [oauth-openshift]
    literal:
      - AADSTS7000215
      - AADSTS7000222
    near: 'AuthenticationError|errorpage\.go|oauth-openshift|external OIDC'
meaning: >-
  The provider does not know this client, or the secret has expired, was changed, or was stored with a line break.
  With Entra ID it must be the secret's value and not its ID.
remedies:
  - risk: high
    takesDown: nothing
    text: >-
      Put the present secret under the key clientSecret of the Secret that the provider's entry names, and check
      clientID. A change to the OAuth object or its secrets restarts the OAuth servers.
    preconditions:
      - text: an administrator's kubeconfig is at hand
examples:
  match:
    - 'AuthenticationError: unauthorized_client: Invalid client secret'
