id: auth-login-failing
name: A login through an identity provider fails
title: A login through an identity provider fails
quotesError: true
area: authentication
severity: warning
role: cause
kind: broad
while: [line-repeats]
yieldsTo: [any]
match:
  - in: [operator]
    logs: [oauth-openshift]
    literal:
      - 'AuthenticationError: '
      - Error getting access token
meaning: >-
  The OAuth server could not finish the login with the provider. The user sees only that an authentication error
  occurred.
remedies:
  - risk: read-only
    text: Look at the same attempt in the provider's own log.
examples:
  match:
    - 'errorpage.go:28] AuthenticationError: access_denied: the user is not assigned to this application'
