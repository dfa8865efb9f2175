id: ldap-bind-missing
name: The LDAP server refuses a search that is not made with a suitable account
title: The LDAP server refuses a search that is not made with a suitable account
area: authentication
severity: warning
role: cause
while: [line-repeats]
match:
  - in: [resource]
    logs: [oauth-openshift]
    literal: LDAP Result Code
    pattern: 'LDAP Result Code (?:1|48|50) "'
meaning: >-
  The client searched without binding first, or as an account that may not read there. Active Directory answers an
  anonymous search with Operations Error. A client stays anonymous if it finds no bind DN or password under the keys
  that it expects.
remedies:
  - risk: read-only
    text: Try the same bind and search with ldapsearch, with the account and the address that the failing program uses.
  - risk: low
    text: Give the failing program a bind DN and password, under exactly the keys that its documentation names.
examples:
  match:
    - LDAP Result Code 1 "Operations Error"
