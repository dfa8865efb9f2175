id: oidc-redirect-refused
name: The identity provider does not know the client's redirect address
title: The identity provider does not know the client's redirect address
area: authentication
severity: warning
role: cause
tags: [login-failure]
match:
  - in: [paste]
    literal:
      - 'Invalid parameter: redirect_uri'
      - redirect_uri_mismatch
      - AADSTS50011
      - error=invalid_redirect_uri
meaning: >-
  The provider sends users back only to addresses that are registered for the client. For the OAuth server that is its
  route, then /oauth2callback/ and the name of the provider's entry, in the same case.
remedies:
  - risk: low
    text: Register the exact redirect_uri from the browser's address bar with the client at the provider.
examples:
  match:
    - 'We are sorry... Invalid parameter: redirect_uri'
