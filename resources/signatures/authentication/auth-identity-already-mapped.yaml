id: auth-identity-already-mapped
name: A user name belongs to another identity
title: 'The user name {{login}} belongs to another identity'
area: authentication
severity: warning
role: cause
tags: [login-failure]
while: [line-repeats]
match:
  - in: [operator]
    logs: [oauth-openshift]
    literal: cannot be claimed by identity
    pattern: user "(?P<login>[^"]+)" cannot be claimed by identity
meaning: >-
  The provider accepted the login, but a User of that name is tied to another identity. The provider was renamed or
  replaced, the account was made anew there, or two providers share the name.
remedies:
  - risk: read-only
    text: Compare the user's identities with the new one.
    command: oc get user {{login}}; oc get identities
  - risk: high
    takesDown: nothing
    text: >-
      Take the old identity off the User and delete it, or set the provider's mappingMethod to add. The new identity
      gets all that user's rights.
    preconditions:
      - text: both identities are the same person
examples:
  match:
    - 'AuthenticationError: user "jdoe" cannot be claimed by identity "corp:1234" because it is already mapped to [old:jdoe]'
