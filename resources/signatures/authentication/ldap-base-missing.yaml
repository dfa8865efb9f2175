id: ldap-base-missing
name: The base of an LDAP search does not exist
title: The base of an LDAP search does not exist
area: authentication
severity: warning
role: cause
while: [line-repeats]
match:
  - in: [resource]
    logs: [oauth-openshift]
    literal: LDAP Result Code
    pattern: 'LDAP Result Code (?:32|34) "'
meaning: The base DN is misspelt or has moved, or the account may not see it.
remedies:
  - risk: read-only
    text: Try the same bind and search with ldapsearch, with the account and the address that the failing program uses.
examples:
  match:
    - LDAP Result Code 32 "No Such Object"
