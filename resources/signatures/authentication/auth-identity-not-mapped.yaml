id: auth-identity-not-mapped
name: An identity has no user
title: An identity has no user
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
match:
  - in: [operator]
    logs: [oauth-openshift]
    literal: lookup of user for
    pattern: lookup of user for "[^"]+" failed
  - in: [operator]
    logs: [oauth-openshift]
    literal: users.user.openshift.io
    pattern: '(?:AuthenticationError|Error authenticating).*users\.user\.openshift\.io "[^"]+" not found'
meaning: >-
  With the mapping method lookup, an administrator must create each user and identity. With the others, the User was
  deleted and its Identity left behind.
remedies:
  - risk: read-only
    text: Look for the identity and its user.
    command: oc get identities; oc get users
  - risk: low
    text: >-
      Delete an Identity whose User is gone, so that the next login makes both anew. With lookup, create the two and
      their mapping.
examples:
  match:
    - 'AuthenticationError: lookup of user for "corp:1234" failed: not found'
