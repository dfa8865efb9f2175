id: ldap-bind-refused
name: The LDAP server refuses the credentials of a bind
title: The LDAP server refuses the credentials of a bind
area: authentication
severity: warning
role: cause
while: [line-repeats]
match:
  - in: [resource]
    logs: [oauth-openshift]
    literal: LDAP Result Code
    pattern: LDAP Result Code 49 "
meaning: >-
  The password is wrong or has expired, the account is locked, or its DN has changed. If everything fails, it is the
  account that searches.
remedies:
  - risk: read-only
    text: Try the same bind and search with ldapsearch, with the account and the address that the failing program uses.
  - risk: low
    text: >-
      Correct the bind DN or the password where the failing program reads them. A line break at the end of a secret
      counts as part of it.
examples:
  match:
    - 'could not bind to the LDAP server: LDAP Result Code 49 "Invalid Credentials"'
